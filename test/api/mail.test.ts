import { randomUUID } from 'node:crypto';
import { Jobs } from '../../src/kernel/jobs';
import { MemberJoined } from '../../src/modules/identity';
import {
  Memberships,
  NightlySyncFailed,
  PaysTwice,
  SubscriptionStarted,
} from '../../src/modules/membership';
import { Outbox } from '../../src/modules/notifications/application/outbox';
import { Relevance } from '../../src/modules/notifications/application/relevance';
import { sampleTrial } from '../../src/modules/notifications/application/trial-words';
import { TEMPLATES } from '../../src/modules/notifications/domain/templates';
import { OWNER, PASSWORD } from '../support/site';
import { refusal, tokenIn, useMailingSite } from '../support/smtp';

const { site, smtp, inbox } = useMailingSite();

const askForReset = (email) =>
  site.guest.post('/api/auth/forgot-password').send({ email }).expect(204);
const resetWith = (token) =>
  site.guest.post('/api/auth/reset-password').send({ token, password: 'another password' });

async function logOf({ id }) {
  await site.jobsDone();
  return site.sql('select status, attempts, error from mail_log where user_id = $1', [id]);
}

/** For mail whose cause the test does not bring about. mail-relevance.test.ts has the real rules. */
function takeAllMailAsRelevant() {
  let spy;
  beforeAll(() => {
    spy = jest.spyOn(Relevance.prototype, 'reasonToSkip').mockResolvedValue(null);
  });
  afterAll(() => spy.mockRestore());
}

describe('every kind of mail', () => {
  takeAllMailAsRelevant();
  const NAME = `<b>Zoë</b> & "Co" {{siteName}} $&\r\nBcc: other@example.com`;
  const SITE = 'Fußball <i>&</i> Co';
  const NAMELESS = ['verification', 'already-registered', 'password-reset', 'email-change'];
  let member;
  let onTrial;

  beforeAll(async () => {
    member = await site.member(undefined, NAME);
    // The mails about a trial take their date and amount from the one that is running.
    const memberships = site.app.get(Memberships);
    const membership = {
      ...(await memberships.of(member.id)),
      trial: sampleTrial(site.clock.now()),
    };
    onTrial = jest.spyOn(memberships, 'of').mockResolvedValue(membership);
    await member.client.put('/api/mail/preferences').send({ weeklyDigest: true }).expect(200);
    await site.setSettings({ siteName: SITE });
  });
  afterAll(() => {
    onTrial.mockRestore();
    return site.setSettings({ siteName: 'Drillbook' });
  });

  // A reminder needs a practice, and has its own tests.
  const KINDS = Object.keys(TEMPLATES).filter((kind) => kind !== 'practice-reminder');

  test.each(KINDS)('%s is branded and keeps names as text', async (kind) => {
    const now = site.clock.now().toISOString();
    const details = { date: now, errors: '3', after: new Date(0).toISOString(), until: now };
    const before = smtp.accepted.length;
    await site.app.get(Outbox).queue(randomUUID(), kind, member, details);
    await site.jobsDone();

    const [mail, ...others] = smtp.accepted.slice(before);
    expect(others).toEqual([]);
    expect(mail.recipients).toEqual([member.email]);
    expect(mail.from.value).toEqual([{ name: 'Coach', address: 'coach@drills.example.com' }]);
    expect(mail.headers.get('content-type').value).toBe('multipart/alternative');
    expect(mail.headers.has('bcc')).toBe(false);
    expect(mail.headers.has('list')).toBe(kind === 'digest');
    expect(mail.subject).toContain(SITE);
    expect(mail.text).toContain(SITE);
    expect(mail.text).toContain(site.url);
    expect(mail.html).toContain('Fußball &lt;i&gt;&amp;&lt;/i&gt; Co');
    expect(mail.html).toContain(`href="${site.url}/`);
    expect(mail.html).not.toMatch(/<b>|<i>|<img|<script/);
    expect(mail.text.replaceAll('{{siteName}} $&', '')).not.toMatch(/\{\{|undefined/);

    const isNamed = /\{\{(name|memberName)\}\}/.test(TEMPLATES[kind].body);
    if (NAMELESS.includes(kind)) expect(isNamed).toBe(false);
    expect(mail.text.includes('<b>Zoë</b> & "Co" {{siteName}} $&')).toBe(isNamed);
    expect(mail.html.includes('&lt;b&gt;Zoë&lt;/b&gt; &amp; &quot;Co&quot;')).toBe(isNamed);
  });

  test('one occasion causes one mail, however often it is reported', async () => {
    const { id, email } = await site.member();
    const queue = () => site.app.get(Outbox).queue('once', 'pro-welcome', { id, email });
    await Promise.all([queue(), queue(), queue()]);
    expect(await inbox(email)).toHaveLength(1);
  });
});

describe('delivery', () => {
  test.each([
    ['is down', () => smtp.stop()],
    ['answers 451 to the recipient', () => (smtp.onRecipient = () => refusal(451))],
    ['answers 451 to the message', () => (smtp.onMessage = () => refusal(451))],
    ['refuses our login', () => (smtp.password = 'changed')],
    ['refuses our sender', () => (smtp.onSender = () => refusal(553))],
  ])('a server that %s delays the mail and fails no request', async (_what, fail) => {
    const member = await site.member();
    await fail();
    await askForReset(member.email);
    expect(await logOf(member)).toMatchObject([{ status: 'retrying', error: expect.any(String) }]);
    expect(smtp.to(member.email)).toEqual([]);

    await smtp.recover();
    await site.retryJobs();
    expect(await logOf(member)).toMatchObject([{ status: 'sent', error: null }]);
    expect(smtp.to(member.email)).toHaveLength(1);
    await resetWith(tokenIn(smtp.to(member.email)[0])).expect(200);
    await site.jobsDone();
  });

  test.each(['onRecipient', 'onMessage'])('550 at %s is logged and not retried', async (step) => {
    const member = await site.member();
    smtp[step] = () => refusal(550, 'No such mailbox');
    await askForReset(member.email);
    await site.jobsDone();
    await smtp.recover();
    await site.retryJobs();

    expect(await logOf(member)).toEqual([
      { status: 'failed', attempts: 1, error: expect.stringContaining('550 No such mailbox') },
    ]);
    expect(smtp.offered.filter((address) => address === member.email)).toHaveLength(1);
    expect(site.logged.join('')).toMatch(/A mail was given up.*No such mailbox/);
  });

  test('waiting mail survives a restart, and the wait costs its link no time', async () => {
    const member = await site.member();
    await smtp.stop();
    await askForReset(member.email);
    await site.jobsDone();
    await site.restart({}, async () => {
      site.clock.advance(5 * 3600_000);
      await smtp.recover();
    });
    await site.retryJobs();
    await resetWith(tokenIn(smtp.to(member.email)[0])).expect(200);
    await site.jobsDone();
  });

  test('a second copy shares the id of the first, unless it has a new link', async () => {
    const member = await site.proMember();
    smtp.onMessage = () => refusal(451);
    await site.app.get(Outbox).queue(randomUUID(), 'pro-welcome', member);
    await askForReset(member.email);
    await site.jobsDone();
    await smtp.recover();
    await site.retryJobs();

    const isHidden = (subject) => {
      const { messageId } = smtp.to(member.email).find((it) => it.subject.includes(subject));
      return smtp.refused.some((it) => it.messageId === messageId);
    };
    expect(isHidden('Welcome')).toBe(true);
    expect(isHidden('Reset')).toBe(false);
  });

  test('mail that waits is dropped when its member leaves', async () => {
    const member = await site.member();
    await smtp.stop();
    await askForReset(member.email);
    await site.jobsDone();
    await member.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
    await smtp.recover();
    await site.retryJobs();
    expect(smtp.to(member.email)).toEqual([]);
  });

  test.each([
    ['accepts it', undefined],
    ['quotes it in a 451', 451],
    ['quotes it in a 550', 550],
  ])('no log or job holds a token when the server %s', async (_what, code) => {
    const email = `${randomUUID()}@example.com`;
    const tokens: string[] = [];
    smtp.onMessage = (mail) => {
      tokens.push(tokenIn(mail));
      return code && refusal(code, `Blocked link ${/http\S+#\S+/.exec(mail.text)[0]}`);
    };
    const form = { email, password: PASSWORD, fullName: 'New Coach' };
    await site.guest.post('/api/auth/sign-up').send(form).expect(202);
    await askForReset((await site.member()).email);
    await site.jobsDone();

    const tables = ['mail_log', 'account_links', 'pgboss.job', 'pgboss.archive'];
    const kept = [...site.logged, ...site.printed];
    for (const table of tables) kept.push(JSON.stringify(await site.sql(`select * from ${table}`)));
    expect(tokens.length).toBeGreaterThanOrEqual(2);
    expect(kept.filter((text) => tokens.some((token) => text.includes(token)))).toEqual([]);
    expect(kept.join('')).not.toContain('smtp-password');
    await smtp.recover();
    await site.retryJobs();
  });
});

describe('the manual welcome mail', () => {
  const welcome = (email) => site.admin.post('/api/admin/mail/welcome').send({ email });

  test.each([
    [undefined, 400, 'Please enter an email address'],
    ['   ', 400, 'Please enter an email address'],
    ['coach', 400, 'Please enter a valid email address'],
    ['nobody@example.com', 404, 'No subscriber has this email address.'],
  ])('to %j is refused with %i', async (email, status, detail) => {
    expect((await welcome(email).expect(status)).body.detail).toBe(detail);
  });

  test('is refused for a member who is not Pro now', async () => {
    const member = await site.proMember();
    await site.admin.delete(`/api/admin/users/${member.id}/gift`).expect(200);
    expect((await welcome(member.email).expect(409)).body.code).toBe('not_a_subscriber');
    expect(await inbox(member.email)).toEqual([]);
  });

  test('finds the address trimmed and in lower case, and goes out each time', async () => {
    const { email, client } = await site.proMember();
    await client.get('/api/mail/welcome').expect(200, { sent: false });
    await welcome(`  ${email.toUpperCase()} `).expect(204);
    await welcome(email).expect(204);
    const subjects = (await inbox(email)).map(({ subject }) => subject);
    expect(subjects).toEqual(['Welcome to Drillbook Pro', 'Welcome to Drillbook Pro']);
    await client.get('/api/mail/welcome').expect(200, { sent: true });
  });
});

describe('notification settings', () => {
  takeAllMailAsRelevant();
  const MAILS = {
    sendWelcomeEmails: 'Welcome to Drillbook Pro',
    newUserNotifications: 'New member on Drillbook',
    paymentNotifications: 'New Pro subscriber on Drillbook',
    systemNotifications: "Last night's billing sync on Drillbook had errors",
  };
  const allBut = (off?) => Object.fromEntries(Object.keys(MAILS).map((it) => [it, it !== off]));
  afterAll(() => site.setSettings(allBut()));

  test.each(Object.keys(MAILS))('turning %s off silences its mail and no other', async (off) => {
    await site.setSettings(allBut(off));
    const { id: userId, email } = await site.member();
    const before = smtp.accepted.length;
    const jobs = site.app.get(Jobs);
    await jobs.enqueue(MemberJoined, { userId });
    await jobs.enqueue(SubscriptionStarted, { userId, isFirst: true });
    await jobs.enqueue(NightlySyncFailed, { errors: 2 });
    await jobs.enqueue(PaysTwice, { userId });
    await site.jobsDone();

    const sent = smtp.accepted.slice(before).map((it) => `${it.recipients}: ${it.subject}`);
    const expected = Object.entries({
      ...MAILS,
      always: 'A Drillbook member has two subscriptions',
    })
      .filter(([setting]) => setting !== off)
      .map(([it, subject]) => `${it === 'sendWelcomeEmails' ? email : OWNER.email}: ${subject}`);
    expect(sent.sort()).toEqual(expected.sort());
  });
});
