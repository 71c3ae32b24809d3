import { OWNER } from '../support/site';
import { refusal, useMailingSite } from '../support/smtp';

const { site, smtp, inbox } = useMailingSite();

const TEMPLATES = '/api/admin/mail/templates';
const stats = async () => (await site.admin.get('/api/admin/mail/stats').expect(200)).body;
const log = async (query: object) =>
  (await site.admin.get('/api/admin/mail/log').query(query).expect(200)).body;
const write = (id: string, subject = 'Hello', body = 'Words') =>
  site.admin.post(`/api/admin/users/${id}/mail`).send({ subject, body }).expect(204);

it("sends an admin's message as typed, with its placeholders filled", async () => {
  const { id, email } = await site.member();
  await write(
    id,
    'About {{siteName}}\r\nBcc: x@example.com',
    'Use <b>cones</b> & {bibs}, {{ name }}.\n\nSee you.',
  );

  const [mail] = await inbox(email);
  expect(mail.recipients).toEqual([email]);
  expect(mail.subject).toBe('About Drillbook Bcc: x@example.com');
  expect(mail.text).toContain('Use <b>cones</b> & {bibs}, Test Member.\n\nSee you.');
  expect(mail.html).toContain('Use &lt;b&gt;cones&lt;/b&gt; &amp; {bibs}, Test Member.');
});

it.each([
  '{{first name}}',
  '{{first-name}}',
  '{{Name}}',
  '{{name}',
  '{name}',
  '{{name',
  '{{}}',
  '{{{name}}}',
])('refuses %s in a message and in a template', async (braces) => {
  const words = { subject: 'Hello', body: `Hi ${braces}, welcome.`, button: 'Open' };
  const { id } = await site.member();
  for (const request of [
    site.admin.post(`/api/admin/users/${id}/mail`),
    site.admin.put(`${TEMPLATES}/pro-welcome`),
  ]) {
    expect((await request.send(words).expect(400)).body.errors).toEqual([
      { field: 'body', message: expect.stringContaining(`uses ${braces}, which`) },
    ]);
  }
});

it('counts and lists sent, waiting and failed mail, and retries a failure once asked', async () => {
  const before = await stats();
  const [sent, waiting, failed] = [await site.member(), await site.member(), await site.member()];
  const answers = {
    [waiting.email]: refusal(451),
    [failed.email]: refusal(550, 'No such mailbox'),
  };
  smtp.onRecipient = (address) => answers[address];
  for (const { id } of [sent, waiting, failed]) await write(id);
  await site.jobsDone();

  expect(await stats()).toEqual({
    ...before,
    sentLast30Days: before.sentLast30Days + 1,
    waiting: 1,
    failed: 1,
    transport: 'smtp',
  });
  expect((await log({ status: 'waiting' })).items).toMatchObject([{ recipient: waiting.email }]);
  expect((await log({ userId: sent.id })).items).toMatchObject([
    { status: 'sent', kindLabel: 'Message from an admin' },
  ]);
  expect(await log({ limit: 2 })).toMatchObject({
    items: [{ userId: failed.id }, { userId: waiting.id }],
    hasMore: true,
  });
  const [line] = (await log({ status: 'failed' })).items;
  expect(line.error).toContain('No such mailbox');

  await smtp.recover();
  const retries = await Promise.all(
    [1, 2].map(() => site.admin.post(`/api/admin/mail/log/${line.id}/retry`)),
  );
  expect(retries.map(({ status }) => status).sort()).toEqual([204, 400]);
  await site.retryJobs();
  expect(await inbox(failed.email)).toHaveLength(1);
  expect(await stats()).toMatchObject({ waiting: 0, failed: 0 });
});

it('greets a member who has no name', async () => {
  const { id, email } = await site.proMember();
  await site.sql(`update users set full_name = '' where id = $1`, [id]);
  await site.admin.post('/api/admin/mail/welcome').send({ email }).expect(204);
  expect((await inbox(email))[0].text).toMatch(/^Hi there,/);
});

describe('templates', () => {
  const draft = {
    subject: 'Well done, {{name}}',
    body: 'Enjoy {{ siteName }} <3',
    button: 'Start',
  };

  it('are used once edited, until they are reset', async () => {
    const { email } = await site.proMember();
    const { welcomeLast30Days } = await stats();
    const welcome = () => site.admin.post('/api/admin/mail/welcome').send({ email }).expect(204);

    expect(
      (await site.admin.put(`${TEMPLATES}/pro-welcome`).send(draft).expect(200)).body.edited,
    ).toBe(true);
    await welcome();
    await site.jobsDone();
    expect((await site.admin.delete(`${TEMPLATES}/pro-welcome`).expect(200)).body.edited).toBe(
      false,
    );
    await welcome();

    const [edited, standard] = await inbox(email);
    expect(edited.subject).toBe('Well done, Test Member');
    expect(edited.html).toContain('Enjoy Drillbook &lt;3');
    expect(standard.subject).toBe('Welcome to Drillbook Pro');
    expect((await stats()).welcomeLast30Days).toBe(welcomeLast30Days + 2);
  });

  it('preview and test a draft without saving it', async () => {
    const { body: preview } = await site.admin
      .post(`${TEMPLATES}/pro-welcome/preview`)
      .send(draft)
      .expect(200);
    await site.admin.post(`${TEMPLATES}/pro-welcome/test`).send(draft).expect(204);

    const mail = (await inbox(OWNER.email)).at(-1);
    expect(mail.subject).toBe(`[Test] ${preview.subject}`);
    expect(mail.text.trim()).toBe(preview.text);
    expect((await site.admin.get(TEMPLATES)).body.items.filter(({ edited }) => edited)).toEqual([]);
  });

  it('preview by default with every placeholder filled and no live link', async () => {
    const { items } = (await site.admin.get(TEMPLATES).expect(200)).body;
    expect(items).toHaveLength(29);
    for (const { kind, subject, body, button } of items) {
      const preview = await site.admin
        .post(`${TEMPLATES}/${kind}/preview`)
        .send({ subject, body, button })
        .expect(200);
      expect(preview.body.text + preview.body.html).not.toMatch(/\{\{|token=|reset=/);
    }
  });

  it("refuse a placeholder that the mail does not have, such as a stranger's name", async () => {
    const { body } = await site.admin.put(`${TEMPLATES}/verification`).send(draft).expect(400);
    expect(body.errors).toEqual([
      {
        field: 'subject',
        message: 'subject uses {{name}}, which this email does not have. It has {{siteName}}.',
      },
    ]);
  });
});
