import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, ok, PHONE } from './support/fixtures';
import { button } from './support/locators';
import { keepOffline, readStore, test } from './support/offline';
import { release } from './support/signal';
import { fillSignIn, heading, toast } from './support/steps';

const changes = (page: Page) => page.getByRole('region', { name: 'What changed' });

async function addPlan(page: Page, title: string) {
  const blocks = [{ drillId: 'passing-triangle', minutes: 10 }];
  return ok(page.request.post('/api/plans', { data: { title, age: 10, players: 9, blocks } }));
}

/** The keys of the kept copies and of the runs. */
async function storedKeys(page: Page) {
  const kept = await readStore(page, 'drillbook', 'kept', 'getAllKeys');
  const local = await page.evaluate(() => Object.keys(localStorage));
  return [...kept, ...local.filter((key) => key.includes('_run:'))];
}

function cachedPaths(page: Page) {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(all.map((cache) => cache.keys()))).flat();
    return requests.map(({ url }) => new URL(url).pathname);
  });
}

test('a coach plans for 11 in five taps, keeps it, and runs it for 9 with no signal', async ({
  page,
  context,
  signal,
  addStarterLibrary,
  joinAsMember,
}) => {
  await addStarterLibrary();
  const coach = await joinAsMember();
  await context.clearCookies();
  await page.clock.install();
  await page.addInitScript(() => {
    const note = (what: string) => (sessionStorage[what] = Number(sessionStorage[what] ?? 0) + 1);
    document.addEventListener('pointerdown', () => note('taps'), true);
    navigator.vibrate = () => note('buzzes') > 0;
    OscillatorNode.prototype.stop = () => void note('tones');
    OscillatorNode.prototype.start = () => undefined;
    navigator.wakeLock.request = async () => (note('wakeLocks'), { release() {} }) as never;
  });
  const counted = (what: string) => page.evaluate((it) => Number(sessionStorage[it] ?? 0), what);
  const chip = (group: string, name: string): Locator =>
    page.getByRole('group', { name: group }).getByRole('radio', { name, exact: true });

  await page.goto('/');
  await chip("Players' age", '9').tap();
  await chip('How many players', '11').tap();
  await chip('Minutes', '60').tap();
  await button(page, 'Plan my practice').tap();
  await expect(button(page, 'Save plan')).toBeVisible();
  expect(await counted('taps')).toBe(4);

  await button(page, 'Save plan').tap();
  await fillSignIn(page, coach);
  await expect(button(page, 'Keep offline')).toBeVisible();
  expect(signal.paths).not.toContain('/service-worker.js');
  await keepOffline(page);
  const planPath = new URL(page.url()).pathname;
  const saved = await ok(page.request.get(`/api${planPath}`));
  const cached = await cachedPaths(page);
  expect(cached.filter((it) => !/^\/(assets|static)\//.test(it))).toEqual([]);
  expect(cached.filter((it) => /admin|analytics|editor|drill-dialog/.test(it))).toEqual([]);

  signal.strength = 'none';
  await context.setOffline(true);
  await page.reload();
  await expect(heading(page, saved.title)).toBeVisible();
  await button(page, 'One player fewer').tap();
  await button(page, 'One player fewer').tap();
  await expect(changes(page)).toContainText('9 players instead of 11');
  await expect(changes(page).getByRole('listitem')).toHaveCount(saved.blocks.length);
  await button(page, 'Start practice').tap();

  const timer = page.getByRole('timer');
  const first = saved.blocks[0].minutes;
  await expect(page.getByRole('group', { name: /^Diagram/ })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Coaching points' })).toBeVisible();
  for (const size of [{ width: 360, height: 640 }, PHONE]) {
    await page.setViewportSize(size);
    await button(page, 'Set up').tap();
    await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  }
  await page.clock.fastForward('02:00');
  await page.reload();
  await expect(timer).toHaveText(new RegExp(`^${first - 3}:[0-5]\\d$`));
  await expect(page.getByRole('group', { name: 'Headcount' })).toHaveText('9 players');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => counted('wakeLocks')).toBe(3);

  const game = saved.blocks.find(({ phase }: { phase: string }) => phase === 'game');
  await button(page, 'Running late').tap();
  await button(page, '10 min').tap();
  await expect(changes(page)).toContainText(`keeps its ${game.minutes} min`);
  await expectAccessible(page);
  await button(page, 'Undo').tap();

  await button(page, 'Swap').tap();
  const spare = page.getByRole('dialog').getByRole('listitem').first();
  const spareTitle = await spare.locator('strong').innerText();
  await spare.tap();
  await expect(heading(page, spareTitle)).toBeVisible();

  for (const [at, { minutes }] of saved.blocks.entries()) {
    await expect(page.getByText(`Block ${at + 1} of ${saved.blocks.length}`)).toBeVisible();
    const groups = await page
      .getByText(/^\d groups? of \d/)
      .first()
      .innerText();
    const sizes = [...groups.matchAll(/(\d+)(?: groups?)? of (\d+)/g)];
    expect(sizes.reduce((sum, [, count, size]) => sum + Number(count) * Number(size), 0)).toBe(9);
    await page.clock.fastForward(minutes * 60_000);
    await expect(page.getByRole('alert')).toHaveText("Time's up");
    await expect.poll(() => counted('buzzes')).toBe(at + 1);
    await button(page, at < saved.blocks.length - 1 ? 'Next' : 'Finish').tap();
  }
  expect(await counted('tones')).toBeGreaterThan(0);
  await expect(heading(page, 'Practice finished')).toBeVisible();
  await page.getByRole('link', { name: 'Done' }).tap();
  await expect(heading(page, 'Kept offline')).toBeVisible();

  signal.strength = 'good';
  await context.setOffline(false);
  expect(await ok(page.request.get(`/api${planPath}`))).toEqual(saved);
});

test('kept favorites and plans open on one bar of signal, and go on signing out offline', async ({
  page,
  signal,
  joinAsMember,
}) => {
  await joinAsMember();
  const { id } = await addPlan(page, 'Tuesday');
  await page.goto('/saved');
  await keepOffline(page);
  await page.goto('/drill/passing-triangle');
  const hearted = page.waitForResponse('**/api/favorites/passing-triangle');
  await page
    .getByRole('button', { name: /Passing Triangle/ })
    .first()
    .tap();
  await hearted;
  await page.goto(`/plans/${id}`);
  await keepOffline(page);
  await page.getByRole('link', { name: 'Drills', exact: true }).tap();
  await expect(heading(page, 'Drill Library')).toBeVisible();

  // First in a page that was open when the signal went, then after a reload.
  signal.strength = 'none';
  await page.getByRole('link', { name: 'Saved', exact: true }).tap();
  await expect(page.getByText("The site can't be reached.")).toBeVisible();
  signal.strength = 'one bar';
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Tuesday' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /Passing Triangle/ }).tap();
  await expect(page.getByRole('group', { name: 'Diagram: Passing Triangle' })).toBeVisible();

  signal.strength = 'none';
  await page.goto('/account');
  await expect(heading(page, 'This page needs a connection.')).toBeVisible();
  await page.getByRole('link', { name: 'See what is kept' }).tap();
  await page.getByRole('link', { name: 'Run practice' }).tap();
  await button(page, 'Start practice').tap();
  await button(page, 'Leave field mode').tap();
  expect(await storedKeys(page)).toHaveLength(3);

  await button(page, 'Sign Out').tap();
  const reloaded = page.waitForEvent('load');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Sign Out' }).tap();
  await reloaded;
  await expect(page.getByText('Nothing is kept on this device.')).toBeVisible();
  expect(await storedKeys(page)).toEqual([]);

  signal.strength = 'good';
  await page.getByRole('button', { name: /Try again|Open the full site/ }).tap();
  await expect(button(page, 'Open menu')).toBeVisible();
  expect(await ok(page.request.get('/api/auth/session'))).toEqual({ user: null });
  expect((await page.goto('/no-such-page'))?.status()).toBe(404);
});

test('a copy follows its plan, is never promised in vain, and goes when another member signs in', async ({
  page,
  joinAsMember,
}) => {
  await joinAsMember();
  const [tuesday, friday] = [await addPlan(page, 'Tuesday'), await addPlan(page, 'Friday')];
  // Online, a plan runs without having been kept.
  await page.goto(`/field/${friday.id}`);
  await button(page, 'Start practice').tap();
  await expect(heading(page, 'Passing Triangle')).toBeVisible();
  await button(page, 'Finish').tap();

  await page.goto(`/plans/${friday.id}`);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(page, 'Keep offline').tap();
  await expect(toast(page, 'storage is full')).toBeVisible();
  for (const { id } of [friday, tuesday]) {
    await page.goto(`/plans/${id}`);
    await keepOffline(page);
  }

  const refreshed = page.waitForResponse(`**/api/plans/${tuesday.id}/offline`);
  await page.getByRole('textbox', { name: 'Title' }).fill('Wednesday');
  await refreshed;
  await ok(page.request.delete(`/api/plans/${friday.id}`));
  await page.goto('/field');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Wednesday']);

  await joinAsMember();
  await page.goto(`/field/${tuesday.id}`);
  await expect(heading(page, 'Plan not found.')).toBeVisible();
  await expect.poll(() => storedKeys(page)).toEqual([]);
});

test('a new release waits for the practice in any tab, and then replaces the old one', async ({
  page,
  context,
  signal,
  joinAsMember,
}) => {
  await joinAsMember();
  const { id } = await addPlan(page, 'Tuesday');
  await page.goto(`/plans/${id}`);
  await keepOffline(page);
  const field = await context.newPage();
  await field.goto(`/field/${id}`);
  await button(field, 'Start practice').tap();
  let fieldLoads = 0;
  field.on('load', () => (fieldLoads += 1));
  const isWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

  signal.release = release('second');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(isWaiting).toBe(true);
  await button(field, 'Pause').tap();
  const offer = toast(page, 'A new version is ready');
  await expect(offer).toHaveCount(0);

  await button(field, 'Finish').tap();
  const reloaded = page.waitForEvent('load');
  await offer.getByRole('button', { name: 'Update' }).tap();
  await reloaded;
  await expect(button(page, 'Ready offline')).toBeVisible();
  const scriptsNotOf = async (name: string) =>
    (await cachedPaths(page)).filter((it) => it.endsWith('.js') && !it.includes(`.${name}.`));
  expect(await scriptsNotOf('second')).toEqual([]);
  expect(fieldLoads).toBe(0);
  await field.close();

  // A page that asks for a script that is gone mends itself, and the worker follows unasked.
  signal.release = release('third');
  await page.getByRole('link', { name: 'Account', exact: true }).tap();
  await expect(heading(page, 'Account')).toBeVisible();
  await expect.poll(() => scriptsNotOf('third')).toEqual([]);
  await expect(offer).toHaveCount(0);

  signal.strength = 'none';
  await page.goto('/plans');
  await expect(page.getByRole('heading', { name: 'Tuesday' })).toBeVisible();
});
