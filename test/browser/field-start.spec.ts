import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button, field } from './support/locators';
import { addPlan, expectSaved } from './support/plans';
import { heading } from './support/steps';
import { doubleTap } from './support/touch';

test.use({ viewport: PHONE, hasTouch: true });

const blocks = ['Tag', 'Rondo', 'Match'].map((title) => ({ title, minutes: 10 }));
const headcount = (page: Page) => page.getByRole('group', { name: 'Headcount' });

test('the headcount outlasts an edit, a double tap is one, and an earlier run is asked about', async ({
  page,
  joinAsMember,
}) => {
  await joinAsMember();
  const { id } = await addPlan(page, { title: 'Tuesday', blocks });
  await page.goto(`/plans/${id}`);
  await button(page, 'Start practice').tap();
  await doubleTap(button(page, 'One player fewer'));
  await expect(headcount(page)).toHaveText('10 players');
  await button(page, 'Leave field mode').tap();
  await field(page, 'Title').fill('Wednesday');
  await expectSaved(page);
  await button(page, 'Start practice').tap();
  await expect(heading(page, 'Wednesday')).toBeVisible();
  await expect(headcount(page)).toHaveText('10 players');

  await doubleTap(button(page, 'Start practice'));
  await expect(page.getByText('Block 1 of 3')).toBeVisible();
  await doubleTap(button(page, 'Next'));
  await expect(page.getByText('Block 2 of 3')).toBeVisible();

  await button(page, 'Running late').tap();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Leave field mode').tap();
  await button(page, 'Start practice').tap();
  await button(page, 'Continue that one').tap();
  await expect(page.getByText('Block 2 of 3')).toBeVisible();

  await page.clock.setSystemTime(Date.now() + 4 * 3_600_000);
  await page.reload();
  await expect(page.getByText('It began 4 hours ago')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Continue that one').tap();
  await expect(page.getByRole('timer')).toHaveText(/^(10:00|9:\d\d)$/);

  await button(page, 'Whole practice').tap();
  await button(page, 'End practice').tap();
  await page.goBack();
  await button(page, 'Start practice').tap();
  await expect(heading(page, 'You already ran this practice')).toBeVisible();
  await button(page, 'Start a new practice').tap();
  await expect(headcount(page)).toHaveText('12 players');
});

test('a screen that may sleep is reported, and a tap asks to keep it awake', async ({
  page,
  joinAsMember,
}) => {
  await joinAsMember();
  const { id } = await addPlan(page, { blocks });
  // As Safari does, it agrees only in a page that has been tapped.
  await page.addInitScript(() => {
    let wasTapped = false;
    document.addEventListener('pointerup', () => (wasTapped = true), true);
    navigator.wakeLock.request = async () => {
      if (!wasTapped) throw new DOMException('', 'NotAllowedError');
      return { release() {} } as never;
    };
  });
  const warning = page.getByText('The screen may go to sleep.');
  await page.goto(`/field/${id}`);
  await button(page, 'Start practice').tap();
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(warning).toBeHidden();

  await page.reload();
  await expect(warning).toBeVisible();
  await button(page, 'Pause').tap();
  await expect(warning).toBeHidden();

  await page.addInitScript(() => {
    const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X)';
    Object.defineProperties(navigator, {
      standalone: { value: true },
      userAgent: { value: userAgent },
    });
  });
  await page.reload();
  await expect(page.getByText('This browser can’t keep it awake.')).toBeVisible();
  await button(page, 'Dismiss').tap();
  await expect(warning).toBeHidden();
});

test('the coaching points of the wordiest starter drills show without scrolling', async ({
  page,
  addStarterLibrary,
  joinAsMember,
}) => {
  await addStarterLibrary();
  await joinAsMember();
  await page.setViewportSize({ width: 390, height: 844 });
  const folder = path.resolve('samples/drills');
  const starters = readdirSync(folder)
    .map((id) => path.join(folder, id, 'drill.json'))
    .filter(existsSync)
    .map((file) => JSON.parse(readFileSync(file, 'utf8')));
  const longest = (textOf) => starters.map(textOf).sort((a, b) => b.length - a.length)[0];
  // No starter is worse than this one, which has the longest title and the four longest points.
  const title = longest((it) => it.title);
  const coachingPoints = starters
    .flatMap((it) => it.coachingPoints)
    .sort((a, b) => b.length - a.length)
    .slice(0, longest((it) => it.coachingPoints).length);
  const { id } = await addPlan(page, {
    age: 10,
    players: 11,
    problem: 'bunching',
    blocks: [{ drillId: 'passing-triangle', minutes: 10, notes: 'Start with Sam.' }, blocks[0]],
  });
  await page.route(`**/api/plans/${id}/offline`, async (route) => {
    const json = await (await route.fetch()).json();
    Object.assign(json.plan.blocks[0].drill, { title, coachingPoints });
    await route.fulfill({ json });
  });
  await page.goto(`/field/${id}`);
  await button(page, 'Start practice').tap();

  const points = page.getByRole('region', { name: 'Coaching points' });
  await expect(points.getByRole('listitem')).toHaveText(coachingPoints);
  for (const part of [heading(page, title), points, page.getByRole('timer'), button(page, 'Next')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await button(page, 'Set up').tap();
  await expect(page.getByRole('group', { name: /^Diagram/ }).getByRole('img')).toBeInViewport();
  await page.getByText('The one aim').tap();
  await expect(page.getByText('Where is the empty space?')).toBeVisible();
  await expectAccessible(page);
});
