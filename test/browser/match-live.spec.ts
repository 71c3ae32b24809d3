import { randomUUID } from 'node:crypto';
import { expectAccessible } from './support/accessibility';
import { expect, ok, PHONE } from './support/fixtures';
import { button, link, panel } from './support/locators';
import { test } from './support/offline';

const NAMES = 'Ava Ben Cleo Dev Eli Faye Gus Hana Ivo Jude'.split(' ');
const FORMAT = { onField: 7, hasKeeper: true, periods: 2, periodMinutes: 24, shiftsPerPeriod: 3 };

test('a coach plays a whole match with no signal, and the server ends with the minutes really played', async ({
  page,
  context,
  signal,
  joinAsMember,
}) => {
  await joinAsMember();
  const players = NAMES.map((name) => ({ name }));
  const team = await ok(
    page.request.post('/api/teams', { data: { name: 'Otters', age: 9, players } }),
  );
  const path = `/teams/${team.id}/matches/${randomUUID()}`;
  const date = new Date().toISOString().slice(0, 10);
  const data = { date, time: '23:59', opponent: 'Hawks', format: FORMAT };
  await ok(page.request.put(`/api${path}`, { data }));

  // Opening the site is all that it takes to keep the match.
  await page.goto('/');
  await page.waitForFunction(
    () => navigator.serviceWorker.controller && localStorage.drillbook_matches,
  );
  signal.strength = 'none';
  await context.setOffline(true);
  let now = Date.now();
  await page.clock.setFixedTime(now);
  await page.goto(`${path}/live`);

  const [pitch, bench] = [panel(page, 'On the pitch'), panel(page, 'Bench')];
  const sheet = page.getByRole('dialog');
  const timer = page.getByRole('timer');
  const lastStep = page.getByRole('contentinfo').getByRole('status');
  const chip = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}\\b`) });
  const onPitch = async () =>
    (await pitch.innerText()).split(/\s+/).filter((it) => NAMES.includes(it));
  // Two taps in one place within 400 ms count as one, and a test is quicker than that.
  const press = (name: string) => button(page, name).press('Enter');
  async function wait(seconds: number) {
    await page.clock.setFixedTime((now += seconds * 1000));
    await page.clock.runFor(1500);
  }
  /** What a parent with a stopwatch would have written down. */
  const watched = Object.fromEntries(NAMES.map((name) => [name, 0]));
  async function play(seconds: number) {
    for (const name of await onPitch()) watched[name] += seconds;
    await wait(seconds);
  }
  async function confirm(label: string, at: string) {
    await expect(timer).toHaveText(at);
    const before = await lastStep.innerText();
    await press(label);
    await expect(lastStep).not.toHaveText(before);
  }

  await button(page, 'Add player').tap();
  for (const name of NAMES.slice(0, 9)) await button(sheet, name).press('Enter');
  await expect(sheet.getByRole('group').getByRole('button')).toHaveText(['Jude']);
  await page.keyboard.press('Escape');
  await expect(page.getByText(/^Nobody is willing to keep goal/)).toBeVisible();
  for (const name of ['Ava', 'Ben']) {
    await chip(name).press('Enter');
    await sheet.getByRole('switch', { name: 'Will go in goal' }).tap();
    await expect(sheet.getByRole('switch')).toBeChecked();
    await page.keyboard.press('Escape');
  }
  await expect(pitch.getByRole('button', { name: /^(Ava|Ben) Keeper/ })).toBeVisible();
  const starters = await onPitch();
  await confirm('Kick off', '0:00');

  await play(430);
  await expect(panel(page, 'Next')).toContainText('in 0:50');
  await expectAccessible(page);
  // The ball goes out 25 seconds after the change was due. The second tap is a slip.
  await play(75);
  await expect(timer).toHaveText('8:25');
  await button(page, 'Confirm change').dblclick();
  await expect(panel(page, 'Next')).toContainText('in 7:35');

  await play(95);
  await press('Add player');
  await button(sheet, 'Jude').press('Enter');
  await expect(bench.getByRole('button', { name: /^Jude On next/ })).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  for (const name of NAMES) await expect(chip(name)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(PHONE);

  await play(120);
  const hurt = (await onPitch()).find((name) => name !== 'Ava' && name !== 'Ben')!;
  await chip(hurt).tap();
  await expectAccessible(page);
  await press('Hurt or gone');
  await expect(pitch.getByRole('button', { name: /^Empty/ })).toBeVisible();
  await play(20);
  await confirm('Confirm change', '12:20');

  // The battery is flat for three minutes.
  await play(180);
  const before = await onPitch();
  await page.reload();
  await expect(timer).toHaveText('15:20');
  expect(await onPitch()).toEqual(before);
  await play(50);
  await confirm('Confirm change', '16:10');
  await press('Score');
  await press('We scored');
  await play(500);
  await confirm('End 1st half', '24:30');

  await wait(300);
  await confirm('Start 2nd half', 'Half-time');
  await play(490);
  await confirm('Confirm change', '8:10');
  await play(470);
  await confirm('Confirm change', '16:00');
  await play(480);
  await confirm('End 2nd half', '24:00');
  await expect(timer).toHaveText('Full time');
  await expect(page.getByRole('list', { name: 'Minutes played' }).getByRole('listitem')).toHaveText(
    NAMES.map((name) => `${name} ${Math.round(watched[name] / 60)} min`),
  );
  await expect(link(page, 'Summary')).toBeVisible();
  await press('More');
  await expect(sheet).toContainText('Kept on this device until it is sent.');
  expect(signal.paths.filter((it) => it.endsWith('/events'))).toEqual([]);

  signal.strength = 'good';
  await context.setOffline(false);
  await expect(sheet).toContainText('Saved.');
  const { result } = await ok(page.request.get(`/api${path}`));
  expect(result).toMatchObject({ status: 'finished', score: { us: 1, them: 0 } });
  for (const { id, name } of team.players)
    expect(result.players).toContainEqual(
      expect.objectContaining({
        playerId: id,
        seconds: watched[name],
        started: starters.includes(name),
      }),
    );

  // Seven played for 48:30, but for the 20 seconds that a place was empty.
  const all = Object.values(watched);
  expect(all.reduce((sum, it) => sum + it)).toBe(7 * 2910 - 20);
  const fit = NAMES.filter((name) => name !== hurt && name !== 'Jude').map((name) => watched[name]);
  expect(Math.max(...fit) - Math.min(...fit)).toBeLessThanOrEqual(9 * 60);
  expect(watched[hurt]).toBeLessThanOrEqual(720);
  expect(watched.Jude).toBeGreaterThan(24 * 60);
});
