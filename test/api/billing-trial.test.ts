// A free trial from its offer to its first charge, and the question after a cancellation.
import { OWNER, PASSWORD } from '../support/site';
import { DAY, failing, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe, shopper, subscriber, membership, details, mailOf, travel } = billing;

beforeEach(async () => {
  await billing.forgetMembers();
  await site.setSettings({ trialDays: 7 });
});

const STARTED = 'Your Drillbook Pro trial has started';
const warningsOf = async (member) =>
  (await mailOf(member)).filter((subject) => subject.includes('trial ends on'));
const latestMail = async ({ email }) => (await site.mailbox(email))[0].text.replace(/\s+/g, ' ');
const historyOf = async (member) =>
  (await details(member)).history.map((it) => `${it.status} ${it.monthlyAmount}`).reverse();
const refresh = ({ client }) => client.post('/api/membership/refresh').expect(200);
const dueToday = (id) => stripe.sandbox.checkoutSessions().find((it) => it.id === id)!.amount_total;

async function wait(days: number) {
  await travel(days * DAY);
  await site.runSchedule();
}

async function toOwnerAbout({ email }) {
  await billing.settled();
  const mails = await site.mailbox(OWNER.email);
  return mails.filter((it) => it.text.includes(email) && /Pro/.test(it.subject)).reverse();
}

describe('a trial', () => {
  test('is Pro, warns once three days ahead, and counts revenue once it is paid', async () => {
    const member = await subscriber();
    expect(await membership(member)).toMatchObject({
      tier: 'pro',
      trial: {
        endsAt: member.periodEnd,
        willBeCharged: true,
        firstCharge: { amount: 499, currency: 'usd' },
      },
    });
    expect(await mailOf(member)).toEqual([STARTED]);
    const listed = await site.admin.get('/api/admin/users').query({ q: member.email }).expect(200);
    expect(listed.body.items).toMatchObject([{ onTrial: true }]);
    const day = new Date(member.periodEnd).toLocaleDateString('en-US', {
      dateStyle: 'long',
      timeZone: 'UTC',
    });

    await wait(3.9);
    expect(await warningsOf(member)).toEqual([]);
    // No webhook, and Stripe is down.
    stripe.intercept = failing(500);
    await travel(0.15 * DAY);
    await site.runSchedule();
    stripe.intercept = undefined;
    expect(await latestMail(member)).toMatch(
      new RegExp(`ends on ${day} at .* UTC. You will then be charged \\$4.99, .* every month`),
    );
    await Promise.all([refresh(member), refresh(member), wait(1)]);
    expect(await warningsOf(member)).toEqual([`Your Drillbook Pro trial ends on ${day}`]);
    expect(await historyOf(member)).toEqual(['trialing 0']);

    await wait(2);
    await refresh(member);
    expect(await membership(member)).not.toHaveProperty('trial');
    expect(await historyOf(member)).toEqual(['trialing 0', 'active 499']);
    expect(await mailOf(member)).toHaveLength(2);
    expect(await toOwnerAbout(member)).toMatchObject([
      { subject: 'New Pro trial on Drillbook', text: expect.stringContaining('$4.99') },
      { subject: 'New Pro subscriber on Drillbook' },
    ]);
  });

  test('of two days warns at once, with the yearly amount after a one-time code', async () => {
    await site.setSettings({ trialDays: 2, sendWelcomeEmails: false });
    stripe.sandbox.addPromotionCode({ code: 'ONCE', percentOff: 50, duration: 'once' });
    const member = await subscriber({ interval: 'year', promotionCode: 'ONCE' });
    await site.setSettings({ sendWelcomeEmails: true });
    expect(await mailOf(member)).toEqual([expect.stringContaining('trial ends on')]);
    expect(await latestMail(member)).toContain('charged $24.50, and Pro renews every year');
    expect(await stripe.sandbox.renew(member.subscriptionId)).toMatchObject({
      latest_invoice: { amount_paid: 2450 },
    });
  });

  test('that is canceled gets no warning, no charge and no second trial', async () => {
    const member = await subscriber();
    stripe.hold();
    await stripe.sandbox.cancelAtPeriodEnd(member.subscriptionId);
    await wait(4.1);
    stripe.held = undefined;
    expect(await membership(member)).toMatchObject({ trial: { willBeCharged: false } });
    await wait(3);
    expect(await warningsOf(member)).toEqual([]);
    const after = await membership(member);
    expect(after.tier).toBe('free');
    expect(after).not.toHaveProperty('trialDays');
    expect(dueToday(await billing.checkout(member, 'year'))).toBe(4900);
    expect((await details(member)).history.map((it) => it.monthlyAmount)).not.toContain(499);
  });

  test('whose first charge fails counts nothing until the invoice is paid', async () => {
    const member = await subscriber();
    await stripe.sandbox.failRenewal(member.subscriptionId);
    expect(await membership(member)).toMatchObject({ tier: 'pro', paymentFailed: true });
    expect(await mailOf(member)).toEqual([STARTED, 'Your first Drillbook payment failed']);
    await wait(7.1);
    expect(await membership(member)).toMatchObject({ tier: 'free', pausedBecause: 'overdue' });
    expect(await toOwnerAbout(member)).toHaveLength(1);
    await stripe.sandbox.payInvoice(member.subscriptionId);
    expect(await historyOf(member)).toEqual([
      'trialing 0',
      'past_due 0',
      'past_due 0',
      'active 499',
    ]);
    expect(await toOwnerAbout(member)).toHaveLength(2);
  });

  test('is not said to be running after its end, though Stripe has not been heard from', async () => {
    const member = await subscriber();
    stripe.hold();
    await travel(7.1 * DAY);
    const after = await membership(member);
    expect([after.tier, after.trial]).toEqual(['pro', undefined]);
  });

  test('that ends in a bank debit counts when the money arrives', async () => {
    const member = await subscriber();
    await stripe.sandbox.renewByDebit(member.subscriptionId);
    expect(await historyOf(member)).toEqual(['trialing 0', 'payment_pending 0']);
    await stripe.sandbox.completeDebit(member.subscriptionId);
    expect((await historyOf(member)).at(-1)).toBe('active 499');
  });
});

describe('the offer', () => {
  test('follows the setting, and only one checkout can ever be finished', async () => {
    expect((await site.guest.get('/api/site')).body.trialDays).toBe(7);
    const member = await shopper();
    await expect(stripe.sandbox.decline(member.checkoutId)).rejects.toThrow('no trial has started');
    expect(await membership(member)).toMatchObject({ trialDays: 7 });
    expect(await billing.checkout(member)).toBe(member.checkoutId);

    await site.setSettings({ trialDays: 0 });
    expect(await membership(member)).not.toHaveProperty('trialDays');
    expect(dueToday(await billing.checkout(member))).toBe(499);
    await site.setSettings({ trialDays: 14 });
    await Promise.all([billing.checkout(member), billing.checkout(member, 'year')]);
    const open = billing.chargeable(member.customerId);
    expect(open).toHaveLength(1);

    // A pay page that is open already keeps the terms that it shows.
    await site.setSettings({ trialDays: 0 });
    const { trial_end, start_date } = await stripe.sandbox.pay(open[0]);
    expect((trial_end! - start_date) * 1000).toBe(14 * DAY);
  });

  test('is for a member after a gift, and not for a former or imported subscriber', async () => {
    await site.setSettings({ trialDays: 0 });
    const former = await subscriber();
    await stripe.sandbox.end(former.subscriptionId);
    await site.setSettings({ trialDays: 7 });
    const [given, imported] = [await site.member(), await site.member()];
    await site.sql(
      `insert into imported_periods (user_id, ends_at, withdrawn) values ('${imported.id}', '2020-01-01', false)`,
    );
    await site.admin.put(`/api/admin/users/${given.id}/gift`).send({}).expect(200);
    expect(await membership(given)).not.toHaveProperty('trialDays');
    await site.admin.delete(`/api/admin/users/${given.id}/gift`).expect(200);

    for (const [member, days, due] of [
      [given, 7, 0],
      [former, undefined, 499],
      [imported, undefined, 499],
    ] as const) {
      expect((await membership(member)).trialDays).toBe(days);
      expect(dueToday(await billing.checkout(member))).toBe(due);
    }
  });

  test.each([-1, 1.5, 731, null])('can’t be %j days', async (trialDays) => {
    const { body } = await site.admin.patch('/api/admin/settings').send({ trialDays }).expect(400);
    expect(body.detail).toContain('trialDays');
  });
});

describe('a member who cancels', () => {
  const reply = ({ client }, body) => client.put('/api/membership/cancellation-reason').send(body);
  const isAsked = async (member) => (await membership(member)).asksWhyCanceled === true;
  const report = async () => (await site.admin.get('/api/admin/cancellations').expect(200)).body;

  test('is asked once, and their answer is the owner’s to see until they delete their account', async () => {
    const member = await subscriber();
    await reply(member, { reason: 'unused' }).expect(404);
    await stripe.sandbox.cancelAtPeriodEnd(member.subscriptionId);
    expect(await isAsked(member)).toBe(true);
    await reply(member, { reason: 'bored' }).expect(400);
    await reply(member, { comment: 'x'.repeat(1001) }).expect(400);
    const answer = { reason: 'season_ended', comment: '<b>Back in spring</b>' };
    await reply(member, answer).expect(200);
    await reply(member, answer).expect(200);
    await reply(member, {}).expect(200);

    await stripe.sandbox.keep(member.subscriptionId);
    await billing.settled();
    expect(await report()).toMatchObject({
      canceled: 1,
      reasons: [{ reason: 'season_ended', count: 1 }],
      items: [{ ...answer, email: member.email, inTrial: true, isKept: true }],
    });
    await stripe.sandbox.cancelAtPeriodEnd(member.subscriptionId);
    expect(await isAsked(member)).toBe(false);

    const exported = await member.client.get('/api/account/export').expect(200);
    expect(exported.body.cancellations).toMatchObject([answer]);
    await member.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
    expect(await report()).toEqual({ canceled: 0, total: 0, reasons: [], items: [] });
  });

  test('is asked after an End Pro that failed, and not about a cancellation taken back', async () => {
    const member = await subscriber();
    stripe.intercept = failing(500, ({ method }) => method === 'DELETE');
    await site.admin.post(`/api/admin/users/${member.id}/end-pro`).expect(503);
    stripe.intercept = undefined;
    await stripe.sandbox.cancelAtPeriodEnd(member.subscriptionId);
    expect(await isAsked(member)).toBe(true);
    await stripe.sandbox.keep(member.subscriptionId);
    await billing.settled();
    await stripe.sandbox.end(member.subscriptionId);
    expect([await isAsked(member), (await report()).canceled]).toEqual([false, 0]);
  });

  test('is not asked after declining or answering Stripe, nor when somebody else ended it', async () => {
    const [declines, tellsStripe] = [await subscriber(), await subscriber()];
    const [endedByOwner, endedByStripe] = [await subscriber(), await subscriber()];
    await stripe.sandbox.cancelNow(declines.subscriptionId);
    expect(await isAsked(declines)).toBe(true);
    await reply(declines, {}).expect(200);
    // The portal cancels first, and asks afterwards.
    await stripe.sandbox.cancelAtPeriodEnd(tellsStripe.subscriptionId);
    await billing.settled();
    await stripe.sandbox.cancelAtPeriodEnd(tellsStripe.subscriptionId, {
      feedback: 'too_expensive',
    });
    await site.admin.post(`/api/admin/users/${endedByOwner.id}/end-pro`).expect(200);
    await stripe.sandbox.end(endedByStripe.subscriptionId);
    await billing.syncAll();

    for (const member of [declines, tellsStripe, endedByOwner, endedByStripe])
      expect(await isAsked(member)).toBe(false);
    expect(await report()).toMatchObject({
      canceled: 2,
      total: 1,
      reasons: [{ reason: 'too_expensive', count: 1 }],
    });
  });
});
