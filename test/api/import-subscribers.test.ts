import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Stripe from 'stripe';
import { Imports } from '../../src/modules/imports';
import { SANDBOX_PRICES } from '../../src/modules/membership';
import { exported, importSteps, problemsOf } from '../support/hosted';
import { OWNER, PASSWORD } from '../support/site';
import { DAY, failing, isRead, SECRET_KEY, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe, membership, tierOf, mailOf, travel } = billing;
const { send, moveIn } = importSteps(site);
const like = expect.stringMatching;

beforeEach(billing.forgetMembers);

const inDays = (days) => new Date(site.clock.now().getTime() + days * DAY);
const overview = async () => (await site.admin.get('/api/admin/analytics/overview')).body;
const checkout = ({ client }) => client.post('/api/membership/checkout').send({});
const namePrice = (id) => site.admin.post('/api/admin/prices').send({ id });

const row = ({ email }, fields = {}) => ({
  email,
  subscribed: true,
  subscription_tier: 'Basic',
  subscription_end: inDays(20),
  ...fields,
});

/** A customer that the hosted version made, with a subscription for each set of options. */
async function customer(email: string | undefined, ...subscriptions: object[]) {
  const { port } = new URL(site.env.STRIPE_API_URL!);
  const sdk = new Stripe(SECRET_KEY, {
    host: '127.0.0.1',
    port,
    protocol: 'http',
    telemetry: false,
  });
  const { id } = await sdk.customers.create({ email });
  const ids: string[] = [];
  for (const options of subscriptions) ids.push((await stripe.sandbox.subscribe(id, options)).id);
  return { id, subscriptionId: ids[0] };
}

async function customerOf({ id }) {
  const sql = 'select customer_id from billing_accounts where user_id = $1';
  return (await site.sql(sql, [id]))[0]?.customer_id;
}

function olderPrice(id: string) {
  stripe.sandbox.addPrice({ id, amount: 799, currency: 'usd', interval: 'month' });
  return id;
}

describe('paid time', () => {
  test('counts as a subscriber at its tier’s estimate, and as the subscription once linked', async () => {
    const tiers = ['Basic', 'premium', 'Enterprise', 'Club'];
    const members = await Promise.all(tiers.map(() => site.member()));
    const rows = members.map((it, at) => row(it, { subscription_tier: tiers[at] }));
    expect(problemsOf(await moveIn('subscribers', rows))).toEqual([like(/^5 .* adds nothing/)]);
    await site.admin.put(`/api/admin/users/${members[0].id}/gift`).send({}).expect(200);
    const counts = { proMembers: 4, subscribers: 4 };
    expect(await overview()).toMatchObject({ ...counts, monthlyRevenue: 499 + 999 + 1999 });
    const { items } = (await site.admin.get(`/api/admin/users?q=${members[1].email}`)).body;
    expect(items).toMatchObject([{ source: 'import', subscriptionTier: 'Premium' }]);

    await customer(members[2].email, {});
    expect((await moveIn('subscribers', rows)).updated).toBe(1);
    expect(await overview()).toMatchObject({ ...counts, monthlyRevenue: 499 + 999 + 499 });

    await travel(21 * DAY);
    await site.runSchedule();
    expect(await overview()).toMatchObject({ proMembers: 2, subscribers: 1, monthlyRevenue: 499 });
    expect(await site.sql('select * from mail_log')).toEqual([]);
  });

  test('is lengthened by a later file, and never shortened', async () => {
    const member = await site.member();
    const [soon, later, latest] = [5, 20, 50].map(inDays);
    const twice = [later, soon].map((end) => row(member, { subscription_end: end }));
    expect(await send('subscribers', twice)).toMatchObject({ created: 1, skipped: 1 });
    for (const [fields, end] of [
      [{ subscription_end: soon }, later],
      [{ subscription_end: null }, later],
      [{ subscribed: false, subscription_end: null }, later],
      [{ subscription_end: latest }, latest],
    ] as const) {
      await send('subscribers', [row(member, fields)]);
      expect((await membership(member)).subscriptionEnd).toBe(end.toISOString());
    }
  });

  test('without an end lasts 31 days from the first import', async () => {
    const member = await site.member();
    const rows = [row(member, { subscription_end: null })];
    expect(problemsOf(await moveIn('subscribers', rows))).toEqual([like(/31 days/)]);
    await travel(30 * DAY);
    await send('subscribers', rows);
    expect(await tierOf(member)).toBe('pro');
    await travel(DAY);
    await send('subscribers', rows);
    expect(await tierOf(member)).toBe('free');
  });

  test('outlasts a subscription that ended before the move, and runs out without a mail', async () => {
    const member = await site.member();
    await stripe.sandbox.end((await customer(member.email, {})).subscriptionId);
    await moveIn('subscribers', [row(member)]);
    await member.client.post('/api/membership/refresh').expect(200);
    expect(await membership(member)).toMatchObject({ source: 'import', canManageBilling: true });
    await travel(21 * DAY);
    await site.runSchedule();
    expect(await tierOf(member)).toBe('free');
    expect(await mailOf(member)).toEqual([]);
  });

  test('is ended by End Pro, and the same file does not bring it back', async () => {
    const member = await site.member();
    const { id } = await customer(member.email, {});
    const rows = [row(member)];
    await send('subscribers', rows);
    await site.admin.post(`/api/admin/users/${member.id}/end-pro`).expect(200);
    await send('subscribers', rows);
    expect(await tierOf(member)).toBe('free');
    expect(billing.chargeable(id)).toEqual([]);
  });
});

describe('linking to Stripe', () => {
  test('by address ignores case, finds a customer on a later page, and keeps renewals and the portal', async () => {
    const [member, other] = [await site.member(), await site.member()];
    const { id, subscriptionId } = await customer(member.email.toUpperCase(), {});
    await Promise.all(Array.from({ length: 100 }, () => customer(undefined)));
    await stripe.sandbox.end((await customer(member.email, {})).subscriptionId);
    await customer(member.email);

    let pages = 0;
    stripe.intercept = ({ path }, _response, next) => {
      if (path === '/v1/customers') pages += 1;
      next();
    };
    const { members } = await send('subscribers', [row(member), row(other)], true);
    expect(pages).toBe(2);
    expect(members.notLinked).toEqual([{ email: other.email, reason: like(/no customer with/) }]);

    await moveIn('subscribers', [row(member)]);
    expect(await customerOf(member)).toBe(id);
    await member.client.post('/api/membership/portal').expect(200);
    const { items } = await stripe.sandbox.renew(subscriptionId);
    expect(await membership(member)).toMatchObject({
      source: 'subscription',
      subscriptionEnd: new Date(items.data[0].current_period_end * 1000).toISOString(),
    });
    await stripe.sandbox.end(subscriptionId);
    expect(await membership(member)).toMatchObject({ tier: 'pro', source: 'import' });
    expect([...(await mailOf(member)), ...(await mailOf(OWNER))]).toEqual([]);
  });

  test('by id goes before any address, and gives no customer to two members', async () => {
    const members = await Promise.all([1, 2, 3].map(() => site.member()));
    const [namesake, payer, lost] = members;
    const { id } = await customer(namesake.email, {});
    const report = await moveIn('subscribers', [
      row(namesake),
      row(payer, { stripe_customer_id: id, subscription_end: inDays(-40) }),
      row(lost, { stripe_customer_id: 'cus_unknown' }),
    ]);
    expect(report.members.notLinked).toEqual([
      { email: lost.email, reason: like(/no customer "cus_unknown"/) },
      { email: namesake.email, reason: like(/belongs to another member/) },
    ]);
    expect(await Promise.all(members.map(customerOf))).toEqual([undefined, id, undefined]);
    // The file's date was stale, and Stripe knows better.
    expect(report.members.losesPro).toEqual([]);
    expect(await tierOf(payer)).toBe('pro');
  });

  test('tells nobody of an overdue or double subscription, then or when it is paid', async () => {
    const [overdue, double] = [await site.member(), await site.member()];
    const { subscriptionId } = await customer(overdue.email, {});
    await stripe.sandbox.failRenewal(subscriptionId);
    await customer(double.email, {}, {});
    const report = await moveIn('subscribers', [row(overdue), row(double)]);
    expect(problemsOf(report)).toEqual([like(/^3 .* two live subscriptions/)]);
    expect(await membership(overdue)).toMatchObject({ tier: 'pro', paymentFailed: true });
    await billing.syncAll();
    await stripe.sandbox.payInvoice(subscriptionId);
    for (const it of [overdue, double, OWNER]) expect(await mailOf(it)).toEqual([]);
  });

  test.each([
    ['the customers', undefined],
    ['the subscriptions', isRead],
  ])(
    'when Stripe fails on %s, paid time imports and a later import links',
    async (_what, fails) => {
      const member = await site.member();
      const { id } = await customer(member.email, {});
      const rows = [row(member)];
      stripe.intercept = failing(500, fails);
      expect((await send('subscribers', rows)).members.notLinked).toEqual([
        { email: member.email, reason: like(/could not be reached/) },
      ]);
      expect(await tierOf(member)).toBe('pro');
      stripe.intercept = undefined;
      expect((await send('subscribers', rows)).updated).toBe(1);
      expect(await customerOf(member)).toBe(id);
    },
  );

  test('leaves the site answering while Stripe is slow', async () => {
    const member = await site.member();
    await customer(member.email, {});
    const delayed = stripe.delayNextRead();
    const importing = send('subscribers', [row(member)]);
    const { release } = await delayed;
    await site.admin.put(`/api/admin/users/${member.id}/gift`).send({}).expect(200);
    release();
    expect((await importing).created).toBe(1);
  });

  test('replaces a customer who only opened a checkout here, but not one who pays', async () => {
    const [shopper, subscriber] = [await billing.shopper(), await billing.subscriber()];
    const { id } = await customer(shopper.email, {});
    await customer(subscriber.email, {});
    const { members } = await moveIn('subscribers', [row(shopper), row(subscriber)]);
    expect(members.notLinked).toEqual([{ email: subscriber.email, reason: like(/Cancel one/) }]);
    expect(await customerOf(shopper)).toBe(id);
    expect(billing.chargeable(shopper.customerId)).toEqual([]);
    expect(await customerOf(subscriber)).toBe(subscriber.customerId);
  });
});

describe('older prices', () => {
  test('one that is not named is reported, and nobody on it subscribes again', async () => {
    const [member, priceId] = [await site.member(), olderPrice('price_of_2024')];
    const { id, subscriptionId } = await customer(member.email, { priceId });
    const report = await moveIn('subscribers', [row(member, { subscription_end: inDays(-1) })]);
    expect(problemsOf(report)).toEqual([like(/^file .*price_of_2024/), like(/^2 .*price_of_2024/)]);
    expect(report.members.losesPro).toEqual([{ email: member.email }]);
    expect(await membership(member)).toMatchObject({ tier: 'free', canManageBilling: true });
    expect((await checkout(member).expect(409)).body.code).toBe('subscription_unrecognised');
    await member.client.post('/api/account/delete').send({ password: PASSWORD }).expect(409);
    expect(billing.chargeable(id)).toEqual([subscriptionId]);

    const before = await overview();
    expect((await namePrice(priceId).expect(200)).body.items).toEqual([
      ...Object.values(SANDBOX_PRICES).map((it) =>
        expect.objectContaining({ id: it, configured: true }),
      ),
      { id: priceId, amount: 799, currency: 'usd', configured: false },
    ]);
    expect((await overview()).monthlyRevenue).toBe(before.monthlyRevenue + 799);
    await member.client.post('/api/membership/refresh').expect(200);
    expect(await tierOf(member)).toBe('pro');
    expect(await mailOf(member)).toEqual([]);
  });

  test('a member whose old subscription has ended can subscribe here', async () => {
    const member = await site.member();
    const { subscriptionId } = await customer(member.email, { priceId: olderPrice('price_gone') });
    await send('subscribers', [row(member, { subscribed: false, subscription_end: null })]);
    await stripe.sandbox.end(subscriptionId);
    await checkout(member).expect(200);
  });

  test('a price that Stripe does not have is refused', async () => {
    expect((await namePrice('price_typo').expect(400)).text).toContain('price_typo');
    await namePrice('../..').expect(400);
    expect((await site.admin.get('/api/admin/prices')).text).not.toContain('price_typo');
  });

  test('the command’s prices count in a dry run, and are kept only by a real one', async () => {
    const [member, priceId] = [await site.member(), olderPrice('price_by_flag')];
    await customer(member.email, { priceId });
    const path = join(site.env.DATA_DIR!, 'subscribers.csv');
    await writeFile(path, exported([row(member, { subscription_end: inDays(-1) })]));
    const run = (dryRun, prices = [priceId]) =>
      site.app.get(Imports).run('subscribers', path, { dryRun, prices, actorId: null });

    expect((await run(true)).members?.gainsPro).toEqual([{ email: member.email, until: null }]);
    await expect(run(false, [priceId, 'price_typo'])).rejects.toThrow('price_typo');
    expect((await site.admin.get('/api/admin/prices')).text).not.toContain(priceId);
    await run(false);
    expect(await tierOf(member)).toBe('pro');
  });
});
