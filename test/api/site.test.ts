import { readFileSync } from 'node:fs';
import supertest from 'supertest';
import { unlisted } from '../../bench/admin-requests.mjs';
import { PAGES } from '../../src/shared/site/pages';
import { tagsIn } from '../support/page-head';
import { OWNER, useSite } from '../support/site';

const site = useSite();

const DESCRIPTION =
  'Unlock elite soccer drills, videos, and PDFs. Start free and upgrade for unlimited downloads.';

async function head(path: string, status = 200) {
  const { text } = await site.guest.get(path).expect(status).expect('Content-Type', /html/);
  return tagsIn(text);
}

describe('pages', () => {
  it('give the home page the default description and share image', async () => {
    expect(await head('/?utm_source=mail')).toMatchObject({
      title: 'Drillbook — Unlock Elite Soccer Drills. Start Free Today.',
      description: DESCRIPTION,
      canonical: `${site.url}/`,
      'og:image': `${site.url}/static/hero.jpg`,
      'twitter:card': 'summary_large_image',
    });
    await site.guest.get('/static/hero.jpg').expect(200);
  });

  it('each have their own canonical address, and only public ones are indexed', async () => {
    for (const [path, { indexed }] of Object.entries(PAGES)) {
      if (path.startsWith('/admin') || indexed) continue;
      expect(await head(path)).toMatchObject({ canonical: site.url + path, robots: 'noindex' });
    }
    expect(await head('/drills')).toMatchObject({
      title: 'Drill Library — Drillbook',
      canonical: `${site.url}/drills`,
    });
    expect(await head('/drills')).not.toHaveProperty('robots');
  });

  it('include plans, of which only the planner is indexed', async () => {
    expect(await head('/plan?age=9&players=11')).toMatchObject({
      title: 'Plan a Practice — Drillbook',
      canonical: `${site.url}/plan`,
    });
    expect(await head('/plan')).not.toHaveProperty('robots');
    const id = '0b9f6c0e-5a4d-4c57-9d4e-1f2a3b4c5d6e';
    for (const [path, title] of [
      [`/plans/${id}`, 'Practice Plan — Drillbook'],
      [`/field/${id}`, 'Field Mode — Drillbook'],
      [`/teams/${id}`, 'Team — Drillbook'],
      [`/teams/${id}/settings`, 'Team — Drillbook'],
      ['/teams/join', 'Join a Team — Drillbook'],
    ])
      expect(await head(path)).toMatchObject({ title, robots: 'noindex' });
  });

  it("carry a drill's own title, description and thumbnail, as text", async () => {
    const thumbnail = await site.upload('thumbnail', readFileSync('test/fixtures/thumbnail.jpg'));
    const { id } = await site.addDrill({
      title: '</title><b>"$&"',
      description: `One\n"two" ${'word '.repeat(100)}`,
      thumbnail,
    });
    expect(await head(`/drill/${id}`)).toMatchObject({
      title: '&lt;/title&gt;&lt;b&gt;&quot;$&amp;&quot; — Drillbook',
      'og:description': expect.stringMatching(/^One &quot;two&quot;( word){30,40}…$/),
      'og:url': `${site.url}/drill/${id}`,
      'og:image': site.url + thumbnail,
    });
  });

  it.each([
    '/nowhere',
    '/drill/unknown',
    '/drill/%00',
    '/drills/extra',
    '/index.html',
    '/package.json',
    '//other.example/',
  ])('answer %s with the 404 page', async (path) => {
    expect(await head(path, 404)).toMatchObject({
      title: expect.stringContaining('not found'),
      robots: 'noindex',
    });
  });

  it.each(['/api/nowhere', '/assets/missing.js', '/static/..%2Findex.html', '/media/nowhere'])(
    'leave %s to a 404 problem',
    async (path) => {
      expect((await site.guest.get(path).expect(404)).body.code).toBe('not_found');
    },
  );

  it('have one spelling', async () => {
    await site.guest.get('/Drills/?q=A').expect(301).expect('Location', '/drills?q=A');
  });

  it('load scripts that browsers keep, from the site alone', async () => {
    const { text, headers } = await site.guest.get('/');
    expect(headers['content-security-policy'].split(';')).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "script-src 'self'",
        "object-src 'none'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin-when-cross-origin',
    });
    expect(headers).not.toHaveProperty('x-powered-by');
    await site.guest
      .get(/src="(\/assets\/[^"]+)"/.exec(text)![1])
      .expect(200)
      .expect('Cache-Control', /immutable/);
  });

  it('are listed for crawlers, every published drill included', async () => {
    const { text } = await site.guest.get('/sitemap.xml').expect(200).expect('Content-Type', /xml/);
    const paths = [...text.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) =>
      url.replace(site.url, ''),
    );
    expect(paths).toEqual(expect.arrayContaining(['/', '/drills', '/drill/finishing-on-the-move']));
    expect(paths).not.toContain('/account');
    for (const path of paths) await site.guest.get(path).expect(200);
    expect((await site.guest.get('/robots.txt').expect(200)).text).toContain(
      `Sitemap: ${site.url}/sitemap.xml`,
    );
  });
});

describe('the installable app', () => {
  it("has a manifest with the owner's site name and icons of the sizes that it states", async () => {
    const rename = (siteName: string) =>
      site.admin.patch('/api/admin/settings').send({ siteName }).expect(200);
    await rename('Riverside "FC"');
    const { body } = await site.guest
      .get((await head('/')).manifest)
      .expect('Content-Type', /manifest\+json/);
    await rename('Drillbook');
    expect(body).toMatchObject({ name: 'Riverside "FC"', display: 'standalone', start_url: '/' });
    expect(body.icons.map(({ purpose }) => purpose)).toContain('maskable');
    for (const { src, sizes } of body.icons) {
      const { body: png } = await site.guest.get(src).expect('Content-Type', 'image/png');
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });

  it('has a service worker that browsers check for a new release every time', async () => {
    await site.guest
      .get('/service-worker.js')
      .expect(200)
      .expect('Content-Type', /javascript/)
      .expect('Cache-Control', 'no-cache');
  });
});

describe('settings', () => {
  const change = (changes: object) => site.admin.patch('/api/admin/settings').send(changes);
  const stored = async () => (await site.admin.get('/api/admin/settings').expect(200)).body;

  it('have their defaults, which can be saved as they are', async () => {
    const defaults = await stored();
    expect(defaults).toMatchObject({
      requireEmailVerification: true,
      freeDownloadLimit: 10,
      timeZone: 'UTC',
      siteDescription: DESCRIPTION,
    });
    await change(defaults).expect(200, defaults);
  });

  it('change only where they are named, all or not at all', async () => {
    const before = await stored();
    await Promise.all([
      change({ timeZone: 'Europe/Oslo', unknown: 1 }).expect(200),
      change({ freeDownloadLimit: null }).expect(200),
    ]);
    await change({ siteName: 'Not saved', timeZone: '+01:00' }).expect(400);
    expect(await stored()).toEqual({ ...before, timeZone: 'Europe/Oslo', freeDownloadLimit: null });
  });

  it('show at once on the public site', async () => {
    await change({
      siteName: "Jo's <Club>",
      marketingClaims: ['Since 2020'],
      portalLoginUrl: 'https://example.com/login',
    }).expect(200);
    expect((await site.guest.get('/api/site')).body).toMatchObject({
      name: "Jo's <Club>",
      claims: ['Since 2020'],
      portalLoginUrl: 'https://example.com/login',
    });
    expect((await head('/drills')).title).toBe('Drill Library — Jo&#39;s &lt;Club&gt;');
  });
});

it('describes the API in an OpenAPI document, with no dangling reference', async () => {
  const { body, text } = await site.guest.get('/api/openapi.json').expect(200);
  const described = Object.entries<object>(body.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  );
  const promised = [
    'get /api/health',
    'post /api/auth/sign-in',
    'get /api/drills',
    'post /api/drills/:id/download',
    'put /api/admin/drills/:id',
    'patch /api/admin/settings',
  ];
  expect(described).toEqual(expect.arrayContaining(promised));
  const referenced = [...text.matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name);
  expect(Object.keys(body.components.schemas)).toEqual(expect.arrayContaining(referenced));
  // The admin benchmark times every one of the admin's GET routes.
  expect(unlisted(body)).toEqual([]);
});

it('logs JSON lines that hold no password or token', async () => {
  const [email, password] = ['logged@example.com', 'a telltale password'];
  const browser = site.browser();
  await browser.post('/api/auth/sign-up').send({ email, password, fullName: 'Sam' }).expect(202);
  const token = /#token=([\w-]+)/.exec((await site.mailbox(email))[0].text)![1];
  const verified = await browser.post('/api/auth/verify-email').send({ token }).expect(200);
  const refreshToken = /=([^;]+)/.exec(verified.headers['set-cookie'][1])![1];
  const { url } = (await browser.post('/api/drills/passing-triangle/download').expect(200)).body;
  await browser.get(url).expect(200);
  await browser
    .post('/api/auth/sign-in')
    .type('json')
    .send(`{"password": "${password}",`)
    .expect(400);

  // The ORM's errors quote the failed statement with its values.
  await site.sql('alter table account_links add constraint broken check (false) not valid');
  const failed = await browser
    .post('/api/auth/sign-up')
    .send({ email: 'failed@example.com', password, fullName: 'Sam' })
    .expect(500);
  await site.sql('alter table account_links drop constraint broken');
  expect(failed.body.detail).toBe('An unexpected error occurred. Please try again.');

  const entries = site.logged.map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ path: '/api/files', status: 200 }));
  expect(entries).toContainEqual(
    expect.objectContaining({
      level: 'error',
      err: expect.objectContaining({
        message: expect.stringMatching(/^new row .* constraint "broken"$/),
      }),
    }),
  );
  const secrets = [
    password,
    OWNER.password,
    '$argon2',
    token,
    refreshToken,
    verified.body.accessToken,
    url.split('=')[1],
  ];
  expect(site.logged.filter((line) => secrets.some((secret) => line.includes(secret)))).toEqual([]);
});

it('keeps the local tools on a port of their own, which answers no other host or site', async () => {
  for (const url of Object.values<string>((await site.guest.get('/api/site')).body.localMode)) {
    const { origin, pathname } = new URL(url);
    await supertest(origin).get(pathname).expect(200);
    await supertest(origin).get(pathname).set('Host', 'other.example').expect(403);
    await supertest(origin).post(pathname).set('Origin', 'https://other.example').expect(403);
    await site.guest.get(pathname).expect(404);
  }
});
