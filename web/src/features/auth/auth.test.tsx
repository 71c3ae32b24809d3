import {
  button,
  field,
  gone,
  heading,
  link,
  OWNER,
  soon,
  toast,
  useBrowser,
  useSite,
  type Page,
} from '@test/component';
import { fillSignIn, mailedLink } from '@test/component/members';
import { PASSWORD } from '@test/support/site';

const site = useSite();
const { open, network } = useBrowser(site);

afterEach(() => site.setSettings({ requireEmailVerification: true }));

async function signUp(page: Page, fullName: string, email: string, password: string) {
  await field(page, 'Full name').fill(fullName);
  await field(page, 'Email').fill(email);
  await page.getByLabelText('Password').fill(password);
  await button(page, 'Create Account').click();
}

describe('signing up', () => {
  test('says what is wrong beside each field, and lets the address be corrected', async () => {
    const page = open('/signup');
    await signUp(page, 'Test Coach', 'coach@gmail', 'short');
    await soon(page.getByLabelText('Password')).toHaveAccessibleDescription(
      /must be at least 6 characters/,
    );
    await soon(field(page, 'Email')).toHaveAccessibleDescription(/such as \.com/);

    await signUp(page, 'Test Coach', 'slip@example.com', PASSWORD);
    await button(page, 'Use another address').click();
    await soon(field(page, 'Full name')).toHaveValue('Test Coach');
    await field(page, 'Email').fill('corrected@example.com');
    await button(page, 'Create Account').click();
    await soon(heading(page, 'Check your email')).toBeVisible();
    await mailedLink(site, 'corrected@example.com', 'Confirm your email');
  });

  test('an unconfirmed sign-in offers the mail again, and its link goes on to checkout', async () => {
    const email = 'unconfirmed@example.com';
    const newestLink = () => mailedLink(site, email, 'Confirm your email');
    const page = open('/checkout');
    await link(page, 'Create Account').click();
    await signUp(page, 'Test Coach', email, PASSWORD);
    await soon(heading(page, 'Check your email')).toBeVisible();
    const first = await newestLink();

    network.allow('POST /api/auth/sign-in', 403);
    page.goto('/login');
    await fillSignIn(page, email);
    await button(page, 'Resend confirmation email').click();
    await soon(newestLink).not.toBe(first);

    page.goto(await newestLink());
    await button(page, 'Confirm my email').click();
    await soon(page.address).toBe('/checkout');

    page.goto(first);
    await soon(heading(page, 'This link no longer works')).toBeVisible();
    await gone(button(page, /Resend/));
  });

  test('without verification, a known address is pointed to signing in', async () => {
    await site.setSettings({ requireEmailVerification: false });
    network.allow('POST /api/auth/sign-in', 401);
    const page = open('/signup');
    await signUp(page, 'Someone', OWNER.email, 'not the password');
    await soon(page.getByRole('main').getByRole('alert')).toHaveTextContent(
      'already has an account',
    );
  });

  test("an admin's resend to a member who joined unverified confirms them with a password", async () => {
    const email = 'unverified@example.com';
    await site.setSettings({ requireEmailVerification: false });
    await site.guest
      .post('/api/auth/sign-up')
      .send({ email, password: PASSWORD, fullName: 'Test Coach' });
    const client = await site.signIn(email);
    await site.setSettings({ requireEmailVerification: true });
    const { id } = (await client.get('/api/auth/session')).body.user;
    expect((await site.admin.post(`/api/admin/users/${id}/resend-verification`)).ok).toBe(true);

    const page = open(await mailedLink(site, email, 'Confirm your email'), { as: client });
    await page.getByLabelText('New password').fill(PASSWORD);
    await page.getByLabelText('Confirm new password').fill(PASSWORD);
    await button(page, 'Confirm my email').click();
    await soon(page.address).toBe('/account');
    const session = await (await page.window.fetch('/api/auth/session')).json();
    expect(session.user.emailVerified).toBe(true);
  });
});

test('signing in never leads off the site, and signing out ends it', async () => {
  const { email } = await site.member();
  const page = open('/auth?redirect=//elsewhere.invalid');
  await fillSignIn(page, email);
  await soon(page.address).toBe('/');
  expect(page.leftFor).toBeUndefined();

  // A page takes the focus as it appears, which would close a menu opened before it.
  await soon(heading(page, /^Unlock/)).toBeVisible();
  await button(page, 'User menu').click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
  await soon(link(page, 'Login')).toBeVisible();
  page.goto('/account');
  await soon(heading(page, 'Sign In')).toBeVisible();
  await gone(page.getByText('Your sign-in has ended'));
});

describe('a forgotten password', () => {
  test('is reset from a link that works once, and returns to checkout', async () => {
    const { email } = await site.member();
    const page = open('/auth?redirect=checkout');
    await link(page, 'Forgot your password?').click();
    await soon(heading(page, 'Reset Password')).toBeVisible();
    await field(page, 'Email').fill(email);
    await button(page, 'Send Reset Link').click();

    const resetLink = await mailedLink(site, email, 'Reset your password');
    page.goto(resetLink);
    await page.getByLabelText('New password').fill('a new password');
    await page.getByLabelText('Confirm new password').fill('another password');
    await button(page, 'Update Password').click();
    await soon(toast(page, "Passwords don't match")).toBeVisible();
    await page.getByLabelText('Confirm new password').fill('a new password');
    await button(page, 'Update Password').click();
    await soon(heading(page, /^Go Pro/)).toBeVisible();

    page.goto(resetLink);
    await soon(heading(page, 'This link no longer works')).toBeVisible();
    await soon(link(page, 'Continue to Checkout')).toHaveAttribute('href', '/checkout');
    await site.signIn(email, 'a new password');
  });

  test('still leads to checkout when its link has expired', async () => {
    network.intercept('POST /api/auth/check-link', () =>
      Response.json({ state: 'expired', needsPassword: true, redirect: '/checkout' }),
    );
    const page = open('/account#reset=expired');
    await link(page, 'Get a New Link').click();
    await soon(heading(page, 'Reset Password')).toBeVisible();
    expect(page.address()).toBe('/auth?mode=reset&redirect=%2Fcheckout');
  });
});
