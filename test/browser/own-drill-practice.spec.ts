import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, ok } from './support/fixtures';
import { button, field } from './support/locators';
import { keepOffline, readStore, test } from './support/offline';
import { addPlan, blocks, choose, expectSaved, PLAN_PAGE, titles } from './support/plans';
import { heading } from './support/steps';

const keptCopies = async (page: Page) =>
  JSON.stringify(await readStore(page, 'drillbook', 'kept', 'getAll'));

test('a coach copies a drill in a practice, redraws it by touch, and runs it with no signal', async ({
  page,
  context,
  signal,
  joinAsPro,
}) => {
  await joinAsPro();
  const source = await ok(page.request.get('/api/drills/passing-triangle'));
  const plan = await addPlan(page, {
    title: 'Tuesday',
    blocks: [
      { drillId: source.id, minutes: 12, notes: 'Weak foot too' },
      { drillId: '1v1-defending', minutes: 10 },
    ],
  });
  await page.goto(`/plans/${plan.id}`);
  await choose(page, `More for ${source.title}`, 'Copy and adapt');
  await expect(heading(page, 'Copy and Adapt')).toBeVisible();
  await field(page, 'Title').fill('Our triangle');

  await button(page, 'Edit diagram').tap();
  const editor = page.getByRole('dialog', { name: 'Diagram' });
  await button(editor, 'Team B').tap();
  await editor.getByRole('application', { name: 'Pitch' }).tap();
  await field(editor, 'Caption').fill('Keep it from the defender');
  await button(editor, 'Done').tap();
  await button(page, 'Save').tap();

  await expect(page).toHaveURL(PLAN_PAGE);
  await expect(titles(page)).toHaveText(['Our triangle', '1v1 Defending']);
  await expectSaved(page);
  await expect(blocks(page).first()).toContainText('YOURS');
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  const [block] = (await ok(page.request.get(`/api/plans/${plan.id}`))).blocks;
  expect(block).toMatchObject({ minutes: 12, notes: 'Weak foot too' });
  expect(block.drill.own.source.id).toBe(source.id);
  expect(block.drill.diagram.elements).toHaveLength(source.diagram.elements.length + 1);

  // An edit after the plan is kept reaches its copy.
  await keepOffline(page);
  await choose(page, 'More for Our triangle', 'Edit drill');
  await expect(heading(page, 'Edit Drill')).toBeVisible();
  await field(page, 'Title').fill('Our rondo');
  await button(page, 'Save').tap();
  await expect.poll(() => keptCopies(page)).toContain('Our rondo');
  await expect(titles(page).first()).toHaveText('Our rondo');

  signal.strength = 'none';
  await context.setOffline(true);
  await page.reload();
  await button(page, 'Start practice').tap();
  await expect(heading(page, 'Our rondo')).toBeVisible();
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(page.getByRole('group', { name: /^Diagram/ })).toContainText(
    'Keep it from the defender',
  );
});
