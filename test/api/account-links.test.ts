import { randomUUID } from 'node:crypto';
import { DAY, HOUR } from '../../src/kernel/clock';
import { PASSWORD, useSite } from '../support/site';

const site = useSite();
const post = (route: string, body: object) => site.guest.post(`/api/auth/${route}`).send(body);
const newestToken = async (email: string) =>
  /#\w+=([\w-]+)/.exec((await site.mailbox(email))[0].text)![1];
const stateOf = async (purpose: string, token: string) =>
  (await post('check-link', { purpose, token }).expect(200)).body.state;

async function signUp() {
  const email = `${randomUUID()}@example.com`;
  await post('sign-up', { email, password: PASSWORD, fullName: 'Sam' }).expect(202);
  const [{ id }] = await site.sql('select id from users where email = $1', [email]);
  return { id: id as string, email, token: await newestToken(email) };
}

describe('checking a link', () => {
  it('spends nothing, and tells a used link from an expired one', async () => {
    const [used, expired] = [await signUp(), await signUp()];
    expect(await stateOf('verify', used.token)).toBe('valid');
    expect(await stateOf('reset', used.token)).toBe('gone');
    await post('reset-password', { token: used.token, password: PASSWORD }).expect(400);
    await post('verify-email', { token: used.token }).expect(200);
    site.clock.advance(DAY + HOUR);
    expect(await stateOf('verify', used.token)).toBe('gone');
    expect(await stateOf('verify', expired.token)).toBe('expired');
  });

  it('knows no set-up link on a site that has an admin', async () => {
    expect(await stateOf('setup', 'anything')).toBe('gone');
  });
});

it.each([
  ['checkout', '/checkout'],
  ['//other.example', '/'],
  [undefined, '/account'],
])('returns a reset begun at %s to %s', async (redirect, path) => {
  const { email } = await site.member();
  await post('forgot-password', { email, redirect }).expect(204);
  const token = await newestToken(email);
  const { body } = await post('reset-password', { token, password: PASSWORD }).expect(200);
  expect(body.redirect).toBe(path);
  expect(await stateOf('reset', token)).toBe('gone');
});

it.each([
  ['reset', '/checkout?for=season', '/checkout'],
  ['reset', '/plans', undefined],
  ['verify', 'checkout', '/checkout'],
])('says of a used %s link to %s only that it led to %s', async (purpose, redirect, led) => {
  const isReset = purpose === 'reset';
  const email = isReset ? (await site.member()).email : 'bound-for-checkout@example.com';
  const account = isReset ? {} : { password: PASSWORD, fullName: 'Coach' };
  await post(isReset ? 'forgot-password' : 'sign-up', { email, redirect, ...account });
  const token = await newestToken(email);
  const use = isReset
    ? post('reset-password', { token, password: PASSWORD })
    : post('verify-email', { token });
  await use.expect(200);
  const { body } = await post('check-link', { purpose, token });
  expect([body.state, body.redirect]).toEqual(['gone', led]);
});

it('remembers where an expired reset was to lead, for asking again', async () => {
  const { email } = await site.member();
  await post('forgot-password', { email, redirect: 'checkout' }).expect(204);
  const token = await newestToken(email);
  site.clock.advance(2 * HOUR);
  const { body } = await post('check-link', { purpose: 'reset', token }).expect(200);
  expect(body).toMatchObject({ state: 'expired', redirect: '/checkout' });
});

it.each<[string, (client) => unknown]>([
  ['it is cancelled', (client) => client.delete('/api/account/email').expect(204)],
  ['a day has passed', () => site.clock.advance(DAY + HOUR)],
  [
    'the password is changed',
    (client) =>
      client
        .post('/api/auth/change-password')
        .send({ currentPassword: PASSWORD, newPassword: 'a newer password' })
        .expect(204),
  ],
])('shows an address change as pending until %s', async (_, end) => {
  const { client } = await site.member();
  const email = `${randomUUID()}@example.com`;
  await client.post('/api/account/email').send({ email, password: PASSWORD }).expect(204);
  const token = await newestToken(email);
  await client.get('/api/account/email').expect(200, { pendingEmail: email });
  await end(client);
  await client.get('/api/account/email').expect(200, { pendingEmail: null });
  await post('confirm-email-change', { token }).expect(400);
});

it("takes an admin's repeated resend, role change and deletion once each", async () => {
  const [waiting, member] = [await signUp(), await site.member()];
  const audited = async () =>
    (await site.admin.get('/api/admin/audit').expect(200)).body.items.length;
  const before = await audited();
  const twice = async (send: () => ReturnType<typeof post>, status: number) => {
    const id = randomUUID();
    for (let attempt = 0; attempt < 2; attempt++)
      await send().set('Idempotency-Key', id).expect(status);
  };
  await twice(() => site.admin.post(`/api/admin/users/${waiting.id}/resend-verification`), 204);
  await twice(
    () => site.admin.put(`/api/admin/users/${member.id}/role`).send({ role: 'admin' }),
    200,
  );
  await twice(() => site.admin.delete(`/api/admin/users/${member.id}`), 204);
  expect(await site.mailbox(waiting.email)).toHaveLength(2);
  expect(await audited()).toBe(before + 3);
});
