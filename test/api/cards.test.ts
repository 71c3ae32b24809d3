import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, HOUR, SECOND } from '../../src/kernel/clock';
import { AppError } from '../../src/kernel/errors';
import { FileStorage } from '../../src/kernel/file-storage';
import { Drill, Library } from '../../src/modules/catalog';
import { Downloads } from '../../src/modules/downloads';
import { Cards } from '../../src/modules/printing';
import { Printer } from '../../src/modules/printing/domain/printer';
import { storedKeys } from '../../src/platform/backup/stored-site';
import { DIAGRAM_LIMITS } from '../../src/shared/diagram/document';
import { drillInUnits } from '../../src/shared/format/drill-in-units';
import { LIMITS } from '../../src/shared/input/limits';
import { PAPERS } from '../../src/shared/printing/paper';
import { diagramOf } from '../support/diagrams';
import { layoutFaults, readPdfs, textOf } from '../support/pdf';
import { useSite } from '../support/site';

jest.setTimeout(120_000);

const site = useSite();

const download = (client, id: string, paper?: string) =>
  client.post(`/api/drills/${id}/download`).query({ paper });
const fetchFile = async (url: string): Promise<Buffer> =>
  (await site.guest.get(url).responseType('blob').expect(200)).body;
const cardOf = async (id: string, paper?: string) =>
  fetchFile((await download(site.admin, id, paper).expect(200)).body.url);
const withSteps = (fields = {}) => site.addDrill({ steps: ['Pass.'], ...fields });
const edit = (drill, changes: object) =>
  site.admin
    .put(`/api/admin/drills/${drill.id}`)
    .send({ id: drill.id, title: drill.title, ...changes })
    .expect(200);
const remaining = async (client) => (await client.get('/api/downloads/allowance')).body.remaining;
const squeezed = (text: string) => text.replace(/\s/g, '');
const countIn = (text: string, part: string) => text.split(part).length - 1;

afterEach(() => jest.restoreAllMocks());

/** In points. */
const NARROWEST_TEXT = 230;

describe('a card', () => {
  it('says all that a coach needs, on the paper that was asked for', async () => {
    const drill = await site.addDrill({
      id: 'every-field',
      title: 'U\u0308bung Πάσα Пас 传球',
      ...{ ageMin: 8, ageMax: 12, playersMin: 4, minutes: 15, phase: 'warm-up' },
      oddRole: 'server',
      equipment: { balls: 1, cones: 4, Leitern: 2, poles: 0 },
      setup: 'Mark a <b>field</b>.\nשלום',
      steps: ['First, pass.', 'Затем беги.'],
      coachingPoints: ['Κοίτα ψηλά.'],
      regressions: ['Walk.'],
      progressions: ['One touch.'],
      diagram: diagramOf({ words: 'Give and go' }),
    });
    expect(drill).toMatchObject({ hasPdf: true, pdfIsCard: true });
    const [a4, letter] = await readPdfs([await cardOf(drill.id), await cardOf(drill.id, 'letter')]);
    expect(a4).toMatchObject([{ width: 595.28, height: 841.89 }]);
    expect(letter).toMatchObject([{ width: 612, height: 792 }]);
    for (const words of [
      'Drillbook Übung Πάσα Пас □□',
      'Ages 8–12 Players 4+ Minutes 15 Area 20 × 12 m Phase Warm-up',
      ...['1 ball', '4 cones', 'Leitern × 2', 'The spare player serves the balls'],
      ...['1 Give and go', '2 Give and go', 'Pass Run Setup Mark a <b>field</b>. שלום'],
      'Steps 1. First, pass. 2. Затем беги.',
      'Coaching points • Κοίτα ψηλά.',
      'Make it easier • Walk. Make it harder • One touch.',
      '□ stands for a letter that can’t be printed.',
      `${new URL(site.url).host}/drill/every-field`,
    ]) {
      expect(textOf(a4)).toContain(words);
    }
    expect(textOf(a4)).not.toMatch(/Dribble|poles|Page 1/);
    expect((await download(site.admin, drill.id, 'a3').expect(400)).body.code).toBe(
      'validation_failed',
    );
  });

  it("is in the units that were asked for, or else the member's, or else metres", async () => {
    const { id } = await site.addDrill({
      ...{ ageMin: 8, ageMax: 99, playersMin: 4, playersMax: 8, playersAtOnce: 4 },
      ...{ equipment: { 'mini-goals': 2 }, optionalKit: ['mini-goals'], preventsInjury: true },
      area: { length: 20, width: 15 },
      areaSizes: [{ ageMax: 9, length: 12, width: 10 }],
      setup: 'Mark 20 m by 15 m.',
      keyWords: ['Head up', 'Go'],
      questions: [{ question: 'How far?', answer: 'About 10 yards.' }],
      diagram: diagramOf({ words: 'Run 10 m' }),
    });
    const { client } = await site.member();
    const print = async (units?: string) =>
      fetchFile((await download(client, id).query({ units }).expect(200)).body.url);
    const inMetres = await print();
    await client.put('/api/account/units').send({ units: 'yards' }).expect(200);
    const inYards = await print();
    expect((await print('metres')).equals(inMetres)).toBe(true);
    await download(client, id).query({ units: 'feet' }).expect(400);

    const [metres, yards] = (await readPdfs([inMetres, inYards])).map((it) => textOf(it));
    for (const words of [
      ...['Ages 8+', '4 play at once', '2 mini-goals (or cones)', 'Helps prevent injury'],
      ...['Area 20 × 15 m', 'Up to age 9: 12 × 10 m', 'Mark 20 m by 15 m.', 'Run 10 m'],
      ...['Key words Head up · Go', 'How far? (About 9 metres.)'],
    ])
      expect(metres).toContain(words);
    for (const words of ['22 × 16 yd', '13 × 11 yd', '22 yd by 16 yd', 'Run 11 yd', '10 yards'])
      expect(yards).toContain(words);

    // Neither file takes the other's place in the store.
    site.clock.advance(2 * HOUR);
    await site.runSchedule();
    const kept = 'select units from generated_files f join drills d on d.uid = f.drill_uid';
    expect(await site.sql(`${kept} where d.id = '${id}'`)).toHaveLength(2);
  });

  it.each(PAPERS)('of every starter drill is one legible %s page', async (paper) => {
    const drills = readdirSync('samples/drills').map((id) => {
      const file = JSON.parse(readFileSync(`samples/drills/${id}/drill.json`, 'utf8'));
      return Object.assign(new Drill(null, new Date()), file);
    });
    const units = paper === 'letter' ? 'yards' : 'metres';
    const cards = await Promise.all(
      drills.map((drill) =>
        site.app.get(Cards).cardOf({ uid: 0, summary: drill, coaching: drill }, units),
      ),
    );
    const printout = { paper, title: 'Starters', siteName: 'Drillbook', tables: [] };
    const { pdf } = await site.app
      .get(Printer)
      .print({ ...printout, cards: cards.map((it) => it!) });
    const [pages] = await readPdfs([pdf]);
    expect(layoutFaults(pages)).toEqual([]);
    drills.forEach((stored, index) => {
      const { title, setup, steps, coachingPoints, regressions, ...drill } = drillInUnits(
        stored,
        units,
      );
      const page = pages[index];
      const runs = page.runs.filter(({ size }) => size >= 8.5);
      const legible = squeezed(textOf([{ ...page, runs }]));
      const captions = drill.diagram.steps.map(({ caption }) => caption);
      const texts = [
        title,
        setup,
        steps,
        coachingPoints,
        regressions,
        drill.progressions,
        drill.keyWords,
        drill.questions.flatMap(({ question, answer }) => [question, answer]),
        captions,
      ];
      const underSetup = page.runs[page.runs.findIndex(({ text }) => text === 'Setup') + 1];
      expect([title, underSetup.x + NARROWEST_TEXT < page.width - 24]).toEqual([title, true]);
      expect(texts.flat().filter((text) => !legible.includes(squeezed(text)))).toEqual([]);
    });
    expect(pages.flatMap(({ runs }) => runs).filter(({ size }) => size < 5.9)).toEqual([]);
    expect(pages).toHaveLength(drills.length);
  });

  it('flows the longest text over numbered pages, losing and overlapping none', async () => {
    const diagram = diagramOf({ words: 'Ю'.repeat(DIAGRAM_LIMITS.text) });
    const caption = 'Ж'.repeat(DIAGRAM_LIMITS.caption);
    diagram.steps = Array(DIAGRAM_LIMITS.steps).fill({ caption, moves: [] });
    const kit = Array.from({ length: LIMITS.equipmentItems }, (_, n) => [
      `${n}`.padEnd(100, 'Щ'),
      9,
    ]);
    const drill = await site.addDrill({
      id: 'm'.repeat(LIMITS.slug),
      title: 'W'.repeat(LIMITS.title),
      equipment: Object.fromEntries(kit),
      setup: 'ß\n'.repeat(200) + 'Ω'.repeat(LIMITS.text - 400),
      steps: Array.from({ length: LIMITS.listItems }, (_, n) => `Do thing <${n}>. `.repeat(8)),
      coachingPoints: Array(3).fill('λ'.repeat(LIMITS.listItem)),
      progressions: ['The very end.'],
      diagram,
    });
    const [pages] = await readPdfs([await cardOf(drill.id, 'letter')]);
    expect(layoutFaults(pages)).toEqual([]);
    expect(pages.length).toBeGreaterThan(5);
    pages.forEach((page, index) => {
      expect(textOf([page])).toContain(`Page ${index + 1} of ${pages.length}`);
      expect(squeezed(textOf([page]))).toContain(drill.title);
      expect(squeezed(textOf([page]))).toContain(`/drill/${drill.id}`);
    });
    const text = textOf(pages);
    const parts = ['Ю', 'Ж', 'Щ', 'ß', 'Ω', 'λ', 'thing', '<99>', 'The very end.'];
    expect(parts.map((part) => countIn(text, part))).toEqual([
      800, 4000, 2950, 200, 9600, 6000, 800, 8, 1,
    ]);
  });

  it('stops at 20 pages, and says so on the last and to the member', async () => {
    const list = Array(LIMITS.listItems).fill('Pass and move. '.repeat(130));
    const { id } = await withSteps({ title: 'Saga', steps: list, coachingPoints: list });
    const { body } = await download(site.admin, id).expect(200);
    expect(body.warnings).toEqual([expect.stringContaining('"Saga" is too long to print whole')]);
    const [pages] = await readPdfs([await fetchFile(body.url)]);
    expect(pages).toHaveLength(20);
    expect(layoutFaults(pages)).toEqual([]);
    expect(textOf(pages.slice(-1))).toContain('The rest is at the address below.');
  });

  it('names the letters that it lost, each time it is handed out, but no emoji', async () => {
    const lossy = await withSteps({ title: 'Go ⚽', diagram: diagramOf({ label: '球' }) });
    const whole = await withSteps({ title: 'Go ⚽ مرحبا', tags: ['传'] });
    const warnings = async ({ id }) => (await download(site.admin, id).expect(200)).body.warnings;
    const warning = 'The PDF can’t print 球, and shows □ instead.';
    expect([await warnings(lossy), await warnings(lossy)]).toEqual([[warning], [warning]]);
    expect(await warnings(whole)).toEqual([]);
    expect(textOf((await readPdfs([await cardOf(whole.id)]))[0])).not.toMatch(/[□⚽]/u);
  });
});

describe('downloading a card', () => {
  it("follows an uploaded PDF's rules", async () => {
    const { id, client } = await site.member();
    const [free, pro] = [await withSteps({ title: 'Mine' }), await withSteps({ isPro: true })];
    await download(site.guest, free.id).expect(401);
    expect((await download(client, pro.id).expect(403)).body.code).toBe('pro_required');
    await download(client, free.id, 'letter').expect(200);
    const { body } = await download(client, free.id).expect(200);
    expect(body).toMatchObject({ fileName: 'Mine.pdf', allowance: { remaining: 9 } });
    expect(await site.sql('select from download_events where user_id = $1', [id])).toHaveLength(2);
    await site.guest.get(body.url).expect(200).expect('Content-Type', 'application/pdf');
    site.clock.advance(60 * SECOND);
    await site.guest.get(body.url).expect(403);
  });

  it('gives way to an uploaded or linked PDF, and needs steps or a diagram', async () => {
    const file = readFileSync('test/fixtures/card.pdf');
    const uploaded = await withSteps({ pdf: await site.upload('pdf', file) });
    const linked = await withSteps({ pdf: 'https://example.com/a.pdf' });
    const neither = await site.addDrill({ setup: 'Cones.', diagram: { from: 'elsewhere' } });
    expect([uploaded, linked, neither].map((it) => it.pdfIsCard)).toEqual([false, false, false]);
    expect((await cardOf(uploaded.id, 'letter')).equals(file)).toBe(true);
    expect((await download(site.admin, linked.id)).body.url).toBe(linked.pdf);
    expect((await download(site.admin, neither.id)).body.code).toBe('pdf_unavailable');
    await cardOf((await site.addDrill({ diagram: { ...diagramOf(), steps: [] } })).id);
  });

  it("uses none of the allowance if the card can't be made, and works the next time", async () => {
    const [{ client }, { id }] = [await site.member(), await withSteps()];
    jest.spyOn(site.app.get(FileStorage), 'put').mockRejectedValueOnce(new Error('Disk full'));
    await download(client, id).expect(500);
    expect(await remaining(client)).toBe(10);
    await download(client, id).expect(200);
  });

  it("is refused in the printer's words, at no charge, if drawing it goes past a cap", async () => {
    const [{ client }, { id }] = [await site.member(), await withSteps()];
    const refusal = new AppError('too_large', 'It took too long.');
    jest.spyOn(site.app.get(Printer), 'print').mockRejectedValueOnce(refusal);
    expect((await download(client, id).expect(413)).body.detail).toBe(refusal.message);
    expect(await remaining(client)).toBe(10);
  });
});

describe('a stored card', () => {
  const folder = () => join(site.env.DATA_DIR!, 'files/generated/pdf');
  const filesAfter = async (time: number) => {
    site.clock.advance(time);
    await site.runSchedule();
    return readdirSync(folder());
  };

  it('is made once when requests race, and again only when what it says changes', async () => {
    const drill = await withSteps();
    const made = jest.spyOn(site.app.get(Printer), 'print');
    const files = await Promise.all([1, 2, 3, 4].map(() => cardOf(drill.id)));
    await edit(drill, { tags: ['not on the card'] });
    files.push(await cardOf(drill.id));
    expect(files.every((file) => file.equals(files[0]))).toBe(true);
    expect(made).toHaveBeenCalledTimes(1);

    await edit(drill, { steps: ['Shoot.'] });
    const changed = [await cardOf(drill.id)];
    await site.setSettings({ siteName: 'Coach Kim' });
    changed.push(await cardOf(drill.id));
    await site.setSettings({ siteUrl: 'https://kim.example' });
    changed.push(await cardOf(drill.id));
    await site.setSettings({ siteName: 'Drillbook', siteUrl: site.url });
    expect((await readPdfs(changed)).map(textOf)).toEqual(
      ['Shoot.', 'Coach Kim', 'kim.example/drill/'].map((it) => expect.stringContaining(it)),
    );
  });

  it('is left out of backups, and made again after a restore or a crash', async () => {
    const { id } = await withSteps();
    await cardOf(id);
    expect([...(await storedKeys(site.app.get(FileStorage)))].join()).not.toContain('generated');
    rmSync(folder(), { recursive: true });
    const soon = new Date(site.clock.now().getTime() + 300);
    await site.sql('update generated_files set claimed_until = $1', [soon]);
    expect((await cardOf(id)).toString('latin1')).toMatch(/^%PDF-/);
  });

  it('is cleared away once it is replaced, deleted or idle, but never under a live link', async () => {
    expect(await filesAfter(31 * DAY)).toEqual([]);
    const [edited, deleted] = [await withSteps(), await withSteps()];
    await Promise.all([cardOf(edited.id), cardOf(deleted.id)]);
    await edit(edited, { steps: ['Shoot.'] });
    const latest = await cardOf(edited.id);
    await site.admin.delete(`/api/admin/drills/${deleted.id}`).expect(204);
    writeFileSync(join(folder(), 'from-before-a-restore.pdf'), '');
    site.clock.advance(HOUR);
    const gone = await withSteps();
    const link = (await download(site.admin, gone.id)).body.url;
    await site.admin.delete(`/api/admin/drills/${gone.id}`).expect(204);
    expect(await filesAfter(0)).toHaveLength(2);
    expect(String(await fetchFile(link))).toMatch(/^%PDF-/);
    const left = await filesAfter(HOUR);
    expect(left.map((name) => readFileSync(join(folder(), name)).equals(latest))).toEqual([true]);
  });
});

describe('several cards in one document', () => {
  const found = async (fields = {}) =>
    site.app.get(Library).get((await withSteps(fields)).id, null);

  it('count toward the free limit all together or not at all', async () => {
    await site.setSettings({ freeDownloadLimit: 3 });
    const [a, b, c, d] = [await found(), await found(), await found(), await found()];
    const { id, client } = await site.member();
    const [downloads, caller] = [site.app.get(Downloads), { id, role: 'user' } as never];
    const sets = [
      [a, b, a],
      [c, d],
    ];
    const tallies = await Promise.all(sets.map((set) => downloads.recordAll(caller, set)));
    const won = tallies.findIndex(({ shortfall }) => !shortfall);
    expect(tallies[1 - won].shortfall).toEqual({ needed: 2, left: 1 });
    expect(await downloads.shortfall(caller, [a, b, c, d])).toEqual({ needed: 2, left: 1 });
    await expect(downloads.recordAll(caller, [a, await found({ isPro: true })])).rejects.toThrow(
      'Pro membership required',
    );
    expect(await remaining(client)).toBe(1);
    expect(await downloads.recordAll(caller, [...sets[won], sets[1 - won][0]])).toMatchObject({
      shortfall: null,
      allowance: { remaining: 0 },
    });
  });
});
