// For journeys on a phone that loses its signal.
import type { Page } from '@playwright/test';
import { test as base, expect, PHONE } from './fixtures';
import { button } from './locators';
import { startSignal } from './signal';

/** Its pages reach the site through `signal`. */
export const test = base.extend<{ signal: Awaited<ReturnType<typeof startSignal>> }>({
  signal: async ({ siteUrl }, use) => {
    const signal = await startSignal(siteUrl);
    await use(signal);
    signal.stop();
  },
  baseURL: ({ signal }, use) => use(signal.url),
  viewport: PHONE,
  hasTouch: true,
  // Requests are meant to fail here, and the browser logs each. Any other error fails the test.
  ignoredErrors: /Failed to (load|fetch)/,
});

export async function keepOffline(page: Page) {
  await button(page, 'Keep offline').tap();
  await expect(button(page, 'Ready offline')).toBeVisible();
}

/** The records in a store of IndexedDB, or their keys. */
export function readStore(page: Page, name: string, store: string, how: 'getAll' | 'getAllKeys') {
  return page.evaluate(
    async ({ name, store, how }) => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open(name));
      return done<unknown[]>(database.transaction(store).objectStore(store)[how]());
    },
    { name, store, how },
  );
}
