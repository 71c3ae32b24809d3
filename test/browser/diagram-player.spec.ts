import type { Page } from '@playwright/test';
import { at, ball, draw, GOAL, pass, player, run, shot } from '../support/draw';
import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test, unique } from './support/fixtures';
import { button, link } from './support/locators';
import { card } from './support/steps';

const CAST = [player('A', 5, 5), player('B', 20, 5), player('D', 15, 15, 'b'), ball(6, 5), GOAL];
const diagram = draw(CAST, [pass('A', 'B')], [run('D', at(22, 12))], [shot('B', 'goal')]);
diagram.steps[1]!.caption =
  'The defender closes the ball down, fast at first and then slowly. '.repeat(2);

/** How many animation frames the page asks for while ten go by. */
function framesWanted(page: Page) {
  return page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let wanted = 0;
    window.requestAnimationFrame = (callback) => (wanted++, request(callback));
    for (let frame = 0; frame < 10; frame++) await new Promise(request);
    window.requestAnimationFrame = request;
    return wanted;
  });
}

test.use({ viewport: PHONE });

test("a drill's page plays, steps and scrubs its diagram, and offers its video", async ({
  page,
  addDrill,
}) => {
  const drill = await addDrill({
    diagram,
    video: 'https://youtu.be/abcdefghijk',
    oddRole: 'server',
    setup: 'Cones.\n'.repeat(60),
  });
  await page.goto(`/drill/${drill.id}`);
  const stage = page.getByRole('group', { name: `Diagram: ${drill.title}` });
  const position = stage.getByRole('slider', { name: 'Position' });
  const caption = stage.getByRole('paragraph');
  await expect(page.getByText('The spare player serves the balls')).toBeVisible();
  await expect(stage.getByRole('img')).toHaveAccessibleName(
    'An area of 33 by 22 yards. Team A: 2. Team B: 1. 1 ball, 1 goal.',
  );
  await expect(stage.getByRole('listitem')).toHaveText(['Team A', 'Team B', 'Pass', 'Run', 'Shot']);
  await expect(caption).toContainText('Step 1 of 3. Caption 1 Player A passes to player B.');
  await expectAccessible(page);

  await test.step('stepping changes the caption and not the layout', async () => {
    const { height } = (await stage.boundingBox())!;
    await button(stage, 'Next step').click();
    await expect(caption).toContainText('The defender closes');
    expect((await stage.boundingBox())!.height).toBeCloseTo(height);
    await page.keyboard.press('ArrowRight');
    await expect(caption).toContainText('Player B shoots into the goal.');
    await page.keyboard.press('Home');
    await expect(button(stage, 'Previous step')).toBeDisabled();
  });

  await test.step('it works only while it plays on the screen', async () => {
    expect(await framesWanted(page)).toBe(0);
    await button(stage, 'Play').click();
    await expect(position).not.toHaveValue('0');
    await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
    await expect.poll(() => framesWanted(page)).toBe(0);
    await expect(button(stage, 'Pause')).toBeVisible();
  });

  await test.step('scrubbing moves the players, and it stops at the end', async () => {
    const defender = stage.getByRole('img').getByText('D', { exact: true });
    await position.fill('0');
    await expect(defender).toHaveAttribute('x', '500');
    await position.fill('450');
    await expect(defender).toHaveAttribute('x', '733.3');
    await button(stage, 'Speed: 1×').click();
    await expect(button(stage, 'Speed: 1.5×')).toBeVisible();
    await page.keyboard.press('k');
    await expect(button(stage, 'Play again')).toBeVisible();
  });

  await test.step('full screen keeps the place, with or without the API for it', async () => {
    for (const value of [true, false]) {
      await page.evaluate(
        (value) =>
          Object.defineProperty(document, 'fullscreenEnabled', { value, configurable: true }),
        value,
      );
      await button(stage, 'Full screen').click();
      const full = page.getByRole('dialog', { name: drill.title });
      await expect(button(full, 'Play again')).toBeVisible();
      await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(value);
      if (value) await page.evaluate(() => document.exitFullscreen());
      else {
        expect(await full.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
        await page.keyboard.press('Escape');
      }
      await expect(button(stage, 'Full screen')).toBeFocused();
    }
  });

  await page.getByRole('tab', { name: 'Video' }).click();
  await expect(button(page, 'Play video Loads from YouTube')).toBeVisible();
});

test('Watch plays an open diagram, and shows the teaser of a locked one', async ({
  page,
  addDrill,
}) => {
  const tags = [`tag-${unique()}`];
  const open = await addDrill({ tags, diagram });
  const still = await addDrill({ tags, diagram: draw(CAST) });
  const locked = await addDrill({ tags, diagram, isPro: true, coachingPoints: ['Look up'] });
  const foreign = await addDrill({ tags, diagram: { shapes: [] } });
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const hasDiagramCode = async () =>
    (await Promise.all(scripts)).some((code) => code.includes('mini-goal'));
  const dialog = page.getByRole('dialog');
  const watch = ({ title }: { title: string }) => button(card(page, title), 'Watch');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(`/drills?tag=${tags[0]}`, { waitUntil: 'networkidle' });
  await expect(watch(foreign)).toBeDisabled();
  await expect(card(page, open.title).locator('img')).toHaveAttribute('src', /\.svg/);
  expect(await hasDiagramCode()).toBe(false);

  await watch(open).click();
  await expect(dialog.getByRole('slider')).not.toHaveValue('0');
  expect(await hasDiagramCode()).toBe(true);
  // Reading a script that is still arriving when the page closes would fail.
  await page.removeAllListeners('response');
  await page.keyboard.press('Escape');
  await expect(watch(open)).toBeFocused();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await watch(open).click();
  await expect(button(dialog, 'Play')).toBeVisible();
  await button(dialog, 'Close').click();

  await watch(still).click();
  await expect(dialog.getByRole('group').getByRole('button')).toHaveAccessibleName('Full screen');
  await button(dialog, 'Close').click();

  await watch(locked).click();
  await expect(dialog.getByRole('img', { name: 'The starting positions' })).toBeVisible();
  await expect(dialog.getByRole('listitem')).toHaveText([
    'The diagram, animated in 3 steps',
    '1 coaching point',
    'A printable PDF',
  ]);
  await expectAccessible(page);
  await link(dialog, 'About this drill').click();
  await expect(link(page, 'Watch it step by step with Pro')).toHaveAttribute(
    'href',
    /^\/checkout\?for=locked-drill&drill=/,
  );
});
