// Each instance remembers who holds a sign-in and what they may open. It must never be wrong for long.
import { randomUUID } from 'node:crypto';
import type { Client } from 'pg';
import { DAY, MINUTE, SECOND } from '../../src/kernel/clock';
import { Viewers } from '../../src/modules/access';
import { AccessTokenStrategy } from '../../src/modules/access/access-token.strategy';
import { SignIns } from '../../src/modules/identity';
import { Database } from '../../src/platform/database/database';
import { connectTo } from '../../src/platform/database/with-client';
import { importSteps } from '../support/hosted';
import { PASSWORD } from '../support/site';
import { tokenIn } from '../support/smtp';
import { useBillingSite } from '../support/stripe';

const { site, stripe, settled, shopper, subscriber, syncAll } = useBillingSite();
const { moveIn } = importSteps(site);

let proDrill: string;

beforeAll(async () => {
  proDrill = (await site.addDrill({ isPro: true, steps: ['Only for Pro.'] })).id;
});
afterEach(() => jest.restoreAllMocks());

const fromNow = (milliseconds: number) => new Date(site.clock.now().getTime() + milliseconds);
const adminOn = (method: string, { id }, path = '', body = {}) =>
  site.admin[method](`/api/admin/users/${id}${path}`)
    .send(body)
    .expect(({ ok }) => expect(ok).toBe(true));

/** Keeps what the site has read from growing old, so that only its own writes make it read again. */
const stopAgeing = () => jest.spyOn(performance, 'now').mockReturnValue(performance.now());

/** Adds `seenAs`, which asks with an access token of the member's and with no cookie to renew it. */
async function watched(member) {
  const { accessToken } = (await member.client.post('/api/auth/refresh').expect(200)).body;
  const device = site.browser().auth(accessToken, { type: 'bearer' });
  async function seenAs() {
    const { body } = await device.get(`/api/drills/${proDrill}`).expect(200);
    // Last, because opening a locked drill is a write, after which the site would read again anyway.
    const { status } = await device.get('/api/favorites/ids');
    if (status === 401) return 'guest';
    return 'pdf' in body ? 'admin' : body.locked ? 'free' : 'pro';
  }
  return { ...member, device, seenAs };
}

/** Fails only if a request that began a second after the change is stale, however slow requests are. */
async function seenWithinASecondAs(member, expected: string) {
  const inASecond = performance.now() + SECOND;
  const later = jest.spyOn(performance, 'now').mockReturnValue(inASecond);
  expect(await member.seenAs()).toBe(expected);
  later.mockRestore();
}

async function imported(endsIn = 20 * DAY, member?) {
  member ??= await site.member();
  const row = { email: member.email, subscribed: true, subscription_end: fromNow(endsIn) };
  await moveIn('subscribers', [row]);
  return member;
}

async function onUnnamedPrice() {
  const [member, priceId] = [await subscriber(), `price_${randomUUID()}`];
  stripe.sandbox.addPrice({ id: priceId, amount: 799, currency: 'usd', interval: 'month' });
  await stripe.sandbox.changePrice(member.subscriptionId, priceId);
  await settled();
  return { ...member, priceId };
}

/** Each makes a member, and says what the site takes them for. */
const MEMBERS = {
  free: [() => site.member(), 'free'],
  admin: [() => site.adminMember(), 'admin'],
  gifted: [() => site.proMember(), 'pro'],
  imported: [() => imported(), 'pro'],
  shopper: [() => shopper(), 'free'],
  subscriber: [() => subscriber(), 'pro'],
  onUnnamedPrice: [onUnnamedPrice, 'free'],
} as const;

async function remembered(kind: keyof typeof MEMBERS) {
  const [make, seen] = MEMBERS[kind];
  const member = await watched(await make());
  await settled();
  expect(await member.seenAs()).toBe(seen);
  return member;
}

async function resetPassword({ email }) {
  await site.guest.post('/api/auth/forgot-password').send({ email }).expect(204);
  const form = { token: tokenIn((await site.mailbox(email))[0]), password: 'another password' };
  await site.guest.post('/api/auth/reset-password').send(form).expect(200);
}

async function changePassword({ email }) {
  const form = { currentPassword: PASSWORD, newPassword: 'another password' };
  await (await site.signIn(email)).post('/api/auth/change-password').send(form).expect(204);
}

async function endUnheard({ subscriptionId }) {
  stripe.hold();
  await stripe.sandbox.end(subscriptionId);
  await syncAll();
}

it.each<[string, keyof typeof MEMBERS, string, (member) => unknown]>([
  ['signing out', 'free', 'guest', (it) => it.client.post('/api/auth/sign-out')],
  [
    'signing out everywhere',
    'free',
    'guest',
    async (it) => (await site.signIn(it.email)).post('/api/auth/sign-out-everywhere'),
  ],
  ['a new password', 'free', 'guest', changePassword],
  ['a reset password', 'free', 'guest', resetPassword],
  [
    'deleting their account',
    'gifted',
    'guest',
    (it) => it.client.post('/api/account/delete').send({ password: PASSWORD }),
  ],
  ['being deleted', 'free', 'guest', (it) => adminOn('delete', it)],
  ['a promotion', 'free', 'admin', (it) => adminOn('put', it, '/role', { role: 'admin' })],
  ['a demotion', 'admin', 'free', (it) => adminOn('put', it, '/role', { role: 'member' })],
  ['an imported role', 'free', 'admin', ({ email }) => moveIn('roles', [{ email, role: 'admin' }])],
  ['a gift', 'free', 'pro', (it) => adminOn('put', it, '/gift')],
  ['a withdrawn gift', 'gifted', 'free', (it) => adminOn('delete', it, '/gift')],
  ['imported paid time', 'free', 'pro', (it) => imported(DAY, it)],
  ['the end of imported time', 'imported', 'free', (it) => adminOn('post', it, '/end-pro')],
  ['a payment', 'shopper', 'pro', (it) => stripe.sandbox.pay(it.checkoutId)],
  ['a cancellation', 'subscriber', 'free', (it) => stripe.sandbox.end(it.subscriptionId)],
  ['a dispute', 'subscriber', 'free', (it) => stripe.sandbox.dispute(it.subscriptionId)],
  ['an end that only a sync finds', 'subscriber', 'free', endUnheard],
  ['an admin ending Pro', 'subscriber', 'free', (it) => adminOn('post', it, '/end-pro')],
  [
    'naming their price',
    'onUnnamedPrice',
    'pro',
    ({ priceId }) => site.admin.post('/api/admin/prices').send({ id: priceId }),
  ],
])('%s turns %s into %s at once', async (_, kind, after, change) => {
  stopAgeing();
  const member = await remembered(kind);
  await change(member);
  await settled();
  expect(await member.seenAs()).toBe(after);
});

describe('a change that is made elsewhere', () => {
  /** A connection that the site knows nothing of, as another instance's or a command's is. */
  let elsewhere: Client;
  beforeAll(async () => (elsewhere = await connectTo(site['database'].url)));
  afterAll(() => elsewhere.end());

  const PRICE = '(select price_id from subscriptions where user_id = $1)';

  it.each<[keyof typeof MEMBERS, string, string]>([
    ['free', 'guest', 'delete from sessions where user_id = $1'],
    ['free', 'guest', `update sessions set expires_at = '2000-01-01' where user_id = $1`],
    ['free', 'guest', 'update sessions set id = gen_random_uuid() where user_id = $1'],
    ['free', 'guest', 'delete from users where id = $1'],
    ['free', 'admin', `update users set role = 'admin' where id = $1`],
    ['admin', 'free', `update users set role = 'member' where id = $1`],
    ['free', 'pro', 'insert into gifts values ($1, now(), null)'],
    ['gifted', 'free', `update gifts set ends_at = '2000-01-01' where user_id = $1`],
    ['gifted', 'free', 'delete from gifts where user_id = $1'],
    ['gifted', 'free', 'truncate gifts'],
    ['free', 'pro', `insert into imported_periods values ($1, null, '2999-01-01', false)`],
    ['imported', 'free', 'update imported_periods set withdrawn = true where user_id = $1'],
    ['imported', 'free', 'delete from imported_periods where user_id = $1'],
    ['subscriber', 'free', `update subscriptions set status = 'unpaid' where user_id = $1`],
    ['subscriber', 'free', 'delete from subscriptions where user_id = $1'],
    ['onUnnamedPrice', 'pro', `insert into prices (id) values (${PRICE})`],
  ])('turns %s into %s within a second: %s', async (kind, after, statement) => {
    const member = await remembered(kind);
    await elsewhere.query(statement, statement.includes('$1') ? [member.id] : []);
    await seenWithinASecondAs(member, after);
  });

  // The embedded database has one transaction at a time.
  const onPostgres = process.env.TEST_DATABASE_URL ? it : it.skip;

  onPostgres('holds up no other, and shows when it is committed after a later one', async () => {
    const [first, second] = [await remembered('gifted'), await remembered('gifted')];
    await elsewhere.query('begin');
    try {
      await elsewhere.query('delete from gifts where user_id = $1', [first.id]);
      await adminOn('delete', second, '/gift');
      expect([await first.seenAs(), await second.seenAs()]).toEqual(['pro', 'free']);
    } finally {
      await elsewhere.query('commit');
    }
    await seenWithinASecondAs(first, 'free');
  });

  it('shows when an earlier one in its transaction was undone', async () => {
    const member = await remembered('gifted');
    const withdrawal = `delete from gifts where user_id = '${member.id}'`;
    await elsewhere.query(
      `begin; savepoint s; ${withdrawal}; rollback to s; ${withdrawal}; commit`,
    );
    await seenWithinASecondAs(member, 'free');
  });
});

it('does not go on trusting what it read just before a sign-out was committed', async () => {
  stopAgeing();
  const member = await watched(await site.member());
  const signIns = site.app.get(SignIns);
  const read = signIns.holder.bind(signIns);
  jest.spyOn(signIns, 'holder').mockImplementationOnce(async (session) => {
    const holder = await read(session);
    await member.client.post('/api/auth/sign-out').expect(204);
    // Another request, which makes the new revision the current one before the old answer arrives.
    await site.admin.get('/api/favorites/ids').expect(200);
    return holder;
  });
  await member.device.get('/api/favorites/ids').expect(200);
  expect(await member.seenAs()).toBe('guest');
});

it('checks a known token and reads its member only once, whatever else is written', async () => {
  stopAgeing();
  const [member, other] = [await remembered('gifted'), await remembered('free')];
  await member.device.get('/api/drills').expect(200);
  const { id } = await site.addDrill({ pdf: 'https://example.com/drill.pdf' });
  await other.device.post(`/api/drills/${id}/download`).expect(200);
  await other.device.put(`/api/favorites/${proDrill}`).expect(204);
  await other.device.patch('/api/account/profile').send({ fullName: 'Renamed' }).expect(200);
  await other.client.post('/api/auth/refresh').expect(200);
  await site.signIn(other.email);
  await settled();

  const verified = jest.spyOn(site.app.get(AccessTokenStrategy), 'validate');
  const statements = jest.spyOn(site.app.get(Database), 'queryPrepared');
  const names = () => statements.mock.calls.map(([name]) => name).sort();
  await member.device.get('/api/drills').expect(200);
  expect(names().filter((name) => !name.startsWith('revisions'))).toEqual([]);
  expect(verified).not.toHaveBeenCalled();

  // What a new sign-in costs, which also shows that these spies see what they should.
  const newcomer = await watched(await site.member());
  statements.mockClear();
  await newcomer.device.get('/api/drills').expect(200);
  // Two to know the member, and one to learn that they have no drills of their own.
  expect(names().filter((name) => !name.startsWith('revisions'))).toHaveLength(3);
  expect(names()).toContain('own-drills-stamp');
  expect(verified).toHaveBeenCalledTimes(1);
});

it("tells a rule what somebody else is entitled to, whether or not they're signed in", async () => {
  const members = [await site.member(), await site.proMember(), await site.adminMember()];
  for (const { client } of members) await client.post('/api/auth/sign-out').expect(204);
  const ids = [...members.map(({ id }) => id), randomUUID()];
  expect(await Promise.all(ids.map((id) => site.app.get(Viewers).entitlementOf(id)))).toEqual([
    { role: 'member', tier: 'free' },
    { role: 'member', tier: 'pro' },
    { role: 'admin', tier: 'free' },
    null,
  ]);
});

describe('with nothing written, the clock alone ends', () => {
  async function expectEnd(member, minutes: number, before: string, after: string) {
    stopAgeing();
    site.clock.advance((minutes - 1) * MINUTE);
    expect(await member.seenAs()).toBe(before);
    site.clock.advance(MINUTE + SECOND);
    expect(await member.seenAs()).toBe(after);
  }

  it('an access token', async () => {
    await expectEnd(await remembered('free'), 15, 'free', 'guest');
  });

  it.each<[keyof typeof MEMBERS, string, string, string]>([
    ['free', 'guest', 'sessions', 'expires_at'],
    ['gifted', 'free', 'gifts', 'ends_at'],
    ['imported', 'free', 'imported_periods', 'ends_at'],
    ['subscriber', 'free', 'subscriptions', 'cancel_at'],
  ])('a member being %s, who is then %s: %s.%s', async (kind, after, table, column) => {
    const member = await remembered(kind);
    const values = [member.id, fromNow(5 * MINUTE)];
    await site.sql(`update ${table} set ${column} = $2 where user_id = $1`, values);
    await expectEnd(member, 5, MEMBERS[kind][1], after);
  });
});
