import { useSite } from '../support/site';

const site = useSite();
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

it('answers 304 to guests and members until something changes', async () => {
  for (const client of [site.guest, site.admin]) {
    const { etag } = (await client.get('/api/drills')).headers;
    await client.get('/api/drills').set('If-None-Match', etag).expect(304);
    await site.addDrill({ title: `Ωmega ${etag}` });
    const { body } = await client.get('/api/drills').set('If-None-Match', etag).expect(200);
    expect(body.items[0].title).toBe(`Ωmega ${etag}`);
  }
});
