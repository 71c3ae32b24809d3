import { DESKTOP, expect, test } from './support/fixtures';
import { button, link } from './support/locators';
import { addPlan } from './support/plans';
import { toast } from './support/steps';

test.use({ viewport: DESKTOP, hasTouch: true });

test('a coach is told how to install the app, or why nothing can be kept', async ({
  page,
  joinAsMember,
}) => {
  await joinAsMember();
  const { id } = await addPlan(page, { blocks: [{ drillId: 'passing-triangle', minutes: 10 }] });
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto(`/plans/${id}`);
  const dialog = page.getByRole('dialog', { name: 'Ready offline' });

  await test.step('an iPhone or iPad', async () => {
    await button(page, 'Keep offline').tap();
    await expect(dialog).toContainText('Add to Home Screen');
    const overhang = await button(dialog, 'Remove from this device').evaluate(
      (it) => it.parentElement!.offsetLeft - (it as HTMLElement).offsetLeft,
    );
    expect(overhang).toBeLessThanOrEqual(0);
  });

  await test.step('a browser that offers to install', async () => {
    await page.evaluate(() => {
      const prompt = async () => (document.title = 'Prompted');
      window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await button(dialog, 'Install').tap();
    await expect(page).toHaveTitle('Prompted');
    await button(dialog, 'Remove from this device').tap();
  });

  await test.step('a site without HTTPS', async () => {
    await page.evaluate(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
    await button(page, 'Keep offline').tap();
    await expect(toast(page, 'needs HTTPS')).toBeVisible();
    await link(page, 'All plans').tap();
    await link(page, 'Kept offline').tap();
    await expect(page.getByRole('main')).toContainText('needs HTTPS');
  });
});
