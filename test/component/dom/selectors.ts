/** What a search by role asks for first, such as `*[role~="link"],a,area`. */
const ROLE_OR_TAGS = /^\*\[role~="(\w+)"\]((?:,\w+)*)$/;
/** One element's tag, with conditions on its attributes only: `input[type="text"]:not([list])`. */
const TAG_FIRST = /^([a-z][a-z0-9]*)(?:(?::not\()?\[[\w="-]+\]\)?)*$/;

function descendants(parent: Element, isWanted, found: Element[] = []) {
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (isWanted(child)) found.push(child);
    descendants(child, isWanted, found);
  }
  return found;
}

/**
 * Testing Library lists the page's elements for every search, and tries about a hundred selectors on
 * each to learn its role. This answers those simple cases without jsdom's selector engine.
 */
export function speedUpSelectors(window) {
  const { prototype } = window.Element;
  const { matches, querySelectorAll } = prototype;

  prototype.matches = function (selector: string) {
    const tag = TAG_FIRST.exec(selector)?.[1];
    return (!tag || tag === this.localName) && matches.call(this, selector);
  };

  prototype.querySelectorAll = function (selector: string) {
    if (selector === '*') return descendants(this, () => true);
    const [, role, tagList] = ROLE_OR_TAGS.exec(selector) ?? [];
    if (!role) return querySelectorAll.call(this, selector);
    const tags = tagList.split(',');
    return descendants(
      this,
      (it) => tags.includes(it.localName) || it.getAttribute('role')?.split(/\s+/).includes(role),
    );
  };
}
