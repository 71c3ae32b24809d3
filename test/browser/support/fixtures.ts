import { randomUUID } from 'node:crypto';
import { test as base, expect, type APIRequestContext, type APIResponse } from '@playwright/test';
import { waitForHydrationAfterLoads } from './hydration';
import { Mailbox } from './mailbox';
import { keepOnlySamples, launchSite, OWNER } from './start-server';

export { expect, OWNER };

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

interface Member {
  email: string;
  password: string;
  fullName: string;
}

/** A worker's tests share one site, so whatever a test creates needs a name of its own. */
export function unique() {
  return randomUUID().slice(0, 8);
}

export function newMember(): Member {
  return {
    email: `coach-${unique()}@example.com`,
    password: 'pass and move',
    fullName: 'Test Coach',
  };
}

/** The body of an API call that has to succeed. */
export async function ok(call: Promise<APIResponse>) {
  const response = await call;
  await expect(response).toBeOK();
  const text = await response.text();
  return text ? JSON.parse(text) : undefined;
}

interface TestFixtures {
  /** Console errors that do not fail the test. */
  ignoredErrors: RegExp | null;
  /** Lets through the console error that Chromium logs for a request the test means to fail. */
  allowFailedRequest: (status: number | `net::${string}`, path: string) => void;
  /** Signs the test's browser in, through the API. */
  signIn: (account: { email: string; password: string }) => Promise<void>;
  /** Signs the test's browser in as a new, verified Free member. */
  joinAsMember: () => Promise<Member>;
  /** The same, for a member who was given Pro. */
  joinAsPro: () => Promise<void>;
  /** Adds a drill through the API, and deletes it after the test. */
  addDrill: (fields?: Record<string, unknown>) => Promise<{ id: string; title: string }>;
  /** Gives the site the whole starter library, and leaves only the three samples after the test. */
  addStarterLibrary: () => Promise<void>;
}

export interface SiteOptions {
  /** Runs the site on the embedded database, even where PostgreSQL is at hand. */
  embedded: boolean;
}

interface WorkerFixtures extends SiteOptions {
  /** The address of this worker's own site. */
  siteUrl: string;
  /** An API client that is signed in as the admin. */
  ownerApi: APIRequestContext;
  mailbox: Mailbox;
}

/** The headers for a write that carries cookies. The origin is set once the worker's site is up. */
export const sameOrigin = { origin: '' };

export const test = base.extend<TestFixtures, WorkerFixtures>({
  embedded: [false, { option: true, scope: 'worker' }],

  siteUrl: [
    async ({ embedded }, use) => {
      const { url, stop } = await launchSite(undefined, { embedded });
      sameOrigin.origin = url;
      await use(url);
      await stop();
    },
    { scope: 'worker', timeout: 150_000 },
  ],

  baseURL: ({ siteUrl }, use) => use(siteUrl),

  // Runs for every worker: its site starts with only the three samples.
  ownerApi: [
    async ({ playwright, siteUrl }, use) => {
      const api = await playwright.request.newContext({
        baseURL: siteUrl,
        extraHTTPHeaders: sameOrigin,
      });
      await ok(api.post('/api/auth/sign-in', { data: OWNER }));
      await keepOnlySamples(api);
      await use(api);
      await api.dispose();
    },
    { scope: 'worker', auto: true },
  ],

  mailbox: [
    async ({ ownerApi }, use) => {
      const { localMode } = await ok(ownerApi.get('/api/site'));
      await use(new Mailbox(ownerApi, localMode.mailboxUrl));
    },
    { scope: 'worker' },
  ],

  page: async ({ page }, use) => {
    waitForHydrationAfterLoads(page);
    await use(page);
  },

  ignoredErrors: [null, { option: true }],

  // Runs for every test: a page error or a console error fails it, such as a hydration error
  // or a CSP violation.
  allowFailedRequest: [
    async ({ context, ignoredErrors }, use) => {
      const allowed: { status: number | string; path: string }[] = [];
      const problems: string[] = [];
      context.on('weberror', (error) => problems.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() !== 'error') return;
        const [text, { url }] = [message.text(), message.location()];
        const meant = allowed.some(
          ({ status, path }) =>
            text.includes(typeof status === 'number' ? `status of ${status}` : status) &&
            url.includes(path),
        );
        if (!meant && !ignoredErrors?.test(text)) problems.push(`${text} (${url})`);
      });
      await use((status, path) => allowed.push({ status, path }));
      expect(problems, 'errors in the browser').toEqual([]);
    },
    { auto: true },
  ],

  signIn: async ({ context }, use) => {
    await use(async ({ email, password }) => {
      await ok(
        context.request.post('/api/auth/sign-in', {
          data: { email, password },
          headers: sameOrigin,
        }),
      );
    });
  },

  // With verification off for a moment, the test need not wait for the mail queue.
  joinAsMember: async ({ ownerApi, request, signIn }, use) => {
    const requireVerification = (requireEmailVerification: boolean) =>
      ok(ownerApi.patch('/api/admin/settings', { data: { requireEmailVerification } }));
    await use(async () => {
      const member = newMember();
      await requireVerification(false);
      try {
        await ok(request.post('/api/auth/sign-up', { data: member, headers: sameOrigin }));
        await signIn(member);
      } finally {
        await requireVerification(true);
      }
      return member;
    });
  },

  joinAsPro: async ({ ownerApi, context, joinAsMember }, use) => {
    await use(async () => {
      await joinAsMember();
      const { user } = await ok(context.request.get('/api/auth/session'));
      await ok(ownerApi.put(`/api/admin/users/${user.id}/gift`, { data: {} }));
    });
  },

  addStarterLibrary: async ({ ownerApi, context }, use) => {
    const add = async () => void (await ok(ownerApi.post('/api/admin/starter-library')));
    await use(add);
    if (test.info().errors.length === 0)
      await Promise.all(context.pages().map((page) => page.close()));
    // The test may have removed the samples too.
    await add();
    await keepOnlySamples(ownerApi);
  },

  addDrill: async ({ ownerApi, context }, use) => {
    const ids: string[] = [];
    await use(async (fields = {}) => {
      const name = unique();
      const data = { id: `drill-${name}`, title: `Drill ${name}`, ...fields };
      const drill = await ok(ownerApi.post('/api/admin/drills', { data }));
      ids.push(drill.id);
      return drill;
    });
    // An open page could still ask for a drill that is about to go.
    if (test.info().errors.length === 0)
      await Promise.all(context.pages().map((page) => page.close()));
    for (const id of ids) await ownerApi.delete(`/api/admin/drills/${id}`);
  },
});
