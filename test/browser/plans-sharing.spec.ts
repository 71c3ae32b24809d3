import { expectAccessible } from './support/accessibility';
import { expect, ok, PHONE, test } from './support/fixtures';
import { button } from './support/locators';
import { addPlan, PLAN_DRILLS } from './support/plans';
import { card, heading, saveDownload } from './support/steps';

test.use({ viewport: PHONE, hasTouch: true });

test('a plan is printed, put in a calendar and shared, and outlives changes to its drills', async ({
  page,
  context,
  ownerApi,
  joinAsMember,
  addDrill,
  allowFailedRequest,
}) => {
  const [gone, locked] = [await addDrill(), await addDrill({ steps: ['A secret step.'] })];
  await joinAsMember();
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

  await button(page, 'Calendar').tap();
  await page.getByRole('dialog').getByLabel('Date').fill('2099-03-06');
  await page.getByRole('dialog').getByLabel('Start time').fill('17:30');
  const calendar = await saveDownload(button(page, 'Get the calendar file'));
  expect(calendar.name).toBe('Friday.ics');
  expect(String(calendar.bytes)).toContain('DTSTART:20990306T173000');
  await expect(card(page, gone.title)).toContainText(/5:45\sPM.*has left the library/);

  const limitDownloads = (freeDownloadLimit: number) =>
    ok(ownerApi.patch('/api/admin/settings', { data: { freeDownloadLimit } }));
  await button(page, 'PDF').tap();
  await limitDownloads(0);
  const overview = await saveDownload(button(page, 'Download PDF')).finally(() =>
    limitDownloads(10),
  );
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/overview only.*Pro/);
  await expectAccessible(page);
  const whole = await saveDownload(button(page, 'Download PDF'));
  expect(String(whole.bytes.subarray(0, 5))).toBe('%PDF-');
  expect(whole.bytes.length).toBeGreaterThan(overview.bytes.length);
  await button(page, 'PDF').tap();
  await expect(page.getByText('9 of 10 free downloads left')).toBeVisible();
  await button(page, 'Close').tap();

  await button(page, 'Share').tap();
  await button(page, 'Create a link').tap();
  await button(page, 'Copy link').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  await expectAccessible(page);
  const url = await page.evaluate(() => navigator.clipboard.readText());

  const cookies = await context.cookies();
  await context.clearCookies();
  await page.goto(url);
  await expect(heading(page, 'Friday')).toBeVisible();
  await expect(page.getByText('Meet at the gate.')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Watch and read: Passing Triangle').tap();
  await expect(page.getByRole('heading', { name: 'Steps' })).toBeVisible();
  await button(page, 'Close').tap();
  await card(page, locked.title).getByRole('button').tap();
  await expect(page.getByRole('dialog')).toContainText('Get the whole drill with Pro');
  await expect(page.getByText('A secret step.')).toHaveCount(0);

  allowFailedRequest(404, '/api/plans/shared');
  await context.addCookies(cookies);
  await page.goto(`/plans/${id}`);
  await button(page, 'Shared').tap();
  // As on a site without HTTPS.
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Copy link').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  await button(page, 'Stop sharing').tap();
  await expect(page.getByText('The link no longer works.')).toBeVisible();
  await page.goto(url);
  await expect(heading(page, 'This plan is no longer shared')).toBeVisible();
});
