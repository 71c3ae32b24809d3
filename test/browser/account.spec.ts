import { readFileSync } from 'node:fs';
import { codeAt } from '../support/authenticator';
import { expectAccessible } from './support/accessibility';
import { expect, ok, OWNER, PHONE, test } from './support/fixtures';

test('setting up the site ends on its checklist', async ({ page, signIn }) => {
  // The shared site has its admin already, so that admin stands in for the new one.
  await signIn(OWNER);
  const session = await ok(page.request.get('/api/auth/session'));
  await page.route('**/api/auth/check-link', (route) =>
    route.fulfill({ json: { state: 'valid', needsPassword: true } }),
  );
  await page.route('**/api/auth/setup', (route) => route.fulfill({ json: session }));
  await page.setViewportSize(PHONE);
  await page.goto('/setup#token=unused');
  await page.getByLabel('Full name').fill('The Owner');
  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel('Password').fill(OWNER.password);
  await page.getByRole('button', { name: 'Create Admin Account' }).click();
  await expect(page.getByRole('heading', { name: 'Set-up Checklist' })).toBeInViewport();
});

test('a coach sets up two-step sign-in on a phone, and gets in with a downloaded code', async ({
  page,
  joinAsMember,
  allowFailedRequest,
}) => {
  const { email, password } = await joinAsMember();
  await page.setViewportSize(PHONE);
  await page.goto('/account#two-step');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Password').fill(password);
  await dialog.getByRole('button', { name: 'Continue' }).click();
  const secret = (await dialog.locator('code').innerText()).replaceAll(' ', '');
  await expectAccessible(page);
  await dialog.getByLabel('Code from your app').fill(codeAt(secret, Date.now()));
  await dialog.getByRole('button', { name: 'Turn On' }).click();
  const download = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Download' }).click();
  const saved = readFileSync(await (await download).path(), 'utf8');
  await expectAccessible(page);
  await dialog.getByLabel('I have saved them').check();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText('10 codes left')).toBeInViewport();

  await page.context().clearCookies();
  allowFailedRequest(401, '/api/auth/sign-in');
  await page.goto('/login');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign In' }).click();
  await expect(page.getByLabel('Code from your app')).toBeFocused();
  await page.getByRole('button', { name: 'Use a recovery code' }).click();
  await page.getByLabel('Recovery code').fill(saved.trim().split('\n').at(-1)!);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Signed in', { exact: true })).toBeVisible();
});
