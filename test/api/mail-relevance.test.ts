import { Jobs } from '../../src/kernel/jobs';
import { MemberJoined } from '../../src/modules/identity';
import { NightlySyncFailed, SubscriptionEnded } from '../../src/modules/membership';
import { SANDBOX_PRICES } from '../../src/modules/membership/sandbox';
import { OWNER, PASSWORD } from '../support/site';
import { refusal, TestMailServer, tokenIn } from '../support/smtp';
import { DAY, useBillingSite } from '../support/stripe';

const smtp = new TestMailServer();
const { site, stripe, subscriber, settled, travel, forgetMembers } = useBillingSite();

beforeAll(async () => {
  await smtp.start();
  await site.restart({ SMTP_URL: smtp.url });
});
beforeEach(forgetMembers);
afterAll(() => smtp.stop());
afterEach(() => site.sql('delete from mail_log'));

/** Has the mail that `cause` brings about refused, with 451 to wait or with 550 to fail. */
async function refused(code: number, cause: () => Promise<unknown>) {
  await settled();
  await site.sql('delete from mail_log');
  smtp.onRecipient = () => refusal(code);
  await cause();
  await settled();
  if (code === 550) await smtp.recover();
}

/** Gives every unsent mail another try, and resolves to what became of those of one kind. */
async function fateOf(kind: string) {
  await settled();
  await smtp.recover();
  await site.admin.post('/api/admin/mail/failed/retry').expect(200);
  await site.retryJobs();
  const { items } = (await site.admin.get('/api/admin/mail/log').expect(200)).body;
  return items
    .filter((it) => it.kind === kind)
    .map(({ status, skipReason }) => skipReason ?? status);
}

describe.each([451, 550])('mail that met a %i', (code) => {
  test('does not say that a payment failed once it is paid', async () => {
    const [paying, owing] = [await subscriber(), await subscriber()];
    await refused(code, async () => {
      for (const { subscriptionId } of [paying, owing])
        await stripe.sandbox.failRenewal(subscriptionId);
    });
    await stripe.sandbox.payInvoice(paying.subscriptionId);
    expect((await fateOf('payment-failed')).sort()).toEqual([
      'The payment is no longer overdue.',
      'sent',
    ]);
    expect(
      smtp
        .to(paying.email)
        .map(({ subject }) => subject)
        .join(),
    ).not.toContain('failed');
  });

  test('does not go to a former address, which hears only of the change', async () => {
    const { id, email, client } = await site.member();
    const next = `next-${email}`;
    await client.post('/api/account/email').send({ email: next, password: PASSWORD }).expect(204);
    await refused(code, () =>
      site.admin.post(`/api/admin/users/${id}/mail`).send({ subject: 'Private', body: 'Words' }),
    );
    const token = tokenIn(smtp.to(next)[0]);
    expect((await client.post('/api/auth/confirm-email-change').send({ token })).ok).toBe(true);

    expect(await fateOf('message')).toEqual(['The member has changed their address.']);
    expect(smtp.to(email).map(({ subject }) => subject)).toEqual([
      'Your Drillbook email was changed',
    ]);
  });
});

test('a member who is Pro again is not told that it has ended', async () => {
  const member = await subscriber();
  await refused(451, () => stripe.sandbox.end(member.subscriptionId));
  await stripe.sandbox.subscribe(member.customerId, SANDBOX_PRICES.month);
  expect(await fateOf('subscription-ended')).toEqual(['The member is Pro again.']);
});

test('"has ended", as 0.2.0 queued it for a paused subscription, does not go out', async () => {
  const { id: userId, subscriptionId } = await subscriber();
  await stripe.sandbox.failRenewal(subscriptionId);
  await travel(8 * DAY);
  await refused(451, () => site.app.get(Jobs).enqueue(SubscriptionEnded, { userId }));
  expect(await fateOf('subscription-ended')).toEqual(['The member has a subscription.']);
});

test('a member whose Pro has ended is not welcomed to it', async () => {
  const { id, email } = await site.proMember();
  await refused(451, () => site.admin.post('/api/admin/mail/welcome').send({ email }));
  await site.admin.delete(`/api/admin/users/${id}/gift`).expect(200);
  expect(await fateOf('pro-welcome')).toEqual(['The member is no longer Pro.']);
});

test('admins are not told of a second subscription that is gone', async () => {
  const member = await subscriber();
  await refused(451, () => stripe.sandbox.subscribe(member.customerId, SANDBOX_PRICES.month));
  await stripe.sandbox.end(member.subscriptionId);
  expect(await fateOf('admin-pays-twice')).toEqual(['The member no longer pays twice.']);
});

test('a former admin is not told about members', async () => {
  const [admin, member] = [await site.adminMember(), await site.member()];
  await refused(451, () => site.app.get(Jobs).enqueue(MemberJoined, { userId: member.id }));
  await site.admin.put(`/api/admin/users/${admin.id}/role`).send({ role: 'member' }).expect(200);
  expect((await fateOf('admin-new-member')).sort()).toEqual([
    'Its recipient is no longer an admin.',
    'sent',
  ]);
  expect(smtp.to(admin.email)).toEqual([]);
});

test('mail about "last night", or a date to pay by, is dropped when that has passed', async () => {
  const { subscriptionId } = await subscriber();
  await refused(550, async () => {
    await stripe.sandbox.failRenewal(subscriptionId);
    await site.app.get(Jobs).enqueue(NightlySyncFailed, { errors: 2 });
  });
  await travel(8 * DAY);
  expect(await fateOf('payment-failed')).toEqual(['The time it gives to pay has run out.']);
  expect(await fateOf('admin-sync-failed')).toEqual(['It is about an earlier night’s sync.']);
});

test.each([
  [undefined, OWNER.email],
  ['Coach <coach@drills.example.com>', undefined],
])('with MAIL_FROM %s, the notice of a changed address has Reply-To %s', async (from, replyTo) => {
  await site.restart({ SMTP_URL: smtp.url, ...(from && { MAIL_FROM: from }) });
  const { email, client } = await site.member();
  const next = `next-${email}`;
  await client.post('/api/account/email').send({ email: next, password: PASSWORD }).expect(204);
  await settled();
  const [link] = smtp.to(next);
  await client.post('/api/auth/confirm-email-change').send({ token: tokenIn(link) });
  await settled();
  const [notice] = smtp.to(email);
  expect(notice.text).toContain('reply to this email');
  expect([notice.replyTo?.text, link.replyTo]).toEqual([replyTo, undefined]);
});
