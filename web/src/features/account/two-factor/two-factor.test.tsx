import {
  button,
  dialog,
  field,
  gone,
  heading,
  link,
  question,
  soon,
  toast,
  toggle,
  useBrowser,
  useSite,
} from '@test/component';
import { fillSignIn, mailedLink } from '@test/component/members';
import { codeAt } from '@test/support/authenticator';
import { PASSWORD } from '@test/support/site';
import { turnOnTwoFactor } from '@test/support/two-factor';

const site = useSite();
const { open, network } = useBrowser(site);
const ROUTE = 'POST /api/account/two-factor';

const signIn = (email: string, code: string) =>
  site.guest.post('/api/auth/sign-in').send({ email, password: PASSWORD, code });

function loseAnswer(route: string) {
  const lose = (send) => send().then(() => Promise.reject(new TypeError('Lost')));
  network.intercept(route, lose, { times: 1 });
}

async function firstRecoveryCode(page) {
  const code = dialog(page, 'Save Your Recovery Codes').getByRole('listitem').nth(0);
  await soon(code).toBeVisible();
  return code.element().textContent;
}

async function sayCodesAreSaved(page) {
  await soon(button(page, 'Done')).toBeDisabled();
  await page.getByLabelText('I have saved them').click();
  await button(page, 'Done').click();
}

test('a lost answer to the confirmation still ends with recovery codes that work', async () => {
  const { email, client } = await site.member();
  const page = open('/account#two-step', { as: client });
  await dialog(page).getByLabelText('Password').fill(PASSWORD);
  await button(page, 'Continue').click();
  await soon(link(page, 'Open in My Authenticator App')).toBeVisible();
  const { secret } = network.requests(ROUTE)[0].body;

  loseAnswer(`${ROUTE}/confirm`);
  network.allow(`${ROUTE}/confirm`, 409);
  await field(page, 'Code from your app').fill(codeAt(secret, site.clock.now().getTime()));
  await button(page, 'Turn On').click();
  await soon(page.getByText('Could not reach the server')).toBeVisible();
  await button(page, 'Turn On').click();
  await signIn(email, await firstRecoveryCode(page)).expect(200);
  await sayCodesAreSaved(page);
  await soon(page.getByText('9 codes left')).toBeVisible();
});

test('unsaved codes are warned of, can be replaced through a lost answer, and turn it off', async () => {
  const { client } = await site.member();
  const { recoveryCodes } = await turnOnTwoFactor(site, client);
  const page = open('/account', { as: client });
  const warning = page.getByText('You have not said that you saved');
  await soon(warning).toBeVisible();
  async function prove(code: string) {
    await dialog(page).getByLabelText('Password').fill(PASSWORD);
    await button(page, 'Use a recovery code').click();
    await field(page, 'Recovery code').fill(code);
  }

  await button(page, 'New Recovery Codes').click();
  await prove(recoveryCodes[0]);
  loseAnswer(`${ROUTE}/recovery-codes`);
  network.allow(`${ROUTE}/recovery-codes`, 403);
  await button(page, 'Make New Codes').click();
  await soon(page.getByText('Could not reach the server')).toBeVisible();
  await button(page, 'Make New Codes').click();
  const code = await firstRecoveryCode(page);
  await sayCodesAreSaved(page);
  await gone(warning);

  await button(page, 'Turn Off').click();
  await prove(code);
  await button(dialog(page), 'Turn Off').click();
  await soon(button(page, 'Set Up')).toBeVisible();
});

test('signing in asks for the code, and says when it is wrong', async () => {
  const { email, client } = await site.member();
  const { code, nextCode } = await turnOnTwoFactor(site, client);
  network.allow('POST /api/auth/sign-in', 401);
  const page = open('/login');
  await fillSignIn(page, email);
  const input = field(page, 'Code from your app');
  await input.fill(code(9));
  await input.press('{Enter}');
  await soon(input).toHaveAttribute('aria-invalid', 'true');
  await input.fill(nextCode());
  await input.press('{Enter}');
  await soon(toast(page, 'Signed in')).toBeVisible();
});

test('the code is no longer asked for once another address is typed', async () => {
  const [guarded, other] = [await site.member(), await site.member()];
  await turnOnTwoFactor(site, guarded.client);
  network.allow('POST /api/auth/sign-in', 401);
  const page = open('/login');
  await fillSignIn(page, guarded.email);
  await soon(field(page, 'Code from your app')).toBeVisible();
  await fillSignIn(page, other.email);
  await soon(toast(page, 'Signed in')).toBeVisible();
});

test('a reset advises against a common password, asks for the code, and takes both', async () => {
  const { email, client } = await site.member();
  const { nextCode } = await turnOnTwoFactor(site, client);
  await site.guest.post('/api/auth/forgot-password').send({ email });
  network.allow('POST /api/auth/reset-password', 401);
  const page = open(await mailedLink(site, email, 'Reset your password'));
  await page.getByLabelText('New password').fill('wet cones behind the shed');
  await soon(page.getByText('Strong.')).toBeVisible();
  await page.getByLabelText('New password').fill('soccer');
  await soon(page.getByText('Best to pick another')).toBeVisible();
  await page.getByLabelText('Confirm new password').fill('soccer');
  await button(page, 'Update Password').click();
  await field(page, 'Code from your app').fill(nextCode());
  await button(page, 'Update Password').click();
  await soon(toast(page, 'Password updated')).toBeVisible();
});

test('another device is signed out from the list', async () => {
  const { email, client } = await site.member();
  const other = await site.signIn(email);
  const page = open('/account', { as: client });
  const signOut = button(page, 'Sign out Unnamed device');
  await signOut.click();
  await gone(signOut);
  await other.get('/api/auth/session').expect(200, { user: null });
  await soon(button(page, 'Sign out this device')).toBeVisible();
});

test('the owner turns it off for a member, and requires it of admins, who are led to it', async () => {
  const [owner, other, member] = [
    await site.adminMember(),
    await site.adminMember(),
    await site.member(),
  ];
  for (const { client } of [owner, member]) await turnOnTwoFactor(site, client);
  const page = open(`/admin/users/${member.id}`, { as: owner.client });
  await button(page, 'Turn Off Two-Step').click();
  await button(question(page), 'Turn Off').click();
  await soon(toast(page, 'Two-step sign-in turned off')).toBeVisible();
  await site.signIn(member.email);

  page.goto('/admin/settings');
  await toggle(page, 'Require two-step sign-in of admins').click();
  await button(page, 'Save Settings').click();
  await soon(toast(page, 'Settings saved')).toBeVisible();

  const refused = open('/account', { as: other.client });
  await button(refused, 'User menu').click();
  await refused.getByText('Unlock Admin Panel').click();
  await soon(heading(refused, 'Guard Your Account')).toBeVisible();
  await link(refused, 'Set It Up').click();
  await soon(dialog(refused, 'Set Up Two-Step Sign-In')).toBeVisible();
});
