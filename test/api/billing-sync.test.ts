import fc from 'fast-check';
import { SANDBOX_PRICES } from '../../src/modules/membership/sandbox';
import { OWNER } from '../support/site';
import { DAY, failing, FOREIGN_PRICE, isRead, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe, subscriber, membership, tierOf, details, syncAll, travel } = billing;

beforeEach(billing.forgetMembers);

describe('Sync All', () => {
  test('reads more customers than one page, and reports what changed', async () => {
    const [leaver] = [await subscriber(), await subscriber()];
    await site.member();
    stripe.hold();
    await stripe.sandbox.end(leaver.subscriptionId);
    const joiners = [];
    for (let count = 0; count < 10; count += 1) joiners.push(await subscriber());

    const { changes, ...counts } = await syncAll();
    expect(counts).toEqual({ updated: 12, errors: 0 });
    expect(new Set(changes)).toEqual(
      new Set([
        { userId: leaver.id, email: leaver.email, from: 'pro', to: 'free' },
        ...joiners.map(({ id, email }) => ({ userId: id, email, from: 'free', to: 'pro' })),
      ]),
    );
    expect(await syncAll()).toEqual({ updated: 12, errors: 0, changes: [] });

    stripe.intercept = failing(500);
    expect(await syncAll()).toEqual({ updated: 0, errors: 12, changes: [] });
    expect(await tierOf(joiners[0])).toBe('pro');
  });

  test('finds the one live subscription behind a hundred that ended', async () => {
    stripe.hold();
    const member = await subscriber();
    for (let count = 0; count < 100; count += 1)
      await stripe.sandbox.subscribe(member.customerId, { status: 'canceled' });
    await syncAll();
    expect(await tierOf(member)).toBe('pro');
  });

  test('backs off on 429', async () => {
    stripe.hold();
    await subscriber();
    let reads = 0;
    stripe.intercept = failing(429, (request) => isRead(request) && (reads += 1) <= 2);
    expect(await syncAll()).toMatchObject({ updated: 1, errors: 0, changes: [{ to: 'pro' }] });
    expect(reads).toBe(3);
  });

  test('goes on past a customer that fails, and tries that one again later', async () => {
    stripe.hold();
    const [unlucky, other] = [await subscriber(), await subscriber()];
    stripe.intercept = failing(500, ({ url }) => url.includes(unlucky.customerId));
    expect(await syncAll()).toMatchObject({
      updated: 1,
      errors: 1,
      changes: [{ userId: other.id }],
    });
    await billing.settled();
    stripe.intercept = undefined;
    await site.retryJobs();
    expect(await tierOf(unlucky)).toBe('pro');
  });
});

describe('the nightly sync', () => {
  async function nextNoon() {
    await travel(1.5 * DAY - (site.clock.now().getTime() % DAY));
    await site.runSchedule();
  }

  test('runs once a night, and makes up a night that the server missed', async () => {
    await nextNoon();
    stripe.hold();
    const member = await subscriber();
    await site.runSchedule();
    expect(await tierOf(member)).toBe('free');
    await nextNoon();
    expect(await tierOf(member)).toBe('pro');

    await stripe.sandbox.end(member.subscriptionId);
    await site.restart({}, () => site.clock.advance(DAY));
    expect(await tierOf(member)).toBe('free');
  });

  test('changes no tier while Stripe is down, and tells the admin', async () => {
    const member = await subscriber();
    stripe.intercept = failing(500);
    await nextNoon();
    expect(await tierOf(member)).toBe('pro');
    expect((await billing.mailOf(OWNER)).filter((it) => /sync/.test(it))).toHaveLength(1);
  });
});

describe('a gift of Pro', () => {
  const give = ({ id }, endsAt?) => site.admin.put(`/api/admin/users/${id}/gift`).send({ endsAt });
  const inDays = (days) => new Date(site.clock.now().getTime() + days * DAY).toISOString();

  test('without end outlasts a subscription, syncs and a profile edit', async () => {
    const member = await subscriber();
    await give(member).expect(200);
    await stripe.sandbox.end(member.subscriptionId);
    await syncAll();
    await member.client.patch('/api/account/profile').send({ fullName: 'New Name' }).expect(200);
    await travel(400 * DAY);
    await site.runSchedule();
    expect(await membership(member)).toMatchObject({
      tier: 'pro',
      source: 'gift',
      subscriptionEnd: null,
      renews: false,
    });
    expect(await billing.mailOf(member)).toEqual(['Welcome to Drillbook Pro']);
  });

  test('with an end runs out by itself, and counts 0 in the history', async () => {
    const member = await site.member();
    const endsAt = inDays(10);
    await give(member, endsAt).expect(200);
    await travel(9.9 * DAY);
    expect(await membership(member)).toMatchObject({
      tier: 'pro',
      subscriptionEnd: endsAt,
      canManageBilling: false,
    });
    await travel(0.2 * DAY);
    expect(await tierOf(member)).toBe('free');
    await site.runSchedule();
    expect((await details(member)).history).toMatchObject([
      { tier: 'free', status: 'none', monthlyAmount: 0 },
      { tier: 'pro', status: 'gift', monthlyAmount: 0 },
    ]);
    expect(await billing.mailOf(member)).toEqual([]);
  });

  test('can be withdrawn, which takes nothing from a member who pays', async () => {
    const [gifted, paying] = [await site.member(), await subscriber()];
    for (const member of [gifted, paying]) {
      await give(member).expect(200);
      await site.admin.delete(`/api/admin/users/${member.id}/gift`).expect(200);
    }
    expect([await tierOf(gifted), await tierOf(paying)]).toEqual(['free', 'pro']);
  });

  test('needs a member, and an end in the future', async () => {
    const member = await site.member();
    await give(member, inDays(-1)).expect(400);
    await give(member, 'soon').expect(400);
    await give({ id: crypto.randomUUID() }).expect(404);
    expect(await tierOf(member)).toBe('free');
  });
});

describe('over random histories, with events shuffled, repeated and dropped', () => {
  const STATUSES = ['active', 'trialing', 'past_due', 'unpaid', 'incomplete', 'paused', 'new'];
  const CONTROLS = [
    'cancelAtPeriodEnd',
    'keep',
    'payInvoice',
    'end',
    'pauseCollection',
    'resumeCollection',
  ];
  const step = (kind, value) => fc.tuple(fc.constant(kind), value, fc.nat(3));
  const steps = fc.oneof(
    step('checkout', fc.constantFrom('pay', 'decline')),
    step('subscribe', fc.constantFrom(...STATUSES)),
    step('setStatus', fc.constantFrom(...STATUSES)),
    step('changePrice', fc.constantFrom(FOREIGN_PRICE, SANDBOX_PRICES.month)),
    step('failRenewal', fc.constant(null)),
    { weight: 3, arbitrary: step('control', fc.constantFrom(...CONTROLS)) },
    { weight: 2, arbitrary: step('wait', fc.constantFrom(1, 4, 8, 20, 35)) },
    { weight: 2, arbitrary: step('deliver', fc.array(fc.nat(), { minLength: 1, maxLength: 4 })) },
  );

  async function play([kind, value, which], member) {
    const { sandbox } = stripe;
    const live = sandbox.subscriptions(member.customerId).filter((it) => it.ended_at === null);
    const target = live[which % live.length];
    if (kind === 'wait') await travel((value + 0.01) * DAY);
    else if (kind === 'subscribe') await sandbox.subscribe(member.customerId, { status: value });
    else if (kind === 'checkout') {
      const { status, body } = await member.client.post('/api/membership/checkout').send({});
      expect([200, 409]).toContain(status);
      if (status === 200) await sandbox[value](body.url.split('/').at(-1));
    } else if (kind === 'deliver') {
      const own = stripe.held.filter((event) => event.includes(member.customerId));
      if (own.length > 0)
        await Promise.all(value.map((at) => stripe.send(own[at % own.length]).expect(200)));
      await billing.settled();
    } else if (!target) return;
    else if (kind === 'failRenewal') {
      if (!['active', 'trialing', 'past_due'].includes(target.status)) return;
      await travel(
        target.items.data[0].current_period_end * 1000 - site.clock.now().getTime() - DAY / 24,
      );
      await sandbox.failRenewal(target.id);
      await travel(DAY / 12);
    } else if (kind !== 'control') await sandbox[kind](target.id, value);
    else if (value !== 'payInvoice' || target.latest_invoice.status === 'open')
      await sandbox[value](target.id);
  }

  /** The access rule, written a second time against what the sandbox holds. */
  function givesPro({ id, status, items, pause_collection, latest_invoice }, seenPastDue) {
    const now = site.clock.now().getTime();
    const [{ price, current_period_end }] = items.data;
    const isPaidUp = latest_invoice.status === 'paid' && current_period_end * 1000 > now;
    if (price.id === FOREIGN_PRICE || (pause_collection && !isPaidUp)) return false;
    if (status === 'past_due') return now < seenPastDue.get(id) + 7 * DAY;
    return status === 'active' || status === 'trialing';
  }

  test('one sync gives the tier of the rule, and nobody is welcomed twice', async () => {
    const outcomes = new Set();
    const histories = fc.tuple(
      fc.constantFrom('pay', 'decline'),
      fc.array(steps, { minLength: 3, maxLength: 12 }),
    );
    const property = fc.asyncProperty(histories, async ([first, history]) => {
      await billing.forgetMembers();
      stripe.hold();
      stripe.intercept = undefined;
      const member = await billing.shopper();
      const held = () => stripe.sandbox.subscriptions(member.customerId);
      const seenPastDue = new Map();
      stripe.intercept = (request, _response, next) => {
        for (const { id, status } of isRead(request) ? held() : []) {
          if (status === 'active' || status === 'trialing') seenPastDue.delete(id);
          else if (status === 'past_due' && !seenPastDue.has(id))
            seenPastDue.set(id, site.clock.now().getTime());
        }
        next();
      };
      await stripe.sandbox[first](member.checkoutId);
      for (const next of history) await play(next, member);

      expect((await syncAll()).errors).toBe(0);
      const tier = held().some((it) => givesPro(it, seenPastDue)) ? 'pro' : 'free';
      outcomes.add(tier);
      expect(await tierOf(member)).toBe(tier);
      expect((await details(member)).history[0]?.tier ?? 'free').toBe(tier);
      const welcomes = (await billing.mailOf(member)).filter((it) => /Welcome/.test(it));
      expect(welcomes.length).toBeLessThanOrEqual(1);
    });
    await fc.assert(property, { seed: 499, numRuns: 40, endOnFailure: true });
    expect(outcomes.size).toBe(2);
  }, 240_000);
});
