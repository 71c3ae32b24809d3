import { expect, test } from './support/fixtures';
import { button } from './support/locators';

// What a phone's browser leaves of its screen.
test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

test("a drill moves in a phone's first screen, unless the visitor asks for less motion", async ({
  page,
}) => {
  const drill = page.getByRole('group', { name: /^Preview/ });
  const picture = drill.getByRole('img');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/');
  await expect(picture).toBeInViewport({ ratio: 1 });
  const first = await picture.innerHTML();
  await expect.poll(() => picture.innerHTML()).not.toBe(first);
  await button(drill, 'Pause').tap();
  await expect(button(drill, 'Play')).toBeVisible();

  await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark' });
  await page.reload({ waitUntil: 'networkidle' });
  await expect(button(drill, 'Play')).toBeVisible();

  for (const screen of ['season', 'field', 'match']) {
    const phone = page.locator(`img[src*="/screens/${screen}"]`);
    await phone.scrollIntoViewIfNeeded();
    await expect
      .poll(() =>
        phone.evaluate((it: HTMLImageElement) => (it.naturalWidth > 0 ? it.currentSrc : '')),
      )
      .toContain(`${screen}-dark`);
  }
});
