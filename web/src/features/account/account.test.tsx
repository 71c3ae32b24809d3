import { JwtService } from '@nestjs/jwt';
import {
  button,
  dialog,
  field,
  gone,
  heading,
  link,
  soon,
  toast,
  toggle,
  useBrowser,
  useSite,
} from '@test/component';
import { mailedLink } from '@test/component/members';
import { PASSWORD } from '@test/support/site';
import { addAssistant, saveTeam, staffedTeam } from '@test/support/teams';

const JWT_SECRET = 'a secret that is long enough to sign tokens with';
const site = useSite({ JWT_SECRET });
const { open, network } = useBrowser(site);

test('changing the password takes the current one; Sign Out Everywhere reaches other devices', async () => {
  const { email, client } = await site.member();
  const moved = `moved-${email}`;
  await client.post('/api/account/email').send({ email: moved, password: PASSWORD });
  const page = open('/account', { as: client });
  const pending = page.getByText(`Open the link in our email to ${moved}`);
  await soon(pending).toBeVisible();
  await button(page, 'Change Password').click();
  await soon(page.getByText('This also cancels the change of your address')).toBeVisible();

  network.allow('POST /api/auth/change-password', 403);
  const current = page.getByLabelText('Current password');
  await current.fill('not the password');
  await page.getByLabelText('New password').fill('a new password');
  await page.getByLabelText('Confirm new password').fill('a new password');
  await button(page, 'Update Password').click();
  await soon(current).toHaveAttribute('aria-invalid', 'true');
  await current.fill(PASSWORD);
  await current.press('{Enter}');
  await soon(toast(page, 'Password updated')).toBeVisible();
  await gone(pending);

  const otherDevice = await site.signIn(email, 'a new password');
  await button(page, 'Sign Out Everywhere').press('{Enter}');
  await soon(link(page, 'Login')).toBeVisible();
  await otherDevice.get('/api/auth/session').expect(200, { user: null });
});

test('a new email address counts only once it is confirmed', async () => {
  const { email, client } = await site.member();
  const moved = `moved-${email}`;
  const page = open('/account', { as: client });
  await button(page, 'Change Email').click();
  await field(page, 'New email').fill(moved);
  await page.getByLabelText('Password').fill(PASSWORD);
  await button(page, 'Send Confirmation Link').click();
  await soon(page.getByText(`Open the link in our email to ${moved}`)).toBeVisible();

  page.goto(await mailedLink(site, moved, 'Confirm your new email'));
  await soon(heading(page, 'Confirm Your New Email')).toBeVisible();
  expect((await client.get('/api/auth/session')).body.user.email).toBe(email);
  await button(page, 'Confirm my new email').click();
  await link(page, 'Go to My Account').click();
  await soon(page.getByText(`Signed in as ${moved}`)).toBeVisible();
});

test('a new name and the mail choices are kept, and the export holds the member', async () => {
  const { email, client } = await site.member();
  const page = open('/account', { as: client });
  await button(page, 'Change Name').click();
  await field(page, 'Full name').fill('Renamed <b>Coach</b>');
  await button(page, 'Save Name').click();
  await soon(toggle(page, 'Weekly digest')).not.toBeChecked();
  await toggle(page, 'Weekly digest').click();
  await soon(toast(page, 'Weekly digest turned on')).toBeVisible();
  await toggle(page, 'Practice reminders').click();
  await soon(toast(page, 'Practice reminders turned on')).toBeVisible();

  page.reload();
  await soon(page.getByText('Renamed <b>Coach</b>')).toBeVisible();
  await soon(toggle(page, 'Weekly digest')).toBeChecked();
  await soon(toggle(page, 'Practice reminders')).toBeChecked();
  await button(page, 'Download My Data').click();
  await soon(() => page.downloads).toHaveLength(1);
  const [file] = page.downloads;
  expect(file.name).toMatch(/\.json$/);
  const exported = JSON.stringify(JSON.parse(await file.text()));
  expect(exported).toContain(email);
  expect(exported).toContain('Renamed <b>Coach</b>');
});

test('a deleted account is signed out and cannot sign in again', async () => {
  const { email, client } = await site.member();
  const page = open('/account', { as: client });
  await button(page, 'Delete My Account').click();
  await page.getByLabelText('Password').fill(PASSWORD);
  await soon(dialog(page)).toHaveTextContent('practice plans');
  const recover = network.fail('POST /api/account/delete', 503, {
    code: 'billing_unavailable',
    detail: 'Stripe is not answering.',
  });
  await button(page, 'Delete Account').click();
  await soon(page.getByText('Your account was not deleted. Stripe is not')).toBeVisible();
  recover();
  await button(page, 'Delete Account').click();

  await soon(toast(page, 'Your account was deleted')).toBeVisible();
  await soon(link(page, 'Get Started Free')).toBeVisible();
  await site.guest.post('/api/auth/sign-in').send({ email, password: PASSWORD }).expect(401);
});

test('a head coach says what becomes of each team before their account is deleted', async () => {
  const { team, headCoach, assistant } = await staffedTeam(site);
  const badgers = await saveTeam(headCoach.client, { name: 'Badgers' });
  await addAssistant(headCoach, badgers, assistant);
  await saveTeam(headCoach.client, { name: 'Foxes' });
  const page = open('/account', { as: headCoach.client });
  // The layout asks this too. If that failed, the home page would ask again after the deletion.
  await soon(() => network.requests('GET /api/teams')[0]?.status).toBe(200);
  const mend = network.fail('GET /api/teams', 429);
  await button(page, 'Delete My Account').click();
  await soon(dialog(page)).toHaveTextContent('Could not load your teams.');
  mend();
  await button(dialog(page), 'Retry').click();
  await soon(dialog(page)).toHaveTextContent('Your team Foxes is erased too');

  const fateOf = (name) => page.getByLabelText(`What happens to ${name}?`);
  await page.getByLabelText('Password').fill(PASSWORD);
  await button(page, 'Delete Account').click();
  await soon(fateOf('Otters')).toHaveAccessibleDescription(/^Choose who takes this team over/);

  network.allow('POST /api/account/delete', 400);
  for (const name of ['Otters', 'Badgers']) await fateOf(name).choose(assistant.id);
  await button(page, 'Delete Account').click();
  await soon(dialog(page)).toHaveTextContent(/not deleted. Badgers: This assistant would be/);

  await fateOf('Badgers').choose('Delete it with my account');
  await button(page, 'Delete Account').click();
  await soon(toast(page, 'Your account was deleted')).toBeVisible();
  const { body } = await assistant.client.get('/api/teams');
  expect(body.items).toMatchObject([{ id: team.id, role: 'head-coach' }]);
});

test('the digest’s link unsubscribes only once its button is pressed', async () => {
  const { id, client } = await site.member();
  const preferences = '/api/mail/preferences';
  await client.put(preferences).send({ weeklyDigest: true });
  const token = new JwtService({ secret: JWT_SECRET }).sign({ sub: id, aud: 'unsubscribe' });

  const page = open(`/unsubscribe#token=${token}`, { as: client });
  await soon(button(page, 'Unsubscribe')).toBeVisible();
  await client.get(preferences).expect(200, { weeklyDigest: true });
  await button(page, 'Unsubscribe').click();
  await soon(heading(page, /unsubscribed/i)).toBeVisible();
  await client.get(preferences).expect(200, { weeklyDigest: false });
});

test('a reminder’s link asks about reminders', async () => {
  const page = open('/unsubscribe#token=unused&list=practices');
  await soon(heading(page, 'Stop practice reminders?')).toBeVisible();
});
