import { expectAccessible } from './support/accessibility';
import { expect, ok, PHONE, sameOrigin, test } from './support/fixtures';
import { button, link } from './support/locators';
import { addPlan, PLAN_DRILLS } from './support/plans';
import { card, heading, saveDownload } from './support/steps';

test.use({ viewport: PHONE, hasTouch: true });

test('a plan whose drills have changed is run, printed and shared', async ({
  page,
  context,
  ownerApi,
  joinAsMember,
  addDrill,
  signIn,
  allowFailedRequest,
}) => {
  const [gone, locked] = [await addDrill(), await addDrill({ steps: ['A secret step.'] })];
  const coach = await joinAsMember();
  const { id } = await addPlan(page, {
    title: 'Friday',
    notes: 'Meet at the gate.',
    blocks: [PLAN_DRILLS[0], gone.id, locked.id].map((drillId) => ({ drillId, minutes: 15 })),
  });
  await ok(ownerApi.delete(`/api/admin/drills/${gone.id}`));
  const madePro = { id: locked.id, title: locked.title, steps: ['A secret step.'], isPro: true };
  await ok(ownerApi.put(`/api/admin/drills/${locked.id}`, { data: madePro }));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => Object.assign(window, { showSaveFilePicker: undefined }));
  await page.goto(`/plans/${id}`);
  await expect(card(page, gone.title)).toContainText('has left the library');
  await expect(card(page, locked.title)).toContainText('Pro drill');
  await expectAccessible(page);

  await button(page, 'Start practice').tap();
  await expect(page.getByRole('list', { name: 'Blocks' }).getByRole('button')).toContainText([
    'Passing Triangle',
    'has left the library',
    'needs Pro',
  ]);
  await button(page, 'Leave field mode').tap();

  const limitDownloads = (freeDownloadLimit: number) =>
    ok(ownerApi.patch('/api/admin/settings', { data: { freeDownloadLimit } }));
  await button(page, 'PDF').tap();
  await limitDownloads(0);
  await saveDownload(button(page, 'Download PDF')).finally(() => limitDownloads(10));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/overview only.*Pro/);
  await expectAccessible(page);
  await button(page, 'Close').tap();

  await button(page, 'Share').tap();
  await button(page, 'Create a link').tap();
  await button(page, 'Copy link').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  await expectAccessible(page);
  const url = await page.evaluate(() => navigator.clipboard.readText());

  // As on a site without HTTPS.
  await button(page, 'Close').tap();
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Shared').tap();
  await button(page, 'Copy link').tap();
  await expect(button(page, 'Copied')).toBeVisible();

  await context.clearCookies();
  await page.goto(url);
  await expect(heading(page, 'Friday')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Start practice').tap();
  await expect(page.getByRole('list', { name: 'Blocks' })).toContainText('animation needs Pro');
  await button(page, 'Start practice').tap();
  await expect(page.getByRole('region', { name: 'Coaching points' })).toBeVisible();
  await button(page, 'Whole practice').tap();
  await page.getByRole('button', { name: locked.title }).tap();
  await expect(page.getByText('This is a Pro drill.')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('A secret step');

  // A guest's run is stored too, so it goes on when the site can't be reached.
  allowFailedRequest('net::ERR_FAILED', '/api/plans/shared/offline');
  await context.route('**/api/plans/shared/offline', (route) => route.abort());
  await page.reload();
  await expect(heading(page, locked.title)).toBeVisible();
  await context.unrouteAll();

  allowFailedRequest(404, '/api/plans/shared/offline');
  await signIn(coach);
  await ok(page.request.delete(`/api/plans/${id}/share`, { headers: sameOrigin }));
  await context.clearCookies();
  await page.reload();
  await expect(heading(page, 'This plan is no longer shared')).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('_run:shared');
});
