import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Imports } from '../../src/modules/imports';
import {
  type Dialect,
  DIALECTS,
  exported,
  fixture,
  hostedUser,
  importSteps,
  JOINED,
  OLD_HASH,
  OLD_PASSWORD,
  problemsOf,
} from '../support/hosted';
import { OWNER, PASSWORD, useSite } from '../support/site';
import { tokenIn } from '../support/smtp';

const site = useSite();
const { send, moveIn, signIn, userRow } = importSteps(site);
const like = expect.stringMatching;
const FAR = new Date('2099-01-01T00:00:00Z');

const admin = async (path) => (await site.admin.get(`/api/admin/${path}`).expect(200)).body;
const membershipOf = async (user) =>
  (await admin(`users/${(await userRow(user)).id}/membership`)).membership;
const paying = ({ id, email }) => ({ user_id: id, email, subscribed: true, subscription_end: FAR });

async function followLink(email, route, fields = {}) {
  const token = tokenIn((await site.mailbox(email))[0]);
  await site.guest
    .post(`/api/auth/${route}`)
    .send({ token, ...fields })
    .expect(200);
}

async function resetPassword(email) {
  await site.guest.post('/api/auth/forgot-password').send({ email }).expect(204);
  await followLink(email, 'reset-password', { password: PASSWORD });
}

describe('the sample files', () => {
  const member = (number) => ({ email: `member${number}@example.com` });

  test('users: three are imported with their names and dates, and the deleted one is skipped', async () => {
    const report = await moveIn('users', fixture('users.csv'));
    expect(report).toMatchObject({ created: 3, skipped: 1 });
    expect(problemsOf(report)).toEqual(['5 warning: Skipped: the account was deleted.']);
    const rows = await Promise.all([1, 2, 3, 4].map((number) => userRow(member(number))));
    expect(rows.map((it) => it?.full_name)).toEqual(['Member One', 'Member Two', '', undefined]);
    expect(rows[0]).toMatchObject({ created_at: new Date(JOINED), password_hash: OLD_HASH });
  });

  test('subscribers: member 1 is Pro until 2099, and is not linked to the sandbox', async () => {
    const report = await moveIn('subscribers', fixture('subscribers_rows.csv'));
    expect(report).toMatchObject({ created: 1, unchanged: 2, problems: [] });
    expect(report.members).toEqual({
      gainsPro: [{ ...member(1), until: FAR.toISOString() }],
      losesPro: [member(2)],
      notLinked: [1, 2].map((it) => ({ ...member(it), reason: like(/Stripe is not set up/) })),
    });
    expect(await membershipOf(member(1))).toMatchObject({
      tier: 'pro',
      source: 'import',
      subscriptionTier: 'Basic',
      subscriptionEnd: FAR.toISOString(),
      canManageBilling: false,
    });
    for (const it of [2, 3]) expect((await membershipOf(member(it))).tier).toBe('free');
    expect(await site.sql('select * from billing_accounts')).toEqual([]);
  });

  test('download events: all count, and the drill gets its two once it is here', async () => {
    const file = fixture('download_events_rows.csv');
    const early = await moveIn('download-events', file);
    expect(early.created).toBe(3);
    expect(problemsOf(early)).toEqual([like(/3 events .*"press-the-pivot".*drills first/)]);

    await site.addDrill({ id: 'press-the-pivot', published: true });
    expect(await moveIn('download-events', file)).toMatchObject({ updated: 2, unchanged: 1 });
    expect((await admin('analytics/drills')).items[0]).toMatchObject({
      id: 'press-the-pivot',
      total: 2,
      proDownloads: 2,
    });
    expect(await site.sql('select by_free from download_totals where drill_uid is null')).toEqual([
      { by_free: 1 },
    ]);
    expect((await site.sql('select * from download_events order by id'))[2]).toMatchObject({
      id: '10000000-0000-4000-8000-000000000003',
      drill_uid: null,
      user_tier: 'free',
      downloaded_at: new Date(JOINED),
    });
  });

  test('no mail has been sent', async () => {
    await site.runSchedule();
    expect(await site.sql('select * from mail_log')).toEqual([]);
  });

  test('old passwords work in any case of the address, even twice at once, and become argon2', async () => {
    await signIn(member(1).email, 'not the password').expect(401);
    expect((await userRow(member(1))).password_hash).toBe(OLD_HASH);
    await Promise.all(
      ['MEMBER1@example.COM', member(1).email, member(3).email].map((it) => signIn(it).expect(200)),
    );
    for (const it of [1, 3]) expect((await userRow(member(it))).password_hash).toMatch(/^\$argon2/);
    expect(await moveIn('users', fixture('users.csv'))).toMatchObject({ unchanged: 3 });
    await signIn(member(4).email).expect(401);
  });

  test('member 2 gets in by a password reset, and is no new member to the admins', async () => {
    await signIn(member(2).email).expect(401);
    await resetPassword(member(2).email);
    await signIn(member(2).email, PASSWORD).expect(200);
    expect(await site.mailbox(OWNER.email)).toEqual([]);
  });
});

test.each(Object.keys(DIALECTS) as Dialect[])('all four files of the %s', async (dialect) => {
  const [coach, lapsed] = [
    hostedUser({ raw_user_meta_data: { full_name: 'Zoë "Z", Jr.', name: 'z' }, deleted_at: null }),
    hostedUser({ encrypted_password: null, banned_until: new Date(JOINED) }),
  ];
  const files = {
    users: [coach, lapsed],
    roles: [
      { id: randomUUID(), user_id: coach.id, role: 'admin' },
      { id: randomUUID(), user_id: lapsed.id, role: 'user' },
    ],
    subscribers: [
      { id: randomUUID(), ...paying(coach), subscription_tier: 'Premium' },
      { id: randomUUID(), user_id: null, email: lapsed.email, subscribed: false },
    ],
    'download-events': [coach.id, null].map((id) => ({
      id: randomUUID(),
      drill_id: 'passing-triangle',
      user_id: id,
      downloaded_at: new Date(JOINED),
      user_tier: 'pro',
    })),
  };
  for (const [kind, rows] of Object.entries(files))
    expect((await moveIn(kind, exported(rows, dialect))).skipped).toBe(0);

  const row = await userRow(coach);
  expect(row).toMatchObject({ full_name: 'Zoë "Z", Jr.', role: 'admin' });
  expect(await userRow(lapsed)).toMatchObject({ role: 'member', password_hash: null });
  expect(await membershipOf(coach)).toMatchObject({ tier: 'pro', subscriptionTier: 'Premium' });
  expect((await membershipOf(lapsed)).tier).toBe('free');
  expect(await site.sql('select id from download_events where user_id = $1', [row.id])).toEqual([
    { id: files['download-events'][0].id },
  ]);
  await site.sql(`update users set role = 'member' where id = $1`, [row.id]);
});

describe('users', () => {
  test('each row that is left out, or loses its password, is told why', async () => {
    const first = hostedUser({ encrypted_password: OLD_HASH.replace('2a', '2y') });
    const cases: [object, RegExp, boolean][] = [
      [{ email: null }, /warning: Skipped: .* no email address/, false],
      [{ banned_until: FAR }, /warning: Skipped: .* banned/, false],
      [{ banned_until: 'infinity' }, /warning: Skipped: .* banned/, false],
      [{ deleted_at: FAR, email: 'scrambled' }, /warning: Skipped: .* deleted/, false],
      [{ email: 'two@example.com, one@example.com' }, /error: .* not an email address/, false],
      [{ created_at: '08/09/2025' }, /error: .* year first/, false],
      [{ email: first.email.toUpperCase() }, /Skipped: row 2 has the same address/, false],
      [{ id: first.id }, /error: Row 2 has the same id/, false],
      [{ encrypted_password: '$fbscrypt$v=1$x' }, /warning: .* not a bcrypt hash/, true],
      [{ encrypted_password: OLD_HASH.replace('$10$', '$31$') }, /warning: .* cost of 31/, true],
    ];
    const rows = cases.map(([fields]) => hostedUser(fields));
    const report = await moveIn('users', [first, ...rows]);
    expect(problemsOf(report)).toEqual(cases.map(([, message]) => like(message)));
    expect(report).toMatchObject({ created: 3, skipped: 8 });
    for (const row of rows.filter((_, index) => cases[index][2]))
      expect((await userRow(row)).password_hash).toBeNull();
    await signIn(first.email).expect(200);
  });

  test('the plain user list works, and a full export later adds the passwords', async () => {
    const user = hostedUser();
    const { id, email, created_at } = user;
    await moveIn('users', [{ user_id: id, email, display_name: 'Listed', created_at }]);
    expect(await userRow(user)).toMatchObject({ full_name: 'Listed', created_at });
    expect((await send('subscribers', [paying(user)])).created).toBe(1);
    await signIn(email).expect(401);
    expect((await moveIn('users', [user])).updated).toBe(1);
    await signIn(email).expect(200);
  });

  test('an unconfirmed account confirms before it signs in, by a link that it asks for', async () => {
    const user = hostedUser({ email_confirmed_at: null });
    await moveIn('users', [user]);
    expect((await signIn(user.email).expect(403)).body.code).toBe('email_not_verified');
    const form = { email: user.email, password: OLD_PASSWORD };
    await site.guest.post('/api/auth/resend-verification').send(form).expect(204);
    await followLink(user.email, 'verify-email');
    expect((await userRow(user)).password_hash).toMatch(/^\$argon2/);
    await signIn(user.email).expect(200);
    expect(await site.mailbox(OWNER.email)).toEqual([]);
  });

  test('a sheet that says yes or no to "Verified" is believed', async () => {
    const rows = ['yes', 'no'].map((Verified) => ({ email: hostedUser().email, Verified }));
    await send('users', rows);
    expect((await userRow(rows[0])).email_verified_at).not.toBeNull();
    expect((await userRow(rows[1])).email_verified_at).toBeNull();
  });

  test('an account that was confirmed between two exports is confirmed by the second', async () => {
    const user = hostedUser();
    await send('users', [{ ...user, email_confirmed_at: null }]);
    expect((await moveIn('users', [user])).updated).toBe(1);
    await signIn(user.email).expect(200);
  });

  test('a verified account keeps its password and name, and is found by its hosted id', async () => {
    const member = await site.member();
    const user = hostedUser({ email: member.email, raw_user_meta_data: { name: 'Old' } });
    expect((await moveIn('users', [user])).updated).toBe(1);
    await signIn(member.email).expect(401);
    await signIn(member.email, PASSWORD).expect(200);
    expect(await userRow(user)).toMatchObject({
      full_name: 'Test Member',
      created_at: new Date(JOINED),
    });
    await send('subscribers', [{ user_id: user.id, subscribed: true, subscription_end: FAR }]);
    expect((await member.client.get('/api/membership')).body.tier).toBe('pro');
  });

  test('an unconfirmed hosted account gives no password to the owner of its address', async () => {
    const user = hostedUser();
    await send('users', [{ ...user, encrypted_password: null }]);
    await send('users', [{ ...user, email_confirmed_at: null }]);
    await signIn(user.email).expect(401);
  });

  test('a member who has changed their address here is not imported again', async () => {
    const user = hostedUser();
    await send('users', [user]);
    await site.sql(`update users set email = 'new.' || email where email = $1`, [user.email]);
    expect(problemsOf(await moveIn('users', [user]))).toEqual([like(/under another address/)]);
    expect(await userRow(user)).toBeUndefined();
  });

  test.each([true, false])(
    'an unverified account here gets nothing until it confirms (verification required: %s)',
    async (requireEmailVerification) => {
      const user = hostedUser();
      await site.setSettings({ requireEmailVerification });
      const form = { email: user.email, password: 'by a stranger', fullName: 'Stranger' };
      expect((await site.guest.post('/api/auth/sign-up').send(form)).ok).toBe(true);
      await site.setSettings({ requireEmailVerification: true });
      expect(problemsOf(await moveIn('users', [user]))).toEqual([like(/has not confirmed/)]);

      const files = { roles: [{ user_id: user.id, role: 'admin' }], subscribers: [paying(user)] };
      for (const [kind, rows] of Object.entries(files))
        expect(problemsOf(await send(kind, rows))).toContainEqual(like(/error: .* again once/));
      expect(await userRow(user)).toMatchObject({ role: 'member', email_verified_at: null });
      expect((await membershipOf(user)).tier).toBe('free');

      await resetPassword(user.email);
      for (const [kind, rows] of Object.entries(files))
        expect((await send(kind, rows)).created).toBe(1);
      expect((await userRow(user)).role).toBe('admin');
      expect((await membershipOf(user)).tier).toBe('pro');
      await signIn(user.email, form.password).expect(401);
    },
  );

  test('an export holds what was imported, and no import brings back a deleted member', async () => {
    const user = hostedUser();
    await send('users', [user]);
    await send('subscribers', [paying(user)]);
    const { id } = await userRow(user);
    const client = await site.signIn(user.email, OLD_PASSWORD);
    expect((await client.get('/api/account/export').expect(200)).body).toMatchObject({
      hostedAccountIds: [user.id],
      importedPeriod: { endsAt: FAR.toISOString() },
    });
    await client.post('/api/account/delete').send({ password: OLD_PASSWORD }).expect(204);
    expect(await site.sql('select from imported_periods where user_id = $1', [id])).toEqual([]);
    expect(problemsOf(await moveIn('users', [user]))).toEqual([like(/has been deleted here/)]);
    expect(await userRow(user)).toBeUndefined();
  });
});

test('without Stripe an older price can’t be named, and paid time imports all the same', async () => {
  const member = await site.member();
  const path = join(site.env.DATA_DIR!, 'subscribers.csv');
  await writeFile(path, exported([{ ...paying(member), subscription_tier: 'Basic' }]));
  const options = { dryRun: false, prices: ['price_old'], actorId: null };
  const report = await site.app.get(Imports).run('subscribers', path, options);
  expect(problemsOf(report)).toEqual([like(/could not be checked/)]);
  expect((await membershipOf(member)).tier).toBe('pro');
});

test('roles: only admin is one, nobody loses it, and a stranger is reported', async () => {
  const report = await moveIn('roles', [
    { email: OWNER.email, role: 'user' },
    { email: (await site.member()).email, role: 'moderator' },
    { user_id: randomUUID(), role: 'admin' },
  ]);
  expect(problemsOf(report)).toEqual([like(/"moderator" is no role/), like(/users first/)]);
  expect((await userRow(OWNER)).role).toBe('admin');
});

describe('download events', () => {
  const event = (fields = {}) => ({
    id: randomUUID(),
    drill_id: 'passing-triangle',
    downloaded_at: new Date(Date.now() - 60_000),
    user_tier: 'free',
    ...fields,
  });

  test('join their member when they arrive, and use none of the free limit', async () => {
    const user = hostedUser();
    const rows = [event({ user_id: user.id })];
    expect(problemsOf(await send('download-events', rows))).toEqual([like(/users first/)]);
    await send('users', [user]);
    expect((await moveIn('download-events', rows)).updated).toBe(1);
    const client = await site.signIn(user.email, OLD_PASSWORD);
    expect((await client.get('/api/account/export')).body.downloads).toHaveLength(1);
    const { body } = await client.get('/api/downloads/allowance').expect(200);
    expect(body).toMatchObject({ limit: 10, remaining: 10 });
  });

  test('cross batches, with any kind of id, and only the faulty rows are refused', async () => {
    const serial = Array.from({ length: 2100 }, (_, index) => event({ id: index }));
    const faulty = [{ user_tier: 'gold' }, { downloaded_at: FAR }, { id: null }].map(event);
    const report = await moveIn('download-events', [serial[0], ...serial, ...faulty]);
    expect(report).toMatchObject({ created: 2100, unchanged: 1, skipped: 3 });
    expect(problemsOf(report)).toEqual([like(/"gold"/), like(/future/), like(/no id/)]);
    const [{ rolledUp, counted }] = await site.sql(
      `select sum(by_pro + by_free)::int as "rolledUp", (select count(*)::int from download_events) as counted
       from download_totals`,
    );
    expect(rolledUp).toBe(counted);
  });
});
