import { DAY, HOUR, MINUTE } from '../../src/kernel/clock';
import { PasswordHasher } from '../../src/modules/identity/domain/password-hasher';
import { OWNER, PASSWORD, useSite } from '../support/site';

const site = useSite();

const post = (route: string, body?: object) => site.guest.post(`/api/auth/${route}`).send(body);
const signIn = (email: string, password = PASSWORD) => post('sign-in', { email, password });
const withToken = (token: string) =>
  site.guest.get('/api/favorites').auth(token, { type: 'bearer' });
const isSignedIn = async (client) => (await client.get('/api/auth/session')).body.user !== null;

async function resetToken(email: string) {
  await post('forgot-password', { email }).expect(204);
  return /\/account#reset=([\w-]+)/.exec((await site.mailbox(email))[0].text)![1];
}

describe('a sign-in', () => {
  it('is kept in HttpOnly SameSite cookies', async () => {
    const { headers, body } = await signIn(OWNER.email, OWNER.password).expect(200);
    expect(headers['set-cookie']).toEqual([
      expect.stringMatching(
        /^drillbook_access=.*; Max-Age=900; Path=\/;.*; HttpOnly; SameSite=Lax$/,
      ),
      expect.stringMatching(/^drillbook_refresh=.*; Path=\/;.*; HttpOnly; SameSite=Lax$/),
    ]);
    expect(headers['cache-control']).toBe('no-store');
    expect(Object.keys(body)).toEqual(['accessToken', 'user']);
  });

  it('takes the access cookie beside an empty Authorization header', async () => {
    const { accessToken } = (await signIn((await site.member()).email)).body;
    const headers = { Authorization: '', Cookie: `drillbook_access=${accessToken}` };
    await site.guest.get('/api/favorites').set(headers).expect(200);
  });

  it('gives other clients a bearer token that lasts 15 minutes', async () => {
    const { accessToken } = (await signIn((await site.member()).email)).body;
    await withToken(accessToken).expect(200);
    site.clock.advance(15 * MINUTE);
    expect((await withToken(accessToken).expect(401)).body.code).toBe('unauthenticated');
  });

  it('is not made of an altered token, an unsigned one or a download token', async () => {
    const { accessToken } = (await signIn((await site.member()).email)).body;
    const [header, claims] = accessToken.split('.');
    const unsigned = Buffer.from('{"alg":"none"}').toString('base64url');
    const { url } = (await site.admin.post('/api/drills/passing-triangle/download')).body;
    for (const token of [
      `${header}.${claims}.AAAA`,
      `${unsigned}.${claims}.`,
      url.split('=')[1],
      'x',
    ])
      await withToken(token).expect(401);
    await site.guest.get('/api/files').query({ token: accessToken }).expect(403);
  });

  it('is renewed in a browser for as long as it is used, and ends after 120 idle days', async () => {
    const browser = await site.signIn((await site.member()).email);
    for (const idleDays of [100, 100]) {
      site.clock.advance(idleDays * DAY);
      await withToken(
        (await browser.post('/api/auth/refresh').expect(200)).body.accessToken,
      ).expect(200);
      site.clock.advance(HOUR);
      expect(await isSignedIn(browser)).toBe(true);
    }
    site.clock.advance(121 * DAY);
    expect(await isSignedIn(browser)).toBe(false);
    await browser.post('/api/auth/refresh').expect(401);
  });

  it('ends at sign-out, copies of its cookies and token included, on that device only', async () => {
    const { email, client: otherDevice } = await site.member();
    const { headers, body } = await signIn(email);
    const cookies = (headers['set-cookie'] as unknown as string[])
      .map((it) => it.split(';')[0])
      .join('; ');
    await post('sign-out').set('Cookie', cookies).expect(204);
    await site.guest.get('/api/favorites').set('Cookie', cookies).expect(401);
    await withToken(body.accessToken).expect(401);
    expect(await isSignedIn(otherDevice)).toBe(true);
  });

  it('can be ended on all devices', async () => {
    const { email, client } = await site.member();
    await (await site.signIn(email)).post('/api/auth/sign-out-everywhere').expect(204);
    expect(await isSignedIn(client)).toBe(false);
  });

  it('has its role read at each request', async () => {
    const { id, client } = await site.member();
    for (const [role, status] of [
      ['member', 403],
      ['admin', 200],
      ['member', 403],
    ] as const) {
      await site.sql('update users set role = $2 where id = $1', [id, role]);
      await client.get('/api/admin/settings').expect(status);
    }
  });

  it.each([
    [{ Origin: 'https://other.example' }, 403],
    [{ Origin: 'null' }, 403],
    [{ Origin: 'http://127.0.0.1:1' }, 403],
    [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
    [{}, 204],
  ])('answers a write with %j by %d', async (headers, status) => {
    const { client } = await site.member();
    await client.put('/api/favorites/passing-triangle').set(headers).expect(status);
    const { body } = await client.get('/api/favorites/ids').set(headers).expect(200);
    expect(body.ids).toHaveLength(status === 204 ? 1 : 0);
  });

  it('takes writes from both spellings of its own address', async () => {
    for (const origin of [site.url, site.url.replace('127.0.0.1', 'localhost')])
      await post('sign-out').set('Origin', origin).expect(204);
  });
});

describe('a password', () => {
  const password = 'a newer password';

  it('is reset by a link that works once and signs out other devices', async () => {
    const { email, client } = await site.member();
    const [older, token] = [await resetToken(email), await resetToken(email)];
    expect(await isSignedIn(client)).toBe(true);
    await post('verify-email', { token }).expect(400);
    await post('reset-password', { token, password: 'short' }).expect(400);

    await withToken(
      (await post('reset-password', { token, password }).expect(200)).body.accessToken,
    ).expect(200);
    expect(await isSignedIn(client)).toBe(false);
    for (const spent of [token, older])
      await post('reset-password', { token: spent, password }).expect(400);
    await signIn(email).expect(401);
    await signIn(email, password).expect(200);
  });

  it('is not reset by a link that is an hour old', async () => {
    const token = await resetToken((await site.member()).email);
    site.clock.advance(HOUR);
    expect((await post('reset-password', { token, password }).expect(400)).body.code).toBe(
      'link_invalid',
    );
  });

  it('is changed with the current one, which signs out other devices and withdraws reset links', async () => {
    const { email, client } = await site.member();
    const otherDevice = await site.signIn(email);
    const token = await resetToken(email);
    const change = (currentPassword: string) =>
      client.post('/api/auth/change-password').send({ currentPassword, newPassword: password });
    expect((await change('a guess').expect(403)).body.code).toBe('wrong_password');
    await change(PASSWORD).expect(204);
    expect([await isSignedIn(client), await isSignedIn(otherDevice)]).toEqual([true, false]);
    await post('reset-password', { token, password }).expect(400);
    await signIn(email, password).expect(200);
  });

  it.each([
    ['sign-in', 401],
    ['change-password', 403],
  ])('is useless to a %s that was checking it while it was reset', async (route, status) => {
    const { email, client } = await site.member();
    const token = await resetToken(email);
    jest.spyOn(site.app.get(PasswordHasher), 'matches').mockImplementationOnce(async () => {
      await post('reset-password', { token, password }).expect(200);
      return true;
    });
    await client
      .post(`/api/auth/${route}`)
      .send({ email, password: PASSWORD, currentPassword: PASSWORD, newPassword: 'taken back' })
      .expect(status);
    await signIn(email, password).expect(200);
  });
});
