// A site as it runs on the internet: behind HTTPS and a proxy, throttled, and at first without an admin.
import { MINUTE } from '../../src/kernel/clock';
import { OWNER, PASSWORD, useSite } from '../support/site';

const PUBLIC_URL = 'https://drills.example.com';
const site = useSite({
  PUBLIC_URL,
  TRUST_PROXY: '1',
  RATE_LIMIT: undefined,
  ADMIN_EMAIL: undefined,
  ADMIN_PASSWORD: undefined,
});

const post = (route: string, body: object, from = '192.0.2.1') =>
  site.guest.post(`/api/auth/${route}`).set('X-Forwarded-For', from).send(body);

it('makes one admin from the set-up link, and heeds ADMIN_EMAIL only while there is none', async () => {
  const [page, token] = site.setupLink!.split('#token=');
  expect(page).toBe(`${PUBLIC_URL}/setup`);
  const setUp = (email: string, given = token) =>
    post('setup', { token: given, email, password: PASSWORD, fullName: 'Owner' });
  await setUp('guess@example.com', `${token}x`).expect(400);
  const answers = await Promise.all([setUp('one@example.com'), setUp('two@example.com')]);
  expect(answers.map(({ body }) => body.user?.role ?? body.code).sort()).toEqual([
    'admin',
    'link_invalid',
  ]);

  await site.restart({ ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password });
  expect(site.setupLink).toBeNull();
  await post('sign-in', OWNER).expect(401);
});

it('marks cookies Secure and asks browsers to stay on HTTPS', async () => {
  const { email } = await site.member();
  const { headers } = await post('sign-in', { email, password: PASSWORD })
    .set('Origin', PUBLIC_URL)
    .expect(200);
  expect(headers['set-cookie']).toEqual(Array(2).fill(expect.stringContaining('; Secure')));
  expect(headers['strict-transport-security']).toMatch(/^max-age=\d+$/);
});

it('has no local tools, and so no way to Pro without paying', async () => {
  expect((await site.guest.get('/api/site')).body.localMode).toBeNull();
  const { client } = await site.member();
  expect((await client.post('/api/membership/checkout').expect(503)).body.code).toBe(
    'billing_not_configured',
  );
  await post('sign-up', { email: 'new@example.com', password: PASSWORD, fullName: 'New' }).expect(
    202,
  );
  await site.jobsDone();
  expect(site.printed.join()).not.toContain('token=');
});

it("stops guesses at a password for ten minutes, without locking out the member's own network", async () => {
  const { email } = await site.member();
  const guesses = await Promise.all(
    Array.from({ length: 12 }, (_, at) =>
      post('sign-in', { email: ' '.repeat(at) + email.toUpperCase(), password: 'a guess' }),
    ),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);

  const right = { email, password: PASSWORD };
  const { body, headers } = await post('sign-in', right, '192.0.2.99, 192.0.2.1').expect(429);
  expect(body.code).toBe('rate_limited');
  expect(Number(headers['retry-after'])).toBeGreaterThan(0);
  await post('sign-in', right, '192.0.2.2').expect(200);
  site.clock.advance(10 * MINUTE);
  await post('sign-in', right).expect(200);
});

it.each([
  ['sign-up', 202],
  ['forgot-password', 204],
  ['resend-verification', 204],
])('allows %s five times for one address', async (route, status) => {
  const form = { email: `${route}@example.com`, password: PASSWORD, fullName: 'Sam' };
  for (let attempt = 0; attempt < 5; attempt++) await post(route, form).expect(status);
  await post(route, form).expect(429);
});

it('limits one network to 100 attempts, whichever addresses they name', async () => {
  const attempt = (at: number) =>
    post('forgot-password', { email: `${at}@example.com` }, '192.0.2.3');
  // In waves, because one address may hold only 32 places in the queue of sign-ins.
  for (let first = 0; first < 100; first += 20)
    await Promise.all(Array.from({ length: 20 }, (_, at) => attempt(first + at).expect(204)));
  await attempt(100).expect(429);
});
