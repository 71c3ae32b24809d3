import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { PicturePainter } from '../../src/modules/media/domain/picture';
import { diagramPictureSvg, isDiagramPicture } from '../../src/shared/media/addresses';
import { diagramOf } from '../support/diagrams';
import { useSite } from '../support/site';

const site = useSite();

const save = async (drill, changes: object) =>
  (
    await site.admin
      .put(`/api/admin/drills/${drill.id}`)
      .send({ ...drill, version: undefined, ...changes })
      .expect(200)
  ).body;
const listed = async ({ id }) =>
  (await site.guest.get('/api/drills?limit=100')).body.items.find((it) => it.id === id);
const fetchFile = (path: string, client = site.guest) => client.get(path).responseType('blob');
const importSheet = async (rows: string[][]) => {
  const csv = rows.map((row) => row.map((it) => `"${it.replaceAll('"', '""')}"`).join()).join('\n');
  const request = site.admin.post('/api/admin/imports/drills');
  return (await request.attach('file', Buffer.from(csv), 'drills.csv').expect(200)).body;
};

describe('a drill', () => {
  it.each([
    ['nothing', {}, { hasPdf: false, hasDiagram: false }, 0],
    ['a setup', { setup: 'Cones.' }, { hasPdf: false, hasDiagram: false }, 0],
    ['steps', { steps: ['Pass.'] }, { hasPdf: true, hasDiagram: false }, 0],
    ['a diagram', { diagram: diagramOf() }, { hasPdf: true, hasDiagram: true }, 2],
    ['another object', { diagram: { steps: [1] } }, { hasPdf: false, hasDiagram: false }, 0],
  ])('with %s says so in lists', async (_, fields, expected, diagramSteps) => {
    const drill = await site.addDrill(fields);
    expect(drill).toMatchObject({ ...fields, pdf: '' });
    const item = await listed(drill);
    expect(item).toMatchObject({ ...expected, contents: { diagramSteps }, oddRole: null });
    expect(item.thumbnail !== '').toBe(expected.hasDiagram);
    const lacking = await site.admin
      .get('/api/admin/drills')
      .query({ missing: 'pdf', q: drill.id });
    expect(lacking.body.total).toBe(expected.hasPdf ? 0 : 1);
  });

  it('loses its picture and card with its diagram', async () => {
    const drill = await site.addDrill({ diagram: diagramOf({ label: 'X' }), oddRole: 'server' });
    expect(await save(drill, { diagram: null })).toMatchObject({
      ...{ thumbnail: '', hasDiagram: false, hasPdf: false, oddRole: 'server' },
      contents: { diagramSteps: 0 },
    });
    await site.guest.get(drill.thumbnail).expect(404);
  });

  it.each([
    [{ diagram: diagramOf({ runTo: 30 }) }, 'steps.0.moves.1.to is outside the area of 20 × 12 m'],
    [{ diagram: { ...diagramOf(), version: 2 } }, 'diagram is not valid: version must be 1'],
    [{ oddRole: 'referee' }, 'oddRole must be one of neutral, server, rotating, none'],
    [{ pdf: '/media/diagram/a.png' }, 'pdf must be an http or https link'],
  ])('is refused with the fault named: %#', async (fields, fault) => {
    const body = { id: 'passing-triangle', title: 'Faulty', ...fields };
    const naming = new RegExp(fault);
    await site.admin.post('/api/admin/drills').send(body).expect(400, naming);
    await site.admin.put('/api/admin/drills/passing-triangle').send(body).expect(400, naming);
  });
});

describe('a spreadsheet', () => {
  it('has its diagrams checked, and gives them pictures', async () => {
    const report = await importSheet([
      ['Title', 'Diagram', 'Thumbnail'],
      ['Drawn', JSON.stringify(diagramOf()), '/media/diagram/from-another-site.png'],
      ['Misdrawn', JSON.stringify(diagramOf({ runTo: 30 })), ''],
      ['Foreign', '{"shapes": []}', ''],
    ]);
    expect(report).toMatchObject({ created: 2, drills: { missingFiles: [] } });
    expect(report.problems).toEqual([
      expect.objectContaining({ row: 3, message: expect.stringMatching(/moves.1.to is outside/) }),
    ]);
    await site.guest.get((await listed({ id: 'drawn' })).thumbnail).expect(200);
    expect(await listed({ id: 'foreign' })).toMatchObject({ hasDiagram: false });
  });

  it('says in everyday words what an odd player does, and gets that back in the export', async () => {
    const cells = {
      Joker: 'neutral',
      Feeder: 'server',
      'Rotates in': 'rotating',
      'Any number': 'none',
      none: 'none',
      '-': '',
    };
    const rows = Object.keys(cells).map((cell, at) => [`Odd ${at}`, cell]);
    const report = await importSheet([['Title', 'Odd numbers'], ...rows, ['Odd typo', 'nuetral']]);
    expect(report.problems).toEqual([
      expect.objectContaining({ message: expect.stringContaining('Did you mean "neutral"?') }),
    ]);

    const { text } = await site.admin.get('/api/admin/exports/drills.csv').expect(200);
    const lines = text.split('\r\n').filter((line) => /^\W*(id|odd-\d)\b/.test(line));
    const column = lines[0].split(',').indexOf('oddRole');
    expect(lines.map((line) => line.split(',')[column])).toEqual([
      'oddRole',
      ...Object.values(cells),
    ]);
    const again = await site.admin
      .post('/api/admin/imports/drills')
      .attach('file', Buffer.from(text), 'drills.csv');
    expect(again.body).toMatchObject({ created: 0, updated: 0, problems: [] });
  });
});

describe("a diagram's picture", () => {
  it('is the thumbnail and share image until one is uploaded', async () => {
    const drill = await site.addDrill({ diagram: diagramOf({ label: 'A' }) });
    expect(isDiagramPicture(drill.thumbnail)).toBe(true);
    const { body, headers } = await fetchFile(drill.thumbnail).expect(200);
    expect(await sharp(body).metadata()).toMatchObject({ format: 'png', width: 1280, height: 720 });
    expect(headers['cache-control']).toMatch(/^public, max-age=31536000, immutable/);
    const { text } = await site.guest.get(`/drill/${drill.id}`);
    expect(text).toContain(`property="og:image" content="${site.url}${drill.thumbnail}"`);

    await save(drill, {});
    expect(await site.sql('select thumbnail from drills where id = $1', [drill.id])).toEqual([
      { thumbnail: '' },
    ]);
    const thumbnail = await site.upload('thumbnail', readFileSync('test/fixtures/thumbnail.jpg'));
    expect(await save(drill, { thumbnail })).toMatchObject({ thumbnail, hasDiagram: true });
    await site.guest.get(drill.thumbnail).expect(404);
  });

  it('has a new address when it changes, but not for new words beside it', async () => {
    const diagram = diagramOf({ label: 'B' });
    const drill = await site.addDrill({ diagram });
    const sameStart = {
      ...diagram,
      steps: diagram.steps.map((step) => ({ ...step, caption: 'Other words' })),
    };
    expect((await save(drill, { title: 'New', diagram: sameStart })).thumbnail).toBe(
      drill.thumbnail,
    );
    const before = await fetchFile(drill.thumbnail).expect(200);

    const { thumbnail } = await save(drill, { diagram: diagramOf({ label: 'C' }) });
    // Only a label differs, so this also shows that labels are drawn.
    expect((await fetchFile(thumbnail).expect(200)).body.equals(before.body)).toBe(false);
    await site.guest.get(drill.thumbnail).expect(404);
  });

  it('is drawn anew on an older site, where it still answers at its old address until it turns Pro', async () => {
    const drill = await site.addDrill({ diagram: diagramOf({ label: 'O' }) });
    const [{ picture }] = await site.sql(
      `insert into drill_pictures select uid, picture, 'old look' from drills where id = $1 returning picture`,
      [drill.id],
    );
    const old = `/media/diagram/${picture}.png`;
    expect(drill.thumbnail).not.toBe(old);
    const { body } = await fetchFile(old).expect(200);
    expect(await sharp(body).metadata()).toMatchObject({ format: 'png' });
    expect((await fetchFile(drill.thumbnail)).body.equals(body)).toBe(true);

    await save(drill, { isPro: true });
    for (const path of [old, drill.thumbnail]) await site.guest.get(path).expect(404);
  });

  it('has a look of its own for a Pro drill, even beside a free one that starts alike', async () => {
    const { elements, ...rest } = diagramOf({ label: 'P' });
    const diagram = { ...rest, elements: elements.filter((it) => it.kind !== 'text'), steps: [] };
    const pictureOf = async (isPro: boolean) => {
      const { thumbnail } = await site.addDrill({ diagram, isPro });
      return String((await fetchFile(diagramPictureSvg(thumbnail)).expect(200)).body);
    };
    expect(await pictureOf(false)).not.toBe(await pictureOf(true));
  });

  it('is for admins only while its drill is unpublished', async () => {
    const drill = await site.addDrill({ diagram: diagramOf({ label: 'D' }) });
    await site.guest.get(drill.thumbnail).expect(200);
    await save(drill, { published: false });
    const { client } = await site.proMember();
    for (const path of [drill.thumbnail, diagramPictureSvg(drill.thumbnail)]) {
      await client.get(path).expect(404);
      await fetchFile(path, site.admin).expect(200).expect('Cache-Control', 'private, no-store');
    }
  });

  it('is rendered once, however often it is asked for and by whichever instance', async () => {
    const { id, thumbnail } = await site.addDrill({ diagram: diagramOf({ label: 'E' }) });
    const render = jest.spyOn(Object.getPrototypeOf(site.app.get(PicturePainter)), 'png');
    await Promise.all([1, 2, 3, 4].map((at) => site.guest.get(`${thumbnail}?${at}`).expect(200)));
    await site.restart();
    await site.guest.get(thumbnail).expect(200);
    for (const name of ['0'.repeat(32) + '.png', 'a.png', `${id}.gif`])
      await site.guest.get(`/media/diagram/${name}`).expect(404);
    expect(render).toHaveBeenCalledTimes(1);
    render.mockRestore();
  });

  it("keeps the owner's text as text", async () => {
    const words = '</text><script>alert("ü&я")</script>\u0007';
    const { thumbnail } = await site.addDrill({ diagram: diagramOf({ words, label: '<' }) });
    const { body, headers } = await fetchFile(diagramPictureSvg(thumbnail)).expect(200);
    expect(headers).toMatchObject({
      'content-type': 'image/svg+xml; charset=utf-8',
      'content-security-policy': expect.stringMatching(/default-src 'none'.*sandbox/),
      'x-content-type-options': 'nosniff',
    });
    expect(String(body)).toContain('&lt;/text&gt;&lt;script&gt;alert(&quot;ü&amp;я&quot;)');
    expect(await sharp(body).metadata()).toMatchObject({ format: 'svg' });
    await site.guest.get(thumbnail).expect(200);
  });
});
