import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { expect, ok, OWNER, test, unique } from './support/fixtures';
import { button, field } from './support/locators';
import { sampleFile } from './support/steps';

test.beforeEach(({ signIn }) => signIn(OWNER));

test('the owner adds a folder of clips, and publishes them from the keyboard', async ({
  page,
  ownerApi,
}, testInfo) => {
  const name = unique();
  const folder = testInfo.outputPath('may');
  const video = readFileSync(sampleFile('passing-triangle', 'video.mp4'));
  for (const age of ['u8', 'u10']) {
    mkdirSync(`${folder}/${age}`, { recursive: true });
    writeFileSync(`${folder}/${age}/IMG_0412.MOV`, Buffer.concat([video, Buffer.from(age + name)]));
    writeFileSync(`${folder}/${age}/.DS_Store`, 'clutter');
  }
  await page.goto('/admin/clips');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a folder').click();
  await (await chooser).setFiles(folder);
  await expect(page.getByRole('list', { name: 'New drafts' })).toContainText(
    'may/u10/IMG_0412.MOV as “IMG 0412 (2)”',
  );
  await page.getByRole('button', { name: 'Add 2 files' }).click();
  await expect(page.getByRole('link', { name: 'Review 2 clips' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Review 2 clips' }).click();
  await expect(field(page, 'Title')).toBeFocused();
  await expect(page.locator('video')).not.toHaveJSProperty('videoWidth', 0);
  await page.keyboard.press('Escape');
  await expect(page.locator('video')).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.type(`Rondo ${name}\nron\n8-10\n4v1\n \n`);

  await expect(field(page, 'Title')).toHaveValue('IMG 0412 (2)');
  await expectAccessible(page);
  await page.keyboard.type(`Square ${name}`);
  await page.keyboard.press('Control+d');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByText('You published 2 of 2.')).toBeVisible();

  for (const id of [`rondo-${name}`, `square-${name}`]) {
    expect(await ok(ownerApi.get(`/api/drills/${id}`))).toMatchObject({
      published: true,
      isPro: true,
      categories: ['Rondos'],
      ageMin: 8,
      ageMax: 10,
      playersMin: 5,
      playersMax: 5,
    });
    await ok(ownerApi.delete(`/api/admin/drills/${id}`));
  }
});
