import { Library } from '../../src/modules/catalog';
import { AnswerCache } from '../../src/platform/http/answer-cache';
import { BodyFile } from '../../src/platform/http/body-file';
import { endPro } from '../support/plans';
import { PASSWORD, useSite } from '../support/site';

const site = useSite();
afterEach(() => jest.restoreAllMocks());

const listed = async (client, id) =>
  (await client.get('/api/drills').expect(200)).body.items.find((drill) => drill.id === id);

it("never gives one tier another's answer, whoever asked first", async () => {
  const { id } = await site.addDrill({ isPro: true, steps: ['Only for Pro.'] });
  const [pro, free] = [(await site.proMember()).client, (await site.member()).client];
  const { accessToken } = (
    await site.guest.post('/api/auth/sign-in').send({
      email: site.env.ADMIN_EMAIL,
      password: site.env.ADMIN_PASSWORD,
    })
  ).body;
  const bearer = site.browser().auth(accessToken, { type: 'bearer' });

  for (const client of [pro, site.guest, bearer, site.guest, pro, free, site.admin, site.guest]) {
    const opens = [pro, bearer, site.admin].includes(client as never);
    const { body, headers } = await client.get(`/api/drills/${id}`).expect(200);
    expect([body.locked, body.steps]).toEqual(
      opens ? [false, ['Only for Pro.']] : [true, undefined],
    );
    expect(headers['cache-control']).toMatch(/^private, no-cache$|^no-store$/);
    expect((await listed(client, id)).locked).toBe(!opens);
  }
});

it('makes an answer once for each tier, and knows of the viewer only that tier', async () => {
  const { id } = await site.addDrill({ isPro: true });
  const members = [site.proMember(), site.proMember(), site.member(), site.member()];
  const clients = (await Promise.all(members)).map(({ client }) => client);
  const view = jest.spyOn(site.app.get(Library), 'view');

  for (const client of [...clients, site.guest]) await client.get(`/api/drills/${id}`).expect(200);

  expect(view.mock.calls).toEqual([
    [id, { role: 'member', tier: 'pro' }],
    [id, { role: 'member', tier: 'free' }],
  ]);
});

it("keeps an admin's drafts and PDF addresses from Pro members", async () => {
  const { id } = await site.addDrill({ pdf: 'https://example.com/card.pdf' });
  const draft = await site.addDrill({ published: false });
  const pro = (await site.proMember()).client;

  for (const client of [site.admin, pro, site.admin, site.guest, pro]) {
    const isAdmin = client === site.admin;
    expect('pdf' in (await client.get(`/api/drills/${id}`)).body).toBe(isAdmin);
    expect((await listed(client, draft.id)) !== undefined).toBe(isAdmin);
    await client.get(`/api/drills/${draft.id}`).expect(isAdmin ? 200 : 404);
  }
});

it.each([
  ['Pro ends', (member) => endPro(site, member)],
  [
    'they sign out elsewhere',
    async ({ email }) =>
      (await site.signIn(email)).post('/api/auth/sign-out-everywhere').expect(204),
  ],
])("stops giving a member Pro's kept answers as soon as %s", async (_, revoke) => {
  const { id } = await site.addDrill({ isPro: true, steps: ['Only for Pro.'] });
  const member = await site.proMember();
  const open = () => member.client.get(`/api/drills/${id}`);
  const { body, headers } = await open();
  expect([body.steps, (await listed(member.client, id)).locked]).toEqual([
    ['Only for Pro.'],
    false,
  ]);

  await revoke(member);

  const after = await open().set('If-None-Match', headers.etag).expect(200);
  expect([after.body.steps, (await listed(member.client, id)).locked]).toEqual([undefined, true]);
});

it('notes each Free member who opens a locked drill, although its answer is kept', async () => {
  const { id } = await site.addDrill({ isPro: true });
  await site.guest.get(`/api/drills/${id}`).expect(200);

  for (const { client } of [await site.member(), await site.member()]) {
    await client.get(`/api/drills/${id}`).expect(200);
    const { body } = await client.get('/api/account/export').expect(200);
    expect(body.lastLockedDrillOpened.drillId).toBe(id);
  }
});

it('lets nothing store a kept answer that carries a renewed sign-in, and gives that to nobody else', async () => {
  await site.guest.get('/api/drills').expect(200);
  const renewed = await (await site.member()).client.get('/api/drills').expect(200);
  expect(renewed.headers['set-cookie']).toHaveLength(2);
  expect(renewed.headers['cache-control']).toBe('no-store');

  const { headers } = await site.guest.get('/api/drills').expect(200);
  expect([headers['set-cookie'], headers['cache-control']]).toEqual([
    undefined,
    'private, no-cache',
  ]);
});

it.each([
  ['Cookie', '_ga=GA1.1.7; theme=dark', false],
  ['Cookie', 'not_drillbook_access=1; seen=drillbook_refresh=1', false],
  ['Cookie', 'drillbook_access=1', true],
  ['Cookie', 'drillbook_refresh=1', true],
  ['Cookie', '_ga=GA1.1.7; drillbook_access=1', true],
  ['Cookie', '_ga=GA1.1.7;drillbook_refresh =1; theme=dark', true],
  ['Authorization', 'Bearer 1', true],
])('with %s: %s, looks for a sign-in: %s', async (header, value, isRouted) => {
  await site.guest.get('/api/drills').expect(200);
  const send = jest.spyOn(site.app.get(AnswerCache), 'send');
  await site.guest.get('/api/drills').set(header, value).expect(200);
  expect(send).toHaveBeenCalledTimes(isRouted ? 1 : 0);
});

it('knows a member by our cookie among those of other software', async () => {
  const { id } = await site.addDrill({ isPro: true });
  const { email } = await site.proMember();
  const { headers } = await site.guest
    .post('/api/auth/sign-in')
    .send({ email, password: PASSWORD });
  await site.guest.get(`/api/drills/${id}`).expect(200);

  expect(headers['set-cookie']).toHaveLength(2);
  for (const cookie of headers['set-cookie']) {
    const all = `_ga=GA1.1.7; ${cookie.split(';')[0]}; theme=dark`;
    expect((await site.guest.get(`/api/drills/${id}`).set('Cookie', all)).body.locked).toBe(false);
  }
});

it('shows each edit at once', async () => {
  const { id } = await site.addDrill({ title: 'Before', steps: ['A step.'] });
  const edit = (changes) =>
    site.admin
      .put(`/api/admin/drills/${id}`)
      .send({ id, title: 'After', ...changes })
      .expect(200);
  const open = () => site.guest.get(`/api/drills/${id}`);
  expect([(await open()).body.steps, (await listed(site.guest, id)).title]).toEqual([
    ['A step.'],
    'Before',
  ]);

  await edit({ isPro: true });
  expect([(await open()).body.steps, (await listed(site.guest, id)).title]).toEqual([
    undefined,
    'After',
  ]);

  await edit({ published: false });
  await open().expect(404);
  expect(await listed(site.guest, id)).toBeUndefined();

  await site.sql(`update drills set published = true, title = 'By hand' where id = $1`, [id]);
  expect((await listed(site.guest, id)).title).toBe('By hand');

  await site.admin.delete(`/api/admin/drills/${id}`).expect(204);
  await open().expect(404);
  expect(await listed(site.admin, id)).toBeUndefined();
});

it('shows each edit to a Pro member at once', async () => {
  const { id } = await site.addDrill({ title: 'Before', isPro: true, steps: ['Before.'] });
  const { client } = await site.proMember();
  const seen = async () => [
    (await client.get(`/api/drills/${id}`)).body.steps,
    (await listed(client, id))?.title,
  ];
  const edit = (changes) =>
    site.admin
      .put(`/api/admin/drills/${id}`)
      .send({ id, title: 'After', ...changes })
      .expect(200);
  expect(await seen()).toEqual([['Before.'], 'Before']);

  await edit({ steps: ['After.'] });
  expect(await seen()).toEqual([['After.'], 'After']);

  await edit({ published: false });
  expect(await seen()).toEqual([undefined, undefined]);
});

it('sends a kept answer as it sent the first, compressed or not', async () => {
  const ask = (encoding: string) =>
    site.guest.get('/api/drills?limit=3').set('Accept-Encoding', encoding).expect(200);
  const answers = [
    await ask('gzip'),
    await ask('identity'),
    await ask('gzip'),
    await ask('gzip;q=0'),
  ];
  expect(answers.map(({ headers }) => headers['content-encoding'])).toEqual([
    'gzip',
    undefined,
    'gzip',
    undefined,
  ]);
  for (const { body, headers } of answers) {
    expect(body).toEqual(answers[0].body);
    expect(headers).toMatchObject({
      'content-type': 'application/json; charset=utf-8',
      'x-content-type-options': 'nosniff',
      vary: 'Accept-Encoding',
    });
  }
  expect(answers[0].body.items).toHaveLength(3);
});

it('still answers when the disk has no room to keep the answer', async () => {
  const { id } = await site.addDrill({ title: 'No Room' });
  const add = jest.spyOn(BodyFile.prototype, 'add').mockImplementationOnce(() => {
    throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
  });
  for (let n = 0; n < 3; n++)
    expect((await site.guest.get(`/api/drills/${id}`).expect(200)).body.title).toBe('No Room');
  expect(add).toHaveBeenCalledTimes(2);
  add.mockRestore();
});

it('starts a new file when the last is full', async () => {
  const [first, second] = [await site.addDrill(), await site.addDrill()];
  const open = async ({ id }) => (await site.guest.get(`/api/drills/${id}`).expect(200)).body.id;
  await open(first);
  const isFull = jest.spyOn(BodyFile.prototype, 'isFull', 'get').mockReturnValueOnce(true);
  const add = jest.spyOn(BodyFile.prototype, 'add');
  for (const drill of [second, first, second, first]) expect(await open(drill)).toBe(drill.id);
  expect(add).toHaveBeenCalledTimes(2);
  for (const spy of [isFull, add]) spy.mockRestore();
});

it('joins a page into the same text as JSON.stringify gives', async () => {
  await site.addDrill({ title: 'Écho "rondo" }', isPro: true });
  await site.addDrill({ title: 'Echo 🥅' });
  for (const query of [{ q: 'echo' }, { q: 'zzzzzz' }, { limit: 1 }]) {
    const { text } = await site.guest.get('/api/drills').query(query).expect(200);
    expect(text).toBe(JSON.stringify(await site.app.get(Library).search(query, null)));
  }
});

it('answers 304 to guests and members until something changes', async () => {
  for (const client of [site.guest, (await site.proMember()).client, site.admin]) {
    const { etag } = (await client.get('/api/drills')).headers;
    await client.get('/api/drills').set('If-None-Match', etag).expect(304);
    await site.addDrill({ title: `Ωmega ${etag}` });
    const { body } = await client.get('/api/drills').set('If-None-Match', etag).expect(200);
    expect(body.items[0].title).toBe(`Ωmega ${etag}`);
  }
});
