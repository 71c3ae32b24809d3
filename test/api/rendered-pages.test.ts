import { Logger } from '@nestjs/common';
import { PageRenderer } from '../../src/modules/site/page-renderer';
import { diagramOf } from '../support/diagrams';
import { useSite } from '../support/site';
import { staffedTeam } from '../support/teams';

const site = useSite();

afterEach(() => jest.restoreAllMocks());

/** The page's markup, without its head and its data. */
async function markupOf(request): Promise<string> {
  const { text } = await request.expect(200).expect('Content-Type', /html/);
  return /<div id="root">(.*)<\/div>\s*<noscript/s.exec(text)![1];
}

const countRenders = () => jest.spyOn(site.app.get(PageRenderer), 'markupOf').mock.calls;

describe('a rendered page', () => {
  it.each([
    ['/', 'Plan tonight&#x27;s practice'],
    ['/drills', 'href="/drill/passing-triangle"'],
    ['/drills?q=triangle', 'value="triangle"'],
    ['/drill/passing-triangle', 'Coaching points'],
  ])('%s arrives whole, with no script but the first', async (path, text) => {
    for (const client of [site.guest, site.admin]) {
      const markup = await markupOf(client.get(path));
      expect(markup).toContain(text);
      expect(markup).toMatch(/^<div.*<header.*<h1.*<footer/s);
      // React marks a part that it left to the browser with one of these comments.
      expect(markup).not.toMatch(/<script|<!--\$[!?]/);
    }
  });

  it('holds only what its own viewer may see, whoever asks at the same time', async () => {
    const secret = 'lockedmarker';
    const locked = { setup: secret, steps: [secret], diagram: diagramOf({ words: secret }) };
    const { id } = await site.addDrill({ isPro: true, ...locked });
    const [free, pro] = [await site.member(), await site.proMember()];
    const clients = [pro.client, site.guest, free.client, site.admin, site.guest, pro.client];
    for (let round = 0; round < 2; round++) {
      const pages = await Promise.all(clients.map((client) => client.get(`/drill/${id}`)));
      const holding = (words: string) => pages.map(({ text }) => text.includes(words));
      expect(holding(`>${secret}<`)).toEqual([true, false, false, true, false, true]);
      expect(holding(secret)).toEqual([true, false, false, true, false, true]);
      expect(holding('aria-label="User menu"')).toEqual([true, false, true, true, false, true]);
    }
  });

  it("never holds a child's name", async () => {
    const players = ['Zebedee', 'Ana', 'Ben', 'Cy'].map((name) => ({ name }));
    const { headCoach } = await staffedTeam(site, { players, headcount: undefined });
    for (const path of ['/', '/drills', '/drill/passing-triangle']) {
      const { text } = await headCoach.client.get(path).expect(200);
      expect(text).toContain('aria-label="Shortcuts"');
      expect(text).not.toContain('Zebedee');
    }
  });

  it("is in the units of the reader's region, unless a member has chosen", async () => {
    const { id } = await site.addDrill({ setup: 'Mark a line of 20 m.' });
    const setup = async (client, language: string) => {
      const markup = await markupOf(client.get(`/drill/${id}`).set('Accept-Language', language));
      return /Mark a line of (\d+ \w+)/.exec(markup)![1];
    };
    expect(await setup(site.guest, 'en-US,en;q=0.9')).toBe('22 yd');
    for (const language of ['de-DE,en-US', '*', 'x_', ''])
      expect(await setup(site.guest, language)).toBe('20 m');
    const { client } = await site.member();
    await client.put('/api/account/units').send({ units: 'metres' }).expect(200);
    expect(await setup(client, 'en-US')).toBe('20 m');
  });

  it('is left to the browser if rendering fails, which is logged and not kept', async () => {
    const logged = jest.spyOn(Logger.prototype, 'error').mockImplementation();
    jest.spyOn(site.app.get(PageRenderer), 'render').mockRejectedValueOnce(new Error('Broken'));
    const { text } = await site.guest.get('/drills?tag=private').expect(200);
    expect(text).toContain('<div id="root"></div>');
    expect(text).toContain('id="first-data"');
    expect(text).not.toContain('<template');
    expect(logged.mock.calls).toEqual([[expect.objectContaining({ path: '/drills' })]]);
    expect(await markupOf(site.guest.get('/drills?tag=private'))).toContain('<h1');
  });

  it('is left to the browser while too many wait', async () => {
    const renderer = site.app.get(PageRenderer);
    jest.spyOn(renderer, 'render').mockResolvedValue('page');
    const flood = await Promise.all(Array.from({ length: 60 }, () => renderer.markupOf('/', '')));
    expect([flood[0], flood.at(-1)]).toEqual(['page', null]);
  });
});

describe("a guest's page", () => {
  it('is rendered once for each encoding, and then sent as it was kept', async () => {
    const { id } = await site.addDrill();
    const renders = countRenders();
    const get = () => site.guest.get(`/drill/${id}`);
    const first = await get().expect(200);
    for (const [accepted, encoding] of [
      ['gzip, deflate', 'gzip'],
      ['gzip, br', 'br'],
      ['identity', undefined],
    ]) {
      await get().set('Accept-Encoding', accepted);
      const { text, headers } = await get().set('Accept-Encoding', accepted);
      expect(headers['content-encoding']).toBe(encoding);
      expect(text).toBe(first.text);
      for (const name of [
        'etag',
        'cache-control',
        'vary',
        'content-type',
        'content-security-policy',
      ])
        expect([name, headers[name]]).toEqual([name, first.headers[name]]);
    }
    await get().set('If-None-Match', first.headers.etag).expect(304);
    expect(renders).toHaveLength(3);
  });

  it('follows an edit, a setting and a drill that turns Pro or is withdrawn, at once', async () => {
    const drill = await site.addDrill({ title: 'Before', steps: ['A free step'] });
    const get = () => site.guest.get(`/drill/${drill.id}`);
    const save = (fields) =>
      site.admin
        .put(`/api/admin/drills/${drill.id}`)
        .send({ id: drill.id, title: 'After', steps: drill.steps, ...fields })
        .expect(200);
    await get().expect(/Before<\/h1>/);
    await save({});
    await get().expect(/After<\/h1>.*A free step/s);
    await site.setSettings({ siteName: 'Renamed Site' });
    expect(await markupOf(get())).toContain('Renamed Site');
    await save({ isPro: true });
    expect((await get()).text).not.toContain('A free step');
    await save({ published: false });
    await get().expect(404);
  });

  it('is not kept for a search, since each one that finds nothing is counted', async () => {
    for (let n = 0; n < 2; n++) await site.guest.get('/drills?q=xqzvw').expect(200);
    const rows = await site.sql(`select count from missed_searches where query = 'xqzvw'`);
    expect(rows).toEqual([{ count: 2 }]);
  });
});
