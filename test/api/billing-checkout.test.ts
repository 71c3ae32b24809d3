import { ClientRequest } from 'node:http';
import { SANDBOX_PRICES } from '../../src/modules/membership/sandbox';
import { DAY, failing, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe, checkout, shopper, subscriber, membership, tierOf, details, chargeable } =
  billing;

const subscribe = ({ client }, interval?) =>
  client.post('/api/membership/checkout').send({ interval });
const customersOf = ({ email }) => stripe.sandbox.customers().filter((it) => it.email === email);

/** Does something in Stripe just before the site's request to expire a checkout arrives. */
function beforeExpiry(step) {
  stripe.intercept = async ({ path }, _response, next) => {
    if (path.endsWith('/expire')) await step();
    next();
  };
}

/** Makes the SDK's time limits twenty times shorter, so that a test need not sit them out. */
function hurryTimeouts() {
  const { setTimeout } = ClientRequest.prototype;
  return jest.spyOn(ClientRequest.prototype, 'setTimeout').mockImplementation(function (ms, done) {
    return setTimeout.call(this, ms / 20, done);
  });
}

describe('checkout', () => {
  test('names the member and returns to the site', async () => {
    const member = await shopper();
    expect(stripe.sandbox.checkoutSessions(member.customerId)).toMatchObject([
      {
        client_reference_id: member.id,
        amount_total: 499,
        success_url: `${site.url}/payment-success`,
        cancel_url: `${site.url}/payment-canceled`,
      },
    ]);
    expect(await tierOf(member)).toBe('free');
  });

  test('without any webhook, the return from it makes the buyer Pro and nobody else', async () => {
    stripe.hold();
    const [buyer, other] = [await subscriber(), await shopper()];
    await other.client.post(`/api/membership/refresh?session_id=${buyer.checkoutId}`).expect(200);
    expect([await tierOf(buyer), await tierOf(other)]).toEqual(['free', 'free']);
    await buyer.client.post('/api/membership/refresh').expect(200);
    expect([await tierOf(buyer), await tierOf(other)]).toEqual(['pro', 'free']);
    expect(await billing.mailOf(buyer)).toEqual(['Welcome to Drillbook Pro']);
    expect(await billing.mailOf(other)).toEqual([]);
  });

  test.each([[['month', 'month', 'month']], [['month', 'year', 'month', 'year']]])(
    'opened for %j at once makes one customer and one payable checkout',
    async (intervals) => {
      const member = await site.member();
      const opened = await Promise.all(intervals.map((it) => checkout(member, it)));
      const [customer, ...others] = customersOf(member);
      expect(others).toEqual([]);
      expect(chargeable(customer.id)).toHaveLength(1);
      expect(opened).toContain(chargeable(customer.id)[0]);
    },
  );

  test('for a year, after one for a month, leaves only the year payable', async () => {
    const member = await shopper('month');
    await stripe.sandbox.decline(member.checkoutId);
    const yearly = await checkout(member, 'year');
    await expect(stripe.sandbox.pay(member.checkoutId)).rejects.toThrow('expired');
    const { id } = await stripe.sandbox.pay(yearly);
    expect(chargeable(member.customerId)).toEqual([id]);
    expect(await membership(member)).toMatchObject({ tier: 'pro', interval: 'year' });
  });

  test('is refused to a member whose payment we have not heard of yet', async () => {
    stripe.hold();
    const member = await subscriber();
    expect((await subscribe(member).expect(409)).body.code).toBe('already_subscribed');
    expect(chargeable(member.customerId)).toEqual([member.subscriptionId]);
    expect(await tierOf(member)).toBe('pro');
  });

  test('is refused when the earlier one is paid at the last moment', async () => {
    const member = await shopper('month');
    stripe.hold();
    beforeExpiry(() => stripe.sandbox.pay(member.checkoutId));
    expect((await subscribe(member, 'year').expect(409)).body.code).toBe('already_subscribed');
    expect(chargeable(member.customerId)).toEqual([expect.stringMatching(/^sub_/)]);
  });

  test('does not cancel a subscription whose debt is paid at the last moment', async () => {
    const member = await shopper('month');
    const { id } = await stripe.sandbox.subscribe(member.customerId, { status: 'unpaid' });
    stripe.hold();
    beforeExpiry(() => stripe.sandbox.payInvoice(id));
    await subscribe(member, 'year').expect(409);
    expect(chargeable(member.customerId)).toEqual([id]);
  });

  test.each([0, 2])('can be tried again %i days after a declined card', async (days) => {
    const member = await shopper();
    await stripe.sandbox.decline(member.checkoutId);
    expect(await membership(member)).toMatchObject({ tier: 'free', paymentFailed: false });
    await billing.travel(days * DAY);
    const { id } = await stripe.sandbox.pay(await checkout(member));
    expect(chargeable(member.customerId)).toEqual([id]);
    expect(await tierOf(member)).toBe('pro');
    expect(await billing.mailOf(member)).toEqual(['Welcome to Drillbook Pro']);
  });

  test.each(['unpaid', 'past_due', 'paused', 'incomplete', 'something_new'])(
    'after a subscription went %s never leaves two chargeable',
    async (status) => {
      const member = await subscriber();
      await stripe.sandbox.setStatus(member.subscriptionId, status);
      await billing.travel(8 * DAY);
      const { id } = await stripe.sandbox.pay(await checkout(member));
      expect(chargeable(member.customerId)).toEqual([id]);
      expect(await tierOf(member)).toBe('pro');
      expect((await billing.mailOf(member)).filter((it) => /Welcome/.test(it))).toHaveLength(1);
    },
  );

  test('is not handed out again beside a debt that has come up since', async () => {
    const member = await shopper();
    await stripe.sandbox.subscribe(member.customerId, { status: 'unpaid' });
    const again = await checkout(member);
    expect(chargeable(member.customerId)).toEqual([again]);
  });

  test.each([
    ['expire the earlier checkout', ({ path }) => path.endsWith('/expire')],
    ['cancel the unpaid subscription', ({ method }) => method === 'DELETE'],
  ])('is not opened when Stripe fails to %s', async (_what, matches) => {
    const member = await shopper('month');
    await stripe.sandbox.subscribe(member.customerId, { status: 'unpaid' });
    stripe.intercept = failing(500, matches);
    await subscribe(member, 'year').expect(503);
    expect(stripe.sandbox.checkoutSessions(member.customerId)).toHaveLength(1);
  });

  test('makes a new customer for one who was deleted in Stripe', async () => {
    const member = await subscriber();
    await stripe.sandbox.deleteCustomer(member.customerId);
    expect(await tierOf(member)).toBe('free');
    await member.client.post('/api/membership/portal').expect(409);
    await stripe.sandbox.pay(await checkout(member));
    expect(await tierOf(member)).toBe('pro');
    expect(customersOf(member)).toHaveLength(1);
    await member.client.post('/api/membership/portal').expect(200);
  });

  test.each([
    ['is down', failing(503)],
    ['refuses the key', failing(401)],
    ['drops the connection', (request) => request.socket.destroy()],
    ['never answers', () => undefined],
  ])('gives a clear error when Stripe %s, and works afterwards', async (_what, trouble) => {
    const member = await site.member();
    stripe.intercept = trouble;
    const hurried = hurryTimeouts();
    const { status, body } = await subscribe(member);
    hurried.mockRestore();
    expect(status).toBe(503);
    expect(body).toMatchObject({
      code: 'billing_unavailable',
      detail: expect.stringContaining('Nothing was charged'),
    });
    stripe.intercept = undefined;
    await checkout(member);
    expect(customersOf(member)).toHaveLength(1);
  });

  test('the portal is for members who have a customer', async () => {
    const stranger = await site.member();
    const { body } = await stranger.client.post('/api/membership/portal').expect(409);
    expect(body.code).toBe('no_billing_account');
    const { client, email } = await subscriber();
    const page = await fetch((await client.post('/api/membership/portal').expect(200)).body.url);
    const text = await page.text();
    expect(text).toContain(email);
    expect(text).toContain(`${site.url}/account`);
  });
});

describe('the monthly amount', () => {
  const amountsOf = async (member) => (await details(member)).history.map((it) => it.monthlyAmount);

  beforeEach(billing.forgetMembers);
  beforeAll(() => {
    stripe.sandbox.addPromotionCode({ code: 'DOLLAR', amountOff: 100, duration: 'forever' });
    stripe.sandbox.addPromotionCode({ code: 'FIRST', percentOff: 100, duration: 'once' });
    stripe.sandbox.addPromotionCode({ code: 'FRIEND', percentOff: 100, duration: 'forever' });
    stripe.sandbox.addPromotionCode({
      code: 'SPRING',
      amountOff: 200,
      duration: 'repeating',
      durationInMonths: 1,
    });
  });

  test.each([
    ['month', undefined, 499],
    ['year', undefined, 4900 / 12],
    ['month', 'HALFOFF', 249],
    ['year', 'DOLLAR', 400],
    ['month', 'FIRST', 499],
    ['month', 'FRIEND', 0],
  ])('of a %s with the code %s is %d, stored once', async (interval, promotionCode, amount) => {
    const member = await subscriber({ interval, promotionCode });
    await member.client.post('/api/membership/refresh').expect(200);
    expect(await tierOf(member)).toBe('pro');
    expect(await amountsOf(member)).toEqual([amount]);
  });

  test('follows a discount that runs out, a change of price and the end', async () => {
    const member = await subscriber({ promotionCode: 'SPRING' });
    await billing.travel(32 * DAY);
    await member.client.post('/api/membership/refresh').expect(200);
    await stripe.sandbox.changePrice(member.subscriptionId, SANDBOX_PRICES.year);
    await billing.settled();
    await stripe.sandbox.end(member.subscriptionId);
    expect(await amountsOf(member)).toEqual([0, 4900 / 12, 499, 299]);
  });

  test('is unknown to a key that may not read invoices and coupons, and Pro is given', async () => {
    stripe.intercept = failing(403, ({ url }) => url.includes('expand'));
    const member = await subscriber({ promotionCode: 'HALFOFF' });
    expect(await tierOf(member)).toBe('pro');
    expect(await amountsOf(member)).toEqual([null]);
  });
});
