import { readFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { Library } from '../../src/modules/catalog';
import { Config } from '../../src/platform/config/config';
import { thingsIn } from '../support/page-head';
import { useSite } from '../support/site';
import { staffedTeam } from '../support/teams';

const site = useSite();

const PRO_DRILL = 'finishing-on-the-move';

async function open(client, path: string) {
  const { text } = await client.get(path).expect(200);
  const [, json] = /<script type="application\/json" id="first-data">(.*?)<\/script>/s.exec(text)!;
  const preloaded = (kind: string) =>
    [...text.matchAll(new RegExp(`${kind}[^>]* href="([^"]+)"`, 'g'))].map(([, href]) => href);
  return { text, data: JSON.parse(json), preloaded };
}

describe('the data in a page', () => {
  it('is what the API would answer the same visitor', async () => {
    const free = (await site.member()).client;
    await free.put('/api/favorites/passing-triangle').expect(204);
    const { headCoach, assistant } = await staffedTeam(site);
    for (const client of [site.guest, free, headCoach.client, assistant.client, site.admin]) {
      const api = async (path: string) => {
        const { ok, body } = await client.get(`/api/${path}`);
        return ok ? body : undefined;
      };
      const teams = await api('teams');
      const everywhere = {
        units: 'metres',
        hasTeam: teams && teams.items.length > 0,
        site: await api('site'),
        session: await api('auth/session'),
        membership: await api('membership'),
      };
      const withCards = {
        ...everywhere,
        favoriteIds: await api('favorites/ids'),
        allowance: await api('downloads/allowance'),
      };
      const library = await api('library');
      const home = (await open(client, '/')).data;

      expect(home).toEqual({
        ...everywhere,
        library,
        drill: await api(`drills/${library.sampleId}`),
      });
      expect(home.drill.isPro).toBe(false);
      expect((await open(client, '/drills?q=+pass+&age=ten&limit=1')).data).toEqual({
        ...withCards,
        library,
        list: { filters: { q: 'pass' }, page: await api('drills?q=pass') },
      });
      expect((await open(client, `/drill/${PRO_DRILL}`)).data).toEqual({
        ...withCards,
        drill: await api(`drills/${PRO_DRILL}`),
        related: await api(`drills/${PRO_DRILL}/related`),
      });
      expect((await open(client, '/plan')).data).toEqual(everywhere);
    }
  });

  it("keeps users' text inside its element", async () => {
    const title = '</script><!--<script></body></head>$&';
    const { id } = await site.addDrill({ title });
    const drill = await open(site.guest, `/drill/${id}`);
    const search = await open(site.guest, `/drills?q=${encodeURIComponent(title)}`);
    expect([drill.data.drill.title, search.data.list.filters.q]).toEqual([title, title]);
    for (const { text } of [drill, search]) {
      expect(text.match(/<script|<\/body>/g)).toHaveLength(3 + thingsIn(text).length);
      expect(text).not.toContain('<!--<');
    }
  });

  it.each(['q=%00', 'tag=%FF', 'q=a&q=b', 'age=1e99&category=x'])(
    'is there for ?%s',
    async (it) => {
      expect((await open(site.guest, `/drills?${it}`)).data.list.page).toHaveProperty('total');
    },
  );

  it('counts a search that finds nothing once, even by way of a redirect', async () => {
    await site.guest.get('/Drills?q=zzyzx').redirects(1).expect(200);
    const rows = await site.sql(`select count from missed_searches where query = 'zzyzx'`);
    expect(rows).toEqual([{ count: 1 }]);
  });

  it('is left out when it cannot be had, so that the page asks for itself', async () => {
    jest.spyOn(site.app.get(Library), 'search').mockRejectedValueOnce(new Error('Away'));
    expect((await site.guest.get('/drills').expect(200)).text).not.toContain('first-data');
  });

  it('is sent again only when it has changed, or is for someone else', async () => {
    const { client } = await site.member();
    const { headers } = await client.get('/drills').expect('Cache-Control', 'private, no-cache');
    const again = (who) => who.get('/drills').set('If-None-Match', headers.etag);
    await again(client).expect(304);
    await again(site.guest).expect(200);
    await client.put('/api/favorites/passing-triangle').expect(204);
    await again(client).expect(200);
  });
});

describe('what a page preloads', () => {
  it("is its route's scripts and the heading font", async () => {
    const { preloaded } = await open(site.guest, '/drills?q=triangle');
    expect(preloaded('modulepreload')).toContainEqual(expect.stringMatching(/\/library-.*\.js$/));
    expect(preloaded('as="font"')).toEqual([expect.stringMatching(/\.woff2$/)]);
    for (const href of preloaded('preload')) await site.guest.get(href).expect(200);
  });
});

describe('a page', () => {
  it("has the owner's hero image at a phone's widths, which go when it does", async () => {
    await site.admin
      .put('/api/admin/branding/hero')
      .attach('file', 'web/public/static/hero.jpg')
      .expect(204);
    const { text } = await open(site.guest, '/');
    const { heroUrl } = (await site.guest.get('/api/site')).body;
    expect(text).toContain(`property="og:image" content="${site.url}${heroUrl}"`);
    const copies = [...text.matchAll(/([/\w-]+\.webp) (\d+)w/g)].slice(0, 2);
    expect(copies).toHaveLength(2);
    for (const [, path, width] of copies) {
      for (const address of [path, `/static/hero-w${width}.webp`]) {
        const { body } = await site.guest.get(address).expect('Content-Type', 'image/webp');
        expect((await sharp(body).metadata()).width).toBe(Number(width));
      }
    }
    await site.guest.get(copies[0][1].replace('-w480', '-w481')).expect(404);
    await site.admin.delete('/api/admin/branding/hero').expect(204);
    await site.guest.get(copies[0][1]).expect(404);
  });
});

describe('a built script', () => {
  let path: string;
  let file: string;
  beforeAll(async () => {
    [, path] = /href="(\/assets\/app-[^"]+)"/.exec((await site.guest.get('/')).text)!;
    file = site.app.get(Config).webDir + path;
  });

  it.each([
    ['gzip, deflate, br', 'br', '.br', brotliDecompressSync],
    ['gzip, br;q=0', 'gzip', '.gz', gunzipSync],
    ['identity', undefined, '', (bytes: Buffer) => bytes],
  ])('is sent as the build stored it for "%s"', async (accepted, encoding, ending, decode) => {
    const response = await new Promise<IncomingMessage>((resolve) =>
      get(site.url + path, { headers: { 'Accept-Encoding': accepted }, agent: false }, resolve),
    );
    const body = await buffer(response);
    expect(response.headers['content-encoding']).toBe(encoding);
    expect(response.headers).toMatchObject({
      'cache-control': 'public, max-age=31536000, immutable',
      'content-type': expect.stringContaining('javascript'),
      vary: 'Accept-Encoding',
    });
    expect(body.equals(readFileSync(file + ending))).toBe(true);
    expect(decode(body).equals(readFileSync(file))).toBe(true);
  });

  it('answers conditional requests, and never renews a sign-in', async () => {
    const { headers } = await (await site.member()).client.get(path).expect(200);
    expect(headers).not.toHaveProperty('set-cookie');
    await site.guest.get(path).set('If-None-Match', headers.etag).expect(304);
    const refused = await site.guest.get(path).set('If-Match', '"other"');
    expect([refused.status, refused.type]).toEqual([400, 'application/problem+json']);
    await site.guest
      .get('/assets/%FF')
      .expect(400)
      .expect('Content-Type', /problem/);
  });
});
