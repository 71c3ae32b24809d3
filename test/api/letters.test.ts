import { randomUUID } from 'node:crypto';
import { LetterTurns } from '../../src/modules/notifications/application/letter-turns';
import { freezeAt } from '../support/frozen-clock';
import { OWNER, PASSWORD } from '../support/site';
import { refusal, tokenIn, useMailingSite } from '../support/smtp';
import { TEAM } from '../support/teams';

const { site, smtp, inbox } = useMailingSite();

const LETTERS = '/api/admin/letters';
const [MINUTE, HOUR] = [60_000, 3_600_000];

const setRate = (perHour) => site.admin.put(`${LETTERS}/pace`).send({ perHour }).expect(200);
const act = ({ id }, action, body = {}) => site.admin.post(`${LETTERS}/${id}/${action}`).send(body);
const read = async ({ id }) => (await site.admin.get(`${LETTERS}/${id}`).expect(200)).body;
const copiesOf = ({ subject }) => smtp.accepted.filter((mail) => mail.subject === subject);
const readersOf = (letter) => copiesOf(letter).flatMap(({ recipients }) => recipients);
const agree = ({ client }) => client.put('/api/mail/news').send({ isOn: true }).expect(200);

async function reader(member?) {
  member ??= await site.member();
  await agree(member);
  return member;
}
const readers = (count) => Promise.all(Array.from({ length: count }, () => reader()));

async function draft(fields = {}) {
  const letter = { subject: randomUUID(), body: 'Hello.', segment: 'all', ...fields };
  return (await site.admin.post(LETTERS).send(letter).expect(201)).body;
}

async function send(fields = {}) {
  const letter = await draft(fields);
  await act(letter, 'send', { version: 1 }).expect(200);
  await site.jobsDone();
  return letter;
}

async function pass(time) {
  site.clock.advance(time);
  await site.runSchedule();
}

beforeAll(() => site.stopSchedule());
beforeEach(async () => {
  await site.sql('delete from letters');
  await site.sql('delete from news_subscribers');
  await site.sql(`update letter_pace set per_hour = 1000000, last_turn_at = null,
    paused_until = null, pause_reason = null, failures_in_a_row = 0`);
});

describe('segments', () => {
  test('each counts and reaches its own members, and only those who agreed', async () => {
    const [free, coach, unverified] = await readers(3);
    const [pro, lapsed] = [await site.proMember(), await site.proMember()];
    const silent = await site.member();
    await Promise.all([pro, lapsed].map(agree));
    await silent.client.put('/api/mail/preferences').send({ weeklyDigest: true }).expect(200);
    await site.admin.delete(`/api/admin/users/${lapsed.id}/gift`).expect(200);
    await site.sql('update users set email_verified_at = null where id = $1', [unverified.id]);
    for (const [{ client }, age] of [
      [coach, 9],
      [silent, 10],
      [pro, 11],
    ])
      await client
        .post('/api/teams')
        .send({ ...TEAM, age })
        .expect(201);

    // The owner is a Free member who has not agreed.
    for (const [segment, reached, notAgreed, unconfirmed] of [
      [{ segment: 'all' }, [free, coach, pro, lapsed], 2, 1],
      [{ segment: 'free' }, [free, coach, lapsed], 2, 1],
      [{ segment: 'pro' }, [pro], 0, 0],
      [{ segment: 'lapsed' }, [lapsed], 0, 0],
      [{ segment: 'age', ageMin: 9, ageMax: 10 }, [coach], 1, 0],
      [{ segment: 'age', ageMin: 10 }, [pro], 1, 0],
    ]) {
      const { body } = await site.admin.get(`${LETTERS}/audience`).query(segment).expect(200);
      expect([segment, body]).toEqual([
        segment,
        {
          members: reached.length + notAgreed + unconfirmed,
          recipients: reached.length,
          notAgreed,
          unverified: unconfirmed,
        },
      ]);
      const letter = await send(segment);
      expect(readersOf(letter).sort()).toEqual(reached.map(({ email }) => email).sort());
      expect(await read(letter)).toMatchObject({ status: 'sent', sent: reached.length });
    }
    expect(
      (await site.admin.get('/api/admin/mail/log').query({ userId: free.id })).body.items,
    ).toEqual([]);
  });

  test('a letter to nobody stays a draft', async () => {
    const letter = await draft();
    await act(letter, 'send', { version: 1 }).expect(400, /Nobody in this segment/);
    expect((await read(letter)).status).toBe('draft');
  });
});

describe('consent', () => {
  async function signUp(email, fields) {
    const form = { email, password: PASSWORD, fullName: 'New', ...fields };
    await site.guest.post('/api/auth/sign-up').send(form).expect(202);
    return (await inbox(email)).at(-1);
  }
  async function choiceAfter(mail) {
    const client = site.browser();
    await client
      .post('/api/auth/verify-email')
      .send({ token: tokenIn(mail) })
      .expect(200);
    await site.jobsDone();
    return (await client.get('/api/mail/news').expect(200)).body;
  }

  test('the box at sign-up counts only through its own link', async () => {
    const ticked = await signUp('ticked@example.com', { wantsNews: true });
    expect(await site.sql('select from news_subscribers')).toEqual([]);
    expect(await choiceAfter(ticked)).toEqual({ isOn: true, agreedAt: expect.any(String) });

    const own = await signUp('own@example.com', {});
    await signUp('own@example.com', { wantsNews: true, password: 'a stranger’s' });
    expect(await choiceAfter(own)).toEqual({ isOn: false, agreedAt: null });
    await signUp('own@example.com', { wantsNews: true });
    expect(await site.sql('select from news_subscribers')).toHaveLength(1);
  });

  test('one click stops news and nothing else, and the export has consent and letters', async () => {
    const { client, email } = await reader();
    await client.put('/api/mail/preferences').send({ weeklyDigest: true }).expect(200);
    const { subject } = await send();
    expect((await client.get('/api/account/export')).body).toMatchObject({
      news: { agreedOn: 'account', agreedAt: expect.any(String) },
      letters: [{ subject, status: 'sent' }],
    });

    const [{ headerLines, text }] = smtp.to(email);
    const header = (name) => headerLines.find(({ key }) => key === name).line;
    expect(header('list-unsubscribe-post')).toContain('List-Unsubscribe=One-Click');
    expect(text).toMatch(/\/unsubscribe#token=\S+&list=news/);
    const { pathname, search } = new URL(/<(.*)>/.exec(header('list-unsubscribe'))[1]);
    await site.guest
      .post(pathname + search)
      .type('form')
      .send('List-Unsubscribe=One-Click')
      .expect(204);
    await client.get('/api/mail/news').expect(200, { isOn: false, agreedAt: null });
    await client.get('/api/mail/preferences').expect(200, { weeklyDigest: true });
  });
});

describe('writing', () => {
  test('links and cards come as HTML and as text, and a name stays text', async () => {
    const member = await reader(await site.member(undefined, '<b>[Al](https://evil.test)'));
    const pro = await site.addDrill({
      title: 'Rondo <4v2>',
      isPro: true,
      setup: 'SECRET',
      minutes: 10,
    });
    const gone = await site.addDrill({ title: 'SECRET withdrawn' });
    const own = (await site.admin.post('/api/my/drills').send({ title: 'SECRET own' })).body;
    const letter = await draft({
      body: 'Hi {{name}},\n\nSee [the library](/drills?a=1&b=2) or https://example.com/a_(b).',
      drillIds: [pro.id, gone.id, own.id, 'never-was'],
    });
    const withdrawn = { id: gone.id, title: gone.title, published: false };
    await site.admin.put(`/api/admin/drills/${gone.id}`).send(withdrawn).expect(200);
    await act(letter, 'send', { version: 1 }).expect(200);

    const [{ html, text }] = await inbox(member.email);
    expect(text).toContain(
      `See the library (${site.url}/drills?a=1&b=2) or https://example.com/a_(b).`,
    );
    expect(text).toContain(`Rondo <4v2>\nPro · 10 min\n${site.url}/drill/${pro.id}`);
    expect(html).toContain('Hi &lt;b&gt;[Al](https://evil.test),');
    expect(html).toContain(`href="${site.url}/drills?a=1&amp;b=2"`);
    expect(html).toContain('href="https://example.com/a_(b)"');
    expect(html + text).not.toContain('SECRET');
  });

  test.each([
    [{ subject: '' }, /subject/],
    [{ body: '' }, /some text/],
    [{ body: 'Hi {{first name}}' }, /first name/],
    [{ body: '[Here](javascript:alert(1))' }, /needs an address/],
    [{ segment: 'age', ageMin: 12, ageMax: 8 }, /oldest age/],
  ])('%j can be saved but not sent', async (fields, message) => {
    await act(await draft(fields), 'send', { version: 1 }).expect(400, message);
  });

  test('a stale tab neither overwrites nor sends, and a repeated save is no conflict', async () => {
    const { id } = await draft();
    const save = (body) =>
      site.admin.put(`${LETTERS}/${id}`).send({ subject: 'S', body, segment: 'all', version: 1 });
    expect((await save('First').expect(200)).body.version).toBe(2);
    expect((await save('First').expect(200)).body.version).toBe(2);
    await save('Second').expect(409);
    await act({ id }, 'send', { version: 1 }).expect(409);
  });

  test('a test goes to the admin alone, and says when it was refused', async () => {
    await reader();
    const test = () => site.admin.post(`${LETTERS}/test`).send({ subject: 'Trial', body: 'Hi' });
    await test().expect(204);
    expect(readersOf({ subject: '[Test] Trial' })).toEqual([OWNER.email]);
    smtp.onSender = () => refusal(550, 'Sender not allowed');
    await test().expect(503, /Sender not allowed/);
  });
});

describe('sending', () => {
  test('a double tap sends once, and is audited once', async () => {
    await readers(2);
    const letter = await draft();
    const answers = await Promise.all([1, 2].map(() => act(letter, 'send', { version: 1 })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    await site.jobsDone();
    expect(copiesOf(letter)).toHaveLength(2);
    const { items } = (await site.admin.get('/api/admin/audit')).body;
    expect(
      items.filter(({ subject }) => subject === `${letter.subject} (to 2 members)`),
    ).toHaveLength(1);
  });

  test('a scheduled letter goes at its time to those who have agreed by then', async () => {
    const [letter, calledOff] = [await draft(), await draft()];
    await act(letter, 'schedule', { version: 1, sendAt: '2020-01-01T00:00:00Z' }).expect(400);
    const sendAt = new Date(site.clock.now().getTime() + HOUR);
    for (const it of [letter, calledOff])
      await act(it, 'schedule', { version: 1, sendAt }).expect(200);
    await act(calledOff, 'unschedule').expect(200);
    const { email } = await reader();
    await pass(58 * MINUTE);
    expect(smtp.to(email)).toEqual([]);
    await pass(2 * MINUTE);
    expect(smtp.to(email).map(({ subject }) => subject)).toEqual([letter.subject]);
  });

  test('one rate holds for all letters, and a stopped one goes on where it was', async () => {
    await readers(3);
    await setRate(1);
    const [first, second] = [await send(), await send()];
    const counts = () => [first, second].map((it) => copiesOf(it).length);
    await pass(58 * MINUTE);
    expect(counts()).toEqual([1, 0]);
    await pass(5 * HOUR);
    expect(counts()).toEqual([2, 0]);

    await act(first, 'stop').expect(200);
    await setRate(1_000_000);
    await site.jobsDone();
    expect(counts()).toEqual([2, 3]);
    await act(first, 'resume').expect(200);
    await site.jobsDone();
    expect(new Set(readersOf(first)).size).toBe(3);
    expect(counts()).toEqual([3, 3]);
  });

  test('whoever unsubscribes, upgrades or leaves before their turn is skipped', async () => {
    const members = await readers(4);
    await setRate(1);
    const letter = await send({ segment: 'free' });
    const [off, upgraded, deleted] = members.filter(({ email }) => smtp.to(email).length === 0);
    await off.client.put('/api/mail/news').send({ isOn: false }).expect(200);
    await site.admin.put(`/api/admin/users/${upgraded.id}/gift`).send({}).expect(200);
    await deleted.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
    await site.jobsDone();
    await setRate(1_000_000);
    await site.jobsDone();
    expect(await read(letter)).toMatchObject({
      status: 'sent',
      recipients: 4,
      sent: 1,
      skipped: 3,
    });
    const { items } = (await site.admin.get(`${LETTERS}/${letter.id}/recipients?status=skipped`))
      .body;
    expect(Object.fromEntries(items.map(({ email, reason }) => [email, reason]))).toEqual({
      [off.email]: 'The member has unsubscribed.',
      [upgraded.email]: 'The member is Pro now.',
    });
  });

  test('a used-up quota pauses it, and a waiting reset mail then goes first', async () => {
    const [member] = await readers(3);
    smtp.onMessage = () => refusal(550, '5.4.5 Daily sending quota exceeded');
    const letter = await send();
    await site.guest.post('/api/auth/forgot-password').send({ email: member.email }).expect(204);
    await site.jobsDone();
    expect(await read(letter)).toMatchObject({ status: 'sending', sent: 0, failed: 0 });
    await site.admin.get(`${LETTERS}/pace`).expect(200, /quota exceeded/);

    const before = smtp.accepted.length;
    await smtp.recover();
    await pass(5 * MINUTE);
    await site.retryJobs();
    await pass(MINUTE);
    expect(smtp.accepted.slice(before).map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/password/i),
      ...Array(3).fill(letter.subject),
    ]);
    await site.admin.get(`${LETTERS}/pace`).expect(200, { perHour: 1_000_000, pauseReason: null });
  });

  test('resuming tries a mended server at once, with the drills as they are then', async () => {
    await reader();
    const { id, title } = await site.addDrill({ title: 'Withdrawn meanwhile' });
    smtp.onMessage = () => refusal(451, 'Try again later');
    const letter = await send({ drillIds: [id] });
    await site.sql(`update letter_pace set paused_until = paused_until + interval '5 minutes'`);
    await site.admin
      .put(`/api/admin/drills/${id}`)
      .send({ id, title, published: false })
      .expect(200);
    await smtp.recover();
    for (const action of ['stop', 'resume']) await act(letter, action).expect(200);
    await site.jobsDone();
    expect(copiesOf(letter).map(({ html }) => html.includes(title))).toEqual([false]);
  });

  test('an unknown address fails, a full mailbox is tried later, and neither holds up the rest', async () => {
    const [unknown, full] = await readers(3);
    smtp.onRecipient = (address) =>
      ({
        [unknown.email]: refusal(550, '5.1.1 User unknown'),
        [full.email]: refusal(452, '4.2.2 Mailbox full'),
      })[address];
    const letter = await send();
    expect(await read(letter)).toMatchObject({ status: 'sending', sent: 1, failed: 1 });
    await smtp.recover();
    await pass(16 * MINUTE);
    expect(await read(letter)).toMatchObject({ status: 'sent', sent: 2, failed: 1 });
  });

  test('one address that is refused in words that blame the site does not pause it for good', async () => {
    await readers(3);
    let barred;
    smtp.onRecipient = (address) =>
      address === (barred ??= address) ? refusal(554, '5.7.1 Access denied') : undefined;
    const letter = await send();
    await pass(MINUTE);
    expect(await read(letter)).toMatchObject({ status: 'sending', sent: 2, failed: 0 });
    await site.admin.get(`${LETTERS}/pace`).expect(200, { perHour: 1_000_000, pauseReason: null });
    for (let tries = 0; tries < 8; tries++) await pass(2 ** tries * 16 * MINUTE);
    expect(await read(letter)).toMatchObject({ status: 'sent', sent: 2, failed: 1 });
    await smtp.recover();
  });

  test('it stops by itself when the server keeps calling it spam', async () => {
    await readers(6);
    smtp.onMessage = () => refusal(554, 'Rejected as spam');
    const letter = await send();
    expect(await read(letter)).toMatchObject({
      status: 'stopped',
      heldBecause: 'refused',
      failed: 5,
    });
  });

  // Last, because it leaves the clock standing.
  test('instances share each turn, and a copy that died with its process is taken up again', async () => {
    await readers(3);
    await setRate(1);
    const letter = await send();
    const later = site.clock.now().getTime() + 2 * HOUR;
    await freezeAt(site, later);
    const turns = await Promise.all([1, 2, 3].map(() => site.app.get(LetterTurns).take()));
    expect(turns.filter((it) => !(it instanceof Date))).toHaveLength(1);

    for (const hours of [1, 2, 3]) {
      await freezeAt(site, later + hours * HOUR);
      await site.runSchedule();
    }
    expect(new Set(readersOf(letter)).size).toBe(3);
    expect(await read(letter)).toMatchObject({ status: 'sent', sent: 3 });
  });
});
