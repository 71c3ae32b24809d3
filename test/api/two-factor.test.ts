import { DAY, MINUTE } from '../../src/kernel/clock';
import { Admins } from '../../src/modules/identity';
import { Config } from '../../src/platform/config/config';
import { codeAt } from '../support/authenticator';
import { CalledCommand } from '../support/command';
import { OWNER, PASSWORD, useSite } from '../support/site';
import { turnOnTwoFactor } from '../support/two-factor';

const site = useSite();
const ROUTE = '/api/account/two-factor';

const post = (route: string, body: object) => site.guest.post(`/api/auth/${route}`).send(body);
const signIn = (email: string, code?: string, password = PASSWORD) =>
  post('sign-in', { email, password, code });
const outcome = async (request) => {
  const { status, body } = await request;
  return status < 300 ? 'ok' : `${status} ${body.code}`;
};
const isSignedIn = async (client) => (await client.get('/api/auth/session')).body.user !== null;
const subjects = async (email: string) => (await site.mailbox(email)).map((it) => it.subject);

async function guarded() {
  const member = await site.member();
  return { ...member, ...(await turnOnTwoFactor(site, member.client)) };
}

async function resetToken(email: string) {
  await post('forgot-password', { email }).expect(204);
  const mails = await site.mailbox(email);
  return /#reset=([\w-]+)/.exec(mails.map(({ text }) => text).join())![1];
}

it('is on only once a code confirms it, which signs out other devices', async () => {
  const { email, client } = await site.member();
  expect(await outcome(client.post(ROUTE).send({ password: 'no' }))).toBe('403 wrong_password');
  const { body } = await client.post(ROUTE).send({ password: PASSWORD }).expect(200);
  expect(body.uri).toMatch(new RegExp(`^otpauth://totp/Drillbook:.*secret=${body.secret}`));
  const confirm = (code: string) => client.post(`${ROUTE}/confirm`).send({ code });
  expect(await outcome(confirm(codeAt(body.secret, 0)))).toBe('403 wrong_code');
  const other = await site.signIn(email);

  const code = codeAt(body.secret, site.clock.now().getTime());
  expect(new Set((await confirm(code).expect(200)).body.recoveryCodes).size).toBe(10);
  expect([await isSignedIn(client), await isSignedIn(other)]).toEqual([true, false]);
  expect(await outcome(signIn(email, code))).toBe('401 invalid_code');
  expect(await outcome(client.post(ROUTE).send({ password: PASSWORD }))).toBe('409 two_factor_on');
  expect(await subjects(email)).toEqual([expect.stringContaining('was turned on')]);
});

it('is asked for only after the right password, and starts no sign-in without it', async () => {
  const { email, nextCode } = await guarded();
  const code = nextCode();
  expect(await outcome(signIn(email, code, 'wrong'))).toBe('401 invalid_credentials');
  const { body, headers } = await signIn(email).expect(401);
  expect([body.code, headers['set-cookie']]).toEqual(['code_required', undefined]);
  expect(await outcome(signIn(email, ' '))).toBe('401 code_required');
  await signIn(email, ` ${code.slice(0, 3)} ${code.slice(3)} `).expect(200);
});

it('allows a clock that is one step out, and no more', async () => {
  const { email, code, nextCode } = await guarded();
  site.clock.advance(5 * MINUTE);
  nextCode();
  const statuses = [];
  for (const steps of [-2, 2, -1, 1, 0]) statuses.push((await signIn(email, code(steps))).status);
  expect(statuses).toEqual([401, 401, 200, 200, 401]);
});

it('takes a code of either kind once, also from several requests at once', async () => {
  const { email, client, nextCode, recoveryCodes } = await guarded();
  for (const code of [nextCode(), recoveryCodes[3].toUpperCase().replaceAll('-', ' ')]) {
    const answers = await Promise.all([1, 2, 3].map(() => outcome(signIn(email, code))));
    expect(answers.toSorted()).toEqual(['401 invalid_code', '401 invalid_code', 'ok']);
  }
  expect((await client.get(ROUTE)).body.recoveryCodesLeft).toBe(9);
});

it('keeps a reset link, the password and the sign-ins until the code is right', async () => {
  const { email, client, code, nextCode } = await guarded();
  const token = await resetToken(email);
  const mails = await site.mailbox(email);
  const reset = (given?: string) =>
    post('reset-password', { token, password: 'a new one', code: given });

  expect(await outcome(reset())).toBe('401 code_required');
  expect(await outcome(reset(code(9)))).toBe('401 invalid_code');
  expect(await outcome(signIn(email, undefined, 'a new one'))).toBe('401 invalid_credentials');
  expect(await isSignedIn(client)).toBe(true);
  expect(await site.mailbox(email)).toHaveLength(mails.length);

  await reset(nextCode()).expect(200);
  expect(await outcome(signIn(email, undefined, 'a new one'))).toBe('401 code_required');
});

it('is asked for by a set-up link that names a member’s address', async () => {
  const { email, client, nextCode } = await guarded();
  await site.sql(`update users set role = 'member'`);
  const config = site.app.get(Config);
  const noFirstAdmin = jest.replaceProperty(config, 'firstAdmin', undefined);
  const [, token] = (await site.app.get(Admins).ensureFirst())!.split('#token=');
  noFirstAdmin.restore();

  const form = { token, email, password: 'a new one', fullName: 'Owner' };
  expect(await outcome(post('setup', form))).toBe('401 code_required');
  expect((await client.get('/api/auth/session')).body.user.role).toBe('member');
  await post('setup', { ...form, code: nextCode() }).expect(200);
  await site.sql(`update users set role = 'admin' where email = $1`, [OWNER.email]);
});

it('replaces recovery codes for a code, or without one just after an answer was lost', async () => {
  const { email, client, nextCode, recoveryCodes } = await guarded();
  const renew = (code?: string) =>
    client.post(`${ROUTE}/recovery-codes`).send({ password: PASSWORD, code });
  await renew().expect(200);
  await signIn(email, recoveryCodes[0]).expect(401);
  site.clock.advance(15 * MINUTE);
  expect(await outcome(renew())).toBe('403 wrong_code');

  const { body } = await renew(nextCode()).expect(200);
  await client.post(`${ROUTE}/recovery-codes/saved`).expect(204);
  expect(await outcome(renew())).toBe('403 wrong_code');
  await signIn(email, body.recoveryCodes[0]).expect(200);
});

it('is turned off with the password and a code', async () => {
  const { email, client, code, recoveryCodes } = await guarded();
  const turnOff = (password: string, given: string) =>
    outcome(client.post(`${ROUTE}/disable`).send({ password, code: given }));
  expect(await turnOff('wrong', recoveryCodes[0])).toBe('403 wrong_password');
  expect(await turnOff(PASSWORD, code(9))).toBe('403 wrong_code');
  expect(await turnOff(PASSWORD, recoveryCodes[0])).toBe('ok');
  await signIn(email).expect(200);
  expect(await subjects(email)).toContainEqual(expect.stringContaining('was turned off'));
});

it('keeps the secret and the codes out of exports, logs, mail and every other table', async () => {
  const { id, email, client, secret, recoveryCodes } = await guarded();
  const exported = (await client.get('/api/account/export')).body;
  expect(exported.twoFactor).toEqual({ since: expect.any(String), recoveryCodesLeft: 10 });
  const seen = JSON.stringify([
    exported,
    await site.mailbox(email),
    site.logged,
    (await site.admin.get(`/api/admin/users/${id}/two-factor`)).body,
    await site.sql('select * from write_receipts'),
    await site.sql('select data from pgboss.job'),
    await site.sql('select recovery_hashes from second_factors'),
  ]);
  for (const text of [secret, ...recoveryCodes, recoveryCodes[0].replaceAll('-', '')])
    expect(seen).not.toContain(text);
});

it('is removed by an admin, for a member who has lost phone and codes', async () => {
  const { id, email, client } = await guarded();
  await site.admin.delete(`/api/admin/users/${id}/two-factor`).expect(204);
  expect(await isSignedIn(client)).toBe(false);
  await signIn(email).expect(200);
  expect(await subjects(email)).toContainEqual(expect.stringContaining('was turned off'));
  expect(await site.sql('select action from audit_log where member_id = $1', [id])).toEqual([
    { action: 'Turned off two-step sign-in' },
  ]);
});

it('is removed by `admin create`, which says so', async () => {
  const { email, client } = await guarded();
  const { code, output } = await new CalledCommand(['admin', 'create', email], site.env).ended;
  expect([code, output]).toEqual([0, expect.stringContaining('Two-step sign-in was turned off')]);
  await signIn(email).expect(200);
  expect(await isSignedIn(client)).toBe(false);
});

it('can be required of admins, by one who has it', async () => {
  const [first, second] = [await site.adminMember(), await site.adminMember()];
  const { id: draft } = await site.addDrill({ published: false });
  const demand = (requireAdminTwoFactor: boolean) =>
    first.client.patch('/api/admin/settings').send({ requireAdminTwoFactor });
  const powers = async ({ client }) => [
    await outcome(client.get('/api/admin/settings')),
    await outcome(client.get(`/api/drills/${draft}`)),
  ];
  expect(await outcome(demand(true))).toBe('400 validation_failed');
  expect(await powers(second)).toEqual(['ok', 'ok']);

  await turnOnTwoFactor(site, first.client);
  await demand(true).expect(200);
  await first.client.post('/api/admin/settings/reset').expect(200);
  await first.client.delete(`/api/admin/users/${first.id}/two-factor`).expect(403);
  expect(await powers(second)).toEqual(['403 two_factor_required', '404 not_found']);
  expect((await second.client.get(ROUTE)).body).toMatchObject({ enabled: false, required: true });
  const toldOfThemselves = [
    (await second.client.get('/api/auth/session')).body.user,
    (await second.client.post('/api/auth/refresh')).body.user,
    (await second.client.patch('/api/account/profile').send({ fullName: 'Second' })).body,
    (await second.client.put('/api/account/units').send({ units: 'yards' })).body,
    (await signIn(second.email)).body.user,
  ];
  for (const user of toldOfThemselves)
    expect(user).toMatchObject({ role: 'member', owesSecondFactor: true });
  expect((await first.client.get(`/api/admin/users/${second.id}`)).body.role).toBe('admin');

  const { nextCode } = await turnOnTwoFactor(site, second.client);
  expect(await powers(second)).toEqual(['ok', 'ok']);
  await second.client.post(`${ROUTE}/disable`).send({ password: PASSWORD, code: nextCode() });
  expect(await powers(second)).toEqual(['403 two_factor_required', '404 not_found']);
  await demand(false).expect(200);
});

it('lists a member’s devices, and signs out one of their own at once', async () => {
  const [{ email, client }, stranger] = [await site.member(), await site.member()];
  const agents = [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1',
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0',
  ];
  const [phone, desktop] = [site.browser(), site.browser()];
  for (const [at, browser] of [phone, desktop].entries()) {
    const body = { email, password: PASSWORD };
    await browser.post('/api/auth/sign-in').set('User-Agent', agents[at]).send(body);
  }
  site.clock.advance(DAY);
  await isSignedIn(phone);

  const { items } = (await client.get('/api/account/devices')).body;
  const daysUsed = (it) =>
    Math.round((Date.parse(it.lastUsedAt) - Date.parse(it.signedInAt)) / DAY);
  expect(items.map((it) => [it.name, it.isCurrent, daysUsed(it)])).toEqual([
    [null, true, 1],
    ['Safari on iPhone', false, 1],
    ['Firefox on Windows', false, 0],
  ]);
  await stranger.client.delete(`/api/account/devices/${items[2].id}`).expect(204);
  await client.delete(`/api/account/devices/${items[1].id}`).expect(204);
  expect([await isSignedIn(phone), await isSignedIn(desktop)]).toEqual([false, true]);
});

it('lists only the latest of a program’s many sign-ins, and counts them all', async () => {
  const { id, client } = await site.member();
  await site.sql(
    `insert into sessions (id, user_id, refresh_hash, created_at, expires_at)
     select gen_random_uuid(), user_id, n::text, created_at, expires_at
     from sessions, generate_series(1, 60) n where user_id = $1`,
    [id],
  );
  const { items, total } = (await client.get('/api/account/devices')).body;
  expect([items.length, items[0].isCurrent, total]).toEqual([50, true, 61]);
});

it('makes wrong codes wait ever longer, through a restart, but not a recovery code', async () => {
  const { email, code, nextCode, recoveryCodes } = await guarded();
  await site.restart({ RATE_LIMIT: undefined });
  await Promise.all(Array.from({ length: 10 }, () => signIn(email, code(9)).expect(401)));
  site.clock.advance(11 * MINUTE);
  await signIn(email, code(9)).expect(401);
  await site.restart();

  const { body, headers } = await signIn(email, nextCode()).expect(429);
  expect(Math.ceil(Number(headers['retry-after']) / 60)).toBe(20);
  expect(body.detail).toMatch(/Try again in 20 minutes, or use a recovery code/);
  expect(await outcome(signIn(email, code(), 'wrong'))).toBe('401 invalid_credentials');
  await signIn(email, recoveryCodes[0]).expect(200);
  await signIn(email, code()).expect(200);
});

it('counts recovery codes by account across routes, and apart for a reset link', async () => {
  await site.restart({ RATE_LIMIT: undefined });
  const { email, client, recoveryCodes } = await guarded();
  const guess = (route: string) =>
    client.post(`${ROUTE}/${route}`).send({ password: PASSWORD, code: 'a guess' }).expect(403);
  for (let round = 0; round < 5; round += 1)
    await Promise.all([guess('disable'), guess('recovery-codes')]);

  const { body, headers } = await signIn(email, recoveryCodes[0]).expect(429);
  expect(body.detail).toMatch(/recovery code. Try again in 10 minutes/);
  expect(Number(headers['retry-after'])).toBeGreaterThan(500);
  const form = { token: await resetToken(email), password: PASSWORD, code: recoveryCodes[0] };
  await post('reset-password', form).expect(200);
  site.clock.advance(10 * MINUTE);
  await signIn(email, recoveryCodes[1]).expect(200);
});
