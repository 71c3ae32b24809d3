import type { Kit, PlannableDrill } from './terms';

/** The items that a coach is asked about. A drill may name any other. */
export const KIT_ITEMS = ['balls', 'cones', 'bibs', 'mini-goals', 'goals', 'poles'] as const;

const SPELLINGS: [RegExp, (typeof KIT_ITEMS)[number]][] = [
  [/^((soccer|foot) ?)?balls?$/, 'balls'],
  [/^((disc|marker) )?cones?$|^(disc|marker)s?$/, 'cones'],
  [/^(training )?(bib|vest)s?$|^pinn(y|ies?)$/, 'bibs'],
  [/^(mini|small|pop ?up) ?goals?$/, 'mini-goals'],
  [/^((full ?size|big|large) )?goals?$/, 'goals'],
  [/^((slalom|agility) )?poles?$/, 'poles'],
];

function itemName(typed: string): string {
  const plain = typed
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return SPELLINGS.find(([spelling]) => spelling.test(plain))?.[1] ?? plain;
}

// A suggestion looks at the kit of every drill in the library.
const tidied = new WeakMap<Kit, ReadonlyMap<string, number>>();

/** The same kit with each item under one name, so that "Pinnies" are "bibs". */
export function itemsOf(kit: Kit): ReadonlyMap<string, number> {
  const known = tidied.get(kit);
  if (known) return known;
  const items = new Map<string, number>();
  for (const [typed, count] of Object.entries(kit)) {
    const name = itemName(typed);
    items.set(name, (items.get(name) ?? 0) + count);
  }
  tidied.set(kit, items);
  return items;
}

export function kitForGroups({ equipment }: PlannableDrill, groups: number): Kit {
  return Object.fromEntries([...itemsOf(equipment)].map(([item, count]) => [item, count * groups]));
}

/** How many items are missing. */
export function shortfall({ equipment }: PlannableDrill, groups: number, atHand: Kit): number {
  const have = itemsOf(atHand);
  let missing = 0;
  for (const [item, count] of itemsOf(equipment))
    missing += Math.max(0, count * groups - (have.get(item) ?? 0));
  return missing;
}

/** What to bring for blocks that follow one another: the most that any one of them needs. */
export function kitForAll(kits: Kit[]): Kit {
  const most = new Map<string, number>();
  for (const [item, count] of kits.flatMap((kit) => [...itemsOf(kit)]))
    if (count > (most.get(item) ?? 0)) most.set(item, count);
  return Object.fromEntries(most);
}

/** Such as "1 ball and 12 cones". */
export function describeKit(kit: Kit): string {
  const parts = Object.entries(kit).map(([item, count]) => {
    const isOurs = KIT_ITEMS.some((it) => it === item);
    return `${count} ${count === 1 && isOurs ? item.slice(0, -1) : item}`;
  });
  return new Intl.ListFormat('en').format(parts);
}
