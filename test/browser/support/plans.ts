import { expect, type Page } from '@playwright/test';
import { ok, sameOrigin } from './fixtures';

export const PLAN_PAGE = /\/plans\/[\da-f-]{36}$/;
export const PLAN_DRILLS = ['passing-triangle', '1v1-defending'];

export const blocks = (page: Page) =>
  page.getByRole('list', { name: 'Blocks' }).getByRole('article');

export const titles = (page: Page) => blocks(page).getByRole('heading');

export const saveStatus = (page: Page) => page.getByRole('status', { name: 'Saving' });

export async function expectSaved(page: Page) {
  await expect(saveStatus(page)).toHaveText('Saved');
}

export async function addPlan(page: Page, fields: Record<string, unknown> = {}) {
  const data = { age: 12, players: 12, blocks: [], ...fields };
  return ok(page.request.post('/api/plans', { data, headers: sameOrigin }));
}

export async function storedPlans(page: Page): Promise<{ id: string; title: string }[]> {
  return (await ok(page.request.get('/api/plans'))).items;
}

/** Picks from the menu of a block or a plan. */
export async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}
