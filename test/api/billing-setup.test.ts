import supertest from 'supertest';
import { PASSWORD } from '../support/site';
import { LIVE_KEY, SECRET_KEY, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe, subscriber, tierOf } = billing;

const PUBLIC = { PUBLIC_URL: 'http://drills.example.com' };
const siteInfo = async () => (await site.guest.get('/api/site').expect(200)).body;
const use = (STRIPE_SECRET_KEY, more = {}) =>
  site.restart({ STRIPE_SECRET_KEY, PUBLIC_URL: undefined, ...more });

test("the prices on show are Stripe's, and members on an old one stay Pro", async () => {
  expect((await siteInfo()).prices).toEqual({
    monthly: { amount: 499, currency: 'usd' },
    yearly: { amount: 4900, currency: 'usd' },
  });
  const old = [await subscriber(), await subscriber({ interval: 'year' })];
  const shopper = await billing.shopper();
  stripe.sandbox.addPrice({ id: 'price_new', amount: 800, currency: 'jpy', interval: 'month' });
  await site.restart({ STRIPE_PRICE_ID: 'price_new', STRIPE_YEARLY_PRICE_ID: undefined });

  expect((await siteInfo()).prices).toEqual({
    monthly: { amount: 800, currency: 'jpy' },
    yearly: null,
  });
  expect(await billing.syncAll()).toEqual({ updated: 3, errors: 0, changes: [] });
  for (const member of old) expect(await tierOf(member)).toBe('pro');
  await shopper.client.post('/api/membership/checkout').send({ interval: 'year' }).expect(400);
  await stripe.sandbox.pay(await billing.checkout(shopper));
  expect((await billing.details(shopper)).history).toMatchObject([
    { tier: 'pro', monthlyAmount: 800, currency: 'jpy' },
  ]);
});

test('pretend payments count only in their own realm, and real ones always', async () => {
  const testBuyer = await subscriber();

  // Local mode without a key: the built-in sandbox, through its own pay page.
  await use(undefined);
  const sandboxBuyer = await site.member();
  const { body } = await sandboxBuyer.client.post('/api/membership/checkout').send({}).expect(200);
  const payPage = supertest(body.url);
  expect(body.url).toContain((await siteInfo()).localMode.sandboxUrl);
  expect((await payPage.get('').expect(200)).text).toContain('Pay $4.99');
  await payPage
    .post('')
    .type('form')
    .send({ action: 'pay' })
    .expect(303)
    .expect('Location', `${site.url}/payment-success`);
  expect(await billing.mailOf(sandboxBuyer)).toEqual(['Welcome to Drillbook Pro']);
  expect([await tierOf(sandboxBuyer), await tierOf(testBuyer)]).toEqual(['pro', 'free']);

  await use(LIVE_KEY);
  const liveBuyer = await subscriber();
  const tiers = () => Promise.all([sandboxBuyer, testBuyer, liveBuyer].map(tierOf));
  expect(await tiers()).toEqual(['free', 'free', 'pro']);
  await billing.checkout(sandboxBuyer);
  await billing.checkout(testBuyer);

  await use(SECRET_KEY);
  expect(await tiers()).toEqual(['free', 'pro', 'pro']);

  // A public site whose key is missing.
  await use(undefined, PUBLIC);
  expect(await tiers()).toEqual(['free', 'free', 'pro']);
  expect(await siteInfo()).toMatchObject({
    localMode: null,
    prices: { monthly: { amount: 499, currency: 'usd' }, yearly: null },
  });
  for (const request of [
    () => sandboxBuyer.client.post('/api/membership/checkout').send({}),
    () => liveBuyer.client.post('/api/membership/portal'),
    () => liveBuyer.client.post('/api/account/delete').send({ password: PASSWORD }),
    () => site.admin.post('/api/admin/subscriptions/sync'),
  ]) {
    expect((await request().expect(503)).body.code).toBe('billing_not_configured');
  }
  await stripe.send('{"object":"event"}').expect(400);
  await testBuyer.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
}, 120_000);
