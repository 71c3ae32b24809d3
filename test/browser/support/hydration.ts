import type { Page } from '@playwright/test';

export function hydrated(page: Page) {
  return page.locator('html[data-starting]').waitFor({ state: 'detached' });
}

const patched = new WeakSet<object>();

/**
 * A page that the server rendered looks ready before it is. This has every page's loads wait until
 * it is hydrated, which also brings out any hydration error. `waitUntil: 'commit'` doesn't wait.
 */
export function waitForHydrationAfterLoads(anyPage: Page) {
  const pages = Object.getPrototypeOf(anyPage);
  if (patched.has(pages)) return;
  patched.add(pages);
  for (const name of ['goto', 'reload', 'goBack', 'goForward']) {
    const load = pages[name];
    pages[name] = async function (this: Page, ...args) {
      const response = await load.apply(this, args);
      if (args.at(-1)?.waitUntil !== 'commit') await hydrated(this);
      return response;
    };
  }
}
