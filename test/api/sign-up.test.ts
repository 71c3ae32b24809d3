import { randomUUID } from 'node:crypto';
import { DAY, HOUR } from '../../src/kernel/clock';
import { PASSWORD, useSite } from '../support/site';

const site = useSite();

const newAddress = () => `${randomUUID()}@example.com`;
const post = (route: string, body: object) => site.guest.post(`/api/auth/${route}`).send(body);
const signUp = (email: string, more = {}) =>
  post('sign-up', { email, password: PASSWORD, fullName: 'Sam Coach', ...more });
const signIn = (email: string, password = PASSWORD) => post('sign-in', { email, password });
const verify = (token: string) => post('verify-email', { token });
const answer = ({ status, body }) => ({ status, body });

/** The tokens of the verification links mailed to an address, newest first. */
async function tokens(email: string): Promise<string[]> {
  return (await site.mailbox(email)).flatMap(({ text }) => /#token=([\w-]+)/.exec(text)?.[1] ?? []);
}

describe('with verification', () => {
  it('refuses a sign-in until the mailed link is used, which signs in and works once', async () => {
    const email = newAddress();
    const signedUp = await signUp(email).expect(202, { verificationRequired: true });
    expect(signedUp.headers['set-cookie']).toBeUndefined();
    expect((await signIn(email).expect(403)).body.code).toBe('email_not_verified');

    const [token] = await tokens(email);
    await site.guest.get(`/verify-email#token=${token}`).expect(200);
    await site.guest.get('/api/auth/verify-email').query({ token }).expect(404);
    const browser = site.browser();
    await browser.post('/api/auth/verify-email').send({ token }).expect(200);
    expect((await browser.get('/api/auth/session')).body.user).toEqual({
      id: expect.any(String),
      email,
      fullName: 'Sam Coach',
      role: 'member',
      emailVerified: true,
      units: null,
      createdAt: expect.any(String),
    });
    expect((await verify(token).expect(400)).body.code).toBe('link_invalid');
    await signIn(email).expect(200);
  });

  it.each([
    ['/drill/passing-triangle?download=1', '/drill/passing-triangle?download=1'],
    ['checkout', '/checkout'],
    ['//other.example', '/'],
  ])('returns a sign-up from %s to %s', async (redirect, path) => {
    const email = newAddress();
    await signUp(email, { redirect });
    expect((await verify((await tokens(email))[0])).body.redirect).toBe(path);
  });

  it('lets a link expire after a day, and sends a new one for it', async () => {
    const email = newAddress();
    await signUp(email, { redirect: '/saved' });
    const [token] = await tokens(email);
    site.clock.advance(DAY + HOUR);
    await verify(token).expect(400);
    await post('resend-verification', { token }).expect(204);
    expect((await verify((await tokens(email))[0]).expect(200)).body.redirect).toBe('/saved');
  });

  it('resends only to someone who knows the password', async () => {
    const email = newAddress();
    await signUp(email);
    await post('resend-verification', { email, password: 'a guess' }).expect(204);
    expect(await tokens(email)).toHaveLength(1);
    await post('resend-verification', { email, password: PASSWORD }).expect(204);
    expect(await tokens(email)).toHaveLength(2);
  });

  it.each(['first', 'second'])(
    'activates only the password of the %s sign-up when its link is used',
    async (used) => {
      const email = newAddress();
      const links = {};
      for (const which of ['first', 'second']) {
        await signUp(email, { password: `${which} password`, fullName: which });
        links[which] = (await tokens(email))[0];
      }
      const other = used === 'first' ? 'second' : 'first';
      expect((await verify(links[used]).expect(200)).body.user.fullName).toBe(used);
      await verify(links[other]).expect(400);
      await signIn(email, `${other} password`).expect(401);
      await signIn(email, `${used} password`).expect(200);
    },
  );

  it('makes one account of parallel sign-ups, and honours one of their links', async () => {
    const email = newAddress();
    await Promise.all([1, 2, 3].map(() => signUp(email).expect(202)));
    const answers = await Promise.all((await tokens(email)).map(verify));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
    expect(await site.sql('select id from users where email = $1', [email])).toHaveLength(1);
  });

  it('ignores case and surrounding spaces in an address, but not in a password', async () => {
    await signUp('  Pat.Coach@Example.COM ', { password: ' Spaced ' });
    await verify((await tokens('pat.coach@example.com'))[0]).expect(200);
    await signIn('PAT.COACH@example.com\t', ' Spaced ').expect(200);
    await signIn('pat.coach@example.com', 'Spaced').expect(401);
  });

  it('answers alike whether or not an address has an account', async () => {
    const password = 'not their password';
    const probe = async (email: string) => [
      answer(await signIn(email, password)),
      answer(await post('forgot-password', { email })),
      answer(await signUp(email, { password })),
      answer(await signIn(email, password)),
      answer(await post('resend-verification', { email, password })),
    ];
    const { email } = await site.member();
    expect(await probe(email)).toEqual(await probe(newAddress()));
    expect(await tokens(email)).toEqual([]);
    await signIn(email).expect(200);
  });

  it("builds links from the site's address, never from the request", async () => {
    const email = newAddress();
    const elsewhere = { Host: 'other.example', 'X-Forwarded-Host': 'other.example' };
    await signUp(email).set(elsewhere).expect(202);
    await post('forgot-password', { email }).set(elsewhere).expect(204);
    const mail = JSON.stringify(await site.mailbox(email));
    expect(mail).toContain(`${site.url}/verify-email#token=`);
    expect(mail).toContain(`${site.url}/account#reset=`);
    expect(mail).not.toContain('other.example');
  });
});

describe('without verification', () => {
  const waiting = newAddress();
  beforeAll(async () => {
    await signUp(waiting).expect(202);
    await site.setSettings({ requireEmailVerification: false });
  });

  it('sends the member no mail and grants full use', async () => {
    const email = newAddress();
    await signUp(email).expect(202, { verificationRequired: false });
    await (await site.signIn(email)).post('/api/drills/passing-triangle/download').expect(200);
    expect(await site.mailbox(email)).toEqual([]);
  });

  it('lets in a sign-up that was still waiting', async () => {
    await signIn(waiting).expect(200);
  });

  it('never gives an account to a second sign-up', async () => {
    const { email } = await site.member();
    await signUp(email, { password: 'another password' }).expect(202);
    await signIn(email, 'another password').expect(401);
    await signIn(email).expect(200);
  });

  it('takes no role from the form', async () => {
    const email = newAddress();
    await signUp(email, { role: 'admin' }).expect(202);
    expect((await signIn(email)).body.user.role).toBe('member');
  });
});

it('refuses sign-ups while registration is closed', async () => {
  await site.setSettings({ allowRegistration: false });
  expect((await signUp(newAddress()).expect(403)).body.code).toBe('registration_closed');
});
