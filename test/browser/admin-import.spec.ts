import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { expect, ok, OWNER, PHONE, test, unique } from './support/fixtures';

const csv = (name: string, ...lines: string[]) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(lines.join('\r\n')),
});

test.use({ viewport: PHONE });

test.beforeEach(({ signIn }) => signIn(OWNER));

test('the owner previews a sheet, maps a column, imports it and adds its PDF', async ({
  page,
  ownerApi,
}) => {
  const name = unique();
  const [id, title] = [`gates-${name}`, `Gates ${name}`];
  const pdf = readFileSync('test/fixtures/card.pdf');
  await page.goto('/admin/import');
  const sheet = page.getByRole('region', { name: '1. Spreadsheet' });

  await sheet
    .locator('input[type=file]')
    .setInputFiles(
      csv(
        'drills.csv',
        'Drill Name;Category;My words;PDF;Pro',
        `${title};dribbling;Through the gates;${name} card.PDF;`,
        'Ladder;Crossing;;;maybe',
      ),
    );
  await expect(sheet.getByRole('list', { name: 'Problems' })).toContainText(/Row 3, Pro.*maybe/);
  await sheet.getByLabel('My words').selectOption('description');
  await expect(sheet.getByText('Nothing has changed yet.')).toBeVisible();
  await expectAccessible(page);
  expect((await ownerApi.get(`/api/drills/${id}`)).status()).toBe(404);

  await sheet.getByRole('button', { name: 'Import 1 row' }).click();
  await expect(sheet.getByText('Import complete')).toBeVisible();
  expect(await ok(ownerApi.get(`/api/drills/${id}`))).toMatchObject({
    title,
    description: 'Through the gates',
    categories: ['Dribbling'],
    hasPdf: false,
  });

  await page.reload();
  const files = page.getByRole('region', { name: /^2\. PDFs/ });
  await expect(files.getByRole('list', { name: 'Missing files' })).toContainText(
    `${name} card.PDF`,
  );
  await files.locator('input[type=file][accept]').setInputFiles([
    { name: `${name} Card.pdf`, mimeType: 'application/pdf', buffer: pdf },
    { name: 'stray.pdf', mimeType: 'application/pdf', buffer: pdf },
  ]);
  await expect(files.getByRole('list', { name: 'Left out' })).toContainText('stray.pdf');
  await files.getByRole('button', { name: 'Add 1 file' }).click();
  await expect(files.getByRole('list', { name: 'Added' })).toContainText(title);
  await expect(files.getByRole('list', { name: 'Missing files' })).toBeHidden();
  await expectAccessible(page);

  const { url } = await ok(ownerApi.post(`/api/drills/${id}/download`));
  expect((await (await ownerApi.get(url)).body()).equals(pdf)).toBe(true);
  await ok(ownerApi.delete(`/api/admin/drills/${id}`));
});

test('the owner maps a word, keeps a drill Pro, and mends the sheet after its preview', async ({
  page,
  ownerApi,
  allowFailedRequest,
}, testInfo) => {
  const name = unique();
  const [paid, fresh] = [`paid-${name}`, `zigzag-${name}`];
  await ok(
    ownerApi.post('/api/admin/drills', {
      data: { id: paid, title: paid, isPro: true, steps: ['Pass'] },
    }),
  );
  const path = testInfo.outputPath('drills.csv');
  const save = (steps: string) =>
    writeFileSync(
      path,
      `Title,Topic,Steps,Pro\n${paid},,,no\n${fresh},Giggles ${name},${steps},\n`,
    );
  save('Run');
  utimesSync(path, new Date(2020, 0), new Date(2020, 0));
  await page.goto('/admin/import');
  const sheet = page.getByRole('region', { name: '1. Spreadsheet' });
  await sheet.locator('input[type=file]').setInputFiles(path);

  await expect(sheet.getByRole('alert')).toContainText('1 Pro drill will become free.');
  await sheet.getByLabel(`Topic “Giggles ${name}”`).selectOption('Fun');
  await expect(sheet.getByText('1 row, your choice')).toBeVisible();
  await sheet.getByLabel(`Row 2, ${paid}`).selectOption('Skip');
  await expect(sheet.getByRole('alert')).toBeHidden();
  await expectAccessible(page);

  save('Run faster');
  allowFailedRequest('net::ERR_UPLOAD_FILE_CHANGED', '/api/admin/imports/drills');
  await sheet.getByRole('button', { name: 'Import 1 row' }).click();
  await expect(sheet.getByRole('alert')).toContainText(
    'has been changed or moved since you chose it',
  );
  await sheet.locator('input[type=file]').setInputFiles(path);
  await sheet.getByRole('button', { name: 'Import 1 row' }).click();
  await expect(sheet.getByText('1 row was skipped.')).toBeVisible();
  expect(await ok(ownerApi.get(`/api/drills/${paid}`))).toMatchObject({
    isPro: true,
    steps: ['Pass'],
  });
  expect(await ok(ownerApi.get(`/api/drills/${fresh}`))).toMatchObject({
    categories: ['Fun'],
    steps: ['Run faster'],
  });
  for (const id of [paid, fresh]) await ok(ownerApi.delete(`/api/admin/drills/${id}`));
});

test('the preview of subscribers is accessible', async ({ page }) => {
  await page.goto('/admin/import?tab=members');
  const subscribers = page.getByRole('region', { name: '4. Subscribers' });
  await subscribers
    .locator('input[type=file]')
    .setInputFiles(
      csv(
        'subscribers.csv',
        'user_id,email,subscribed,subscription_tier,subscription_end',
        `${crypto.randomUUID()},${OWNER.email},true,Basic,2099-01-01 00:00:00+00`,
      ),
    );
  await subscribers.getByText('Would gain Pro (1)').click();
  await expect(subscribers.getByRole('list', { name: 'Would gain Pro' })).toBeVisible();
  await expectAccessible(page);
});
