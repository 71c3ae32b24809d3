import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'papaparse';
import { DAY } from '../../src/kernel/clock';
import { CATEGORIES } from '../../src/shared/drills/categories';
import { counts, HOSTED, OWNER_SHEET, problem, useDrillImports } from '../support/drill-imports';
import { useSite } from '../support/site';

const site = useSite();
const { send, load, get, drill, edit, exported, stored } = useDrillImports(site);

describe('a spreadsheet of drills', () => {
  it('is previewed without a change, and then imported as previewed', async () => {
    const preview = await load(OWNER_SHEET, { dryRun: true });
    expect(await stored()).toEqual([]);
    expect(await load(OWNER_SHEET)).toEqual({ ...preview, dryRun: false });

    expect(counts(preview)).toEqual([3, 0, 0, 1]);
    expect(preview.problems).toEqual([
      problem(8, 'Pro?', /"maybe"/),
      problem(8, 'Category', /"Crosing".*"Crossing"/, 'warning'),
    ]);
    expect(preview.drills.missingFiles.map(({ fileName }) => fileName)).toEqual([
      'gate dribbling.PDF',
      'Coach’s Rondo.pdf',
    ]);
    expect(await drill('gate-dribbling')).toMatchObject({
      title: 'Gate Dribbling',
      categories: ['Dribbling'],
      tags: ['warm up', 'ball mastery'],
      ageMin: 6,
      ageMax: 10,
      playersMin: 6,
      playersMax: 12,
      minutes: 10,
      isPro: false,
      video: 'https://youtu.be/aaaaaaaaaaa?si=xyz&t=45',
    });
    expect(await drill('coachs-rondo-4v1')).toMatchObject({
      categories: ['Rondos', 'Possession'],
      ageMin: 10,
      ageMax: null,
      playersMin: 5,
      playersMax: 5,
      isPro: true,
      video: 'https://vimeo.com/100000001/0a1b2c3d4e',
    });
    expect(await drill('ubung-uberzahl-3v2')).toMatchObject({
      title: 'Übung: Überzahl 3v2',
      isPro: true,
    });
    expect((await get('/api/drills?q=uberzahl')).total).toBe(1);
  });

  it("keeps the hosted table's ids and dates", async () => {
    expect(await load(HOSTED)).toMatchObject({ created: 2, problems: [] });
    const time = new Date('2025-08-09T14:03:11.123Z');
    const dates = { created_at: time, updated_at: time };
    expect(await stored()).toMatchObject([
      {
        id: 'press-the-pivot',
        is_pro: true,
        description: 'Win it centrally.\nThen go.',
        objectives: ['Curve the run, then press', 'Cover the pass'],
        pdf: '',
        published_at: time,
        ...dates,
      },
      { id: 'wall-pass', published: false, published_at: null, ...dates },
    ]);
  });

  it.each([
    ['the SQL editor', '"[""a"",""b, c""]",true,null,null'],
    ['psql', '"{a,""b, c""}",t,,'],
  ])('is read as %s writes it', async (_, cells) => {
    await load(`id,title,tags,is_pro,description,pdf_url\nx,X,${cells}\n`);
    expect(await drill('x')).toMatchObject({ tags: ['a', 'b, c'], isPro: true, description: '' });
    expect((await get('/api/admin/imports/files')).missing).toEqual([]);
  });

  it('is read from a workbook, where a range may have become a date', async () => {
    const report = await load(readFileSync('test/fixtures/owner-sheet.xlsx'));
    expect(report.problems).toContainEqual(problem(7, 'Players', /is a date/, 'warning'));
    expect(await stored()).toMatchObject([
      { id: 'box-relay', players_min: null },
      { id: 'long-shots', players_min: 6, players_max: 12, minutes: 12 },
      {
        id: 'uberzahl-square',
        minutes: 10,
        is_pro: true,
        steps: ['Pass, then move', 'Swap'],
        created_at: new Date('2025-08-09T14:03:11Z'),
      },
    ]);
  });

  it('changes nothing the second time', async () => {
    const scheduled = 'Title,Published,Scheduled for\nLater,yes,2099-01-01\nPast,no,2020-01-01\n';
    const sheets = [OWNER_SHEET, HOSTED, scheduled];
    for (const sheet of sheets) await load(sheet);
    const before = await stored();
    site.clock.advance(DAY);
    for (const sheet of sheets) expect(await load(sheet)).toMatchObject({ created: 0, updated: 0 });
    expect(await stored()).toEqual(before);
    expect([(await drill('later')).published, (await drill('past')).published]).toEqual([
      false,
      true,
    ]);
  });

  it('leaves a field alone if its column is absent, and clears it if its cell is empty', async () => {
    await site.addDrill({ id: 'a', title: 'A', description: 'Kept', tags: ['old'], ageMin: 8 });
    const report = await load('Slug,Tags,Max age\na,,12\nb,,\n');
    expect(report.drills.rows).toEqual([
      { row: 2, id: 'a', title: 'A', outcome: 'update', changedFields: ['tags', 'ageMax'] },
    ]);
    expect(report.problems).toEqual([problem(3, 'Slug', /needs a title/)]);
    expect(await drill('a')).toMatchObject({
      description: 'Kept',
      tags: [],
      ageMin: 8,
      ageMax: 12,
      version: 2,
    });
  });

  it('finds a drill that has been given another address since', async () => {
    await load('Title,Minutes\nGates,5\n');
    await edit('gates', { id: 'gates-u8', title: 'Gates' });
    expect(counts(await load('Title,Minutes\nGates,6\n'))).toEqual([0, 1, 0, 0]);
    expect(await stored()).toMatchObject([{ id: 'gates-u8', minutes: 6 }]);
  });

  it('takes the first of two rows for one drill', async () => {
    const report = await load('Title,Minutes\nGates,5\nGates,5\nGATES!,6\n');
    expect(counts(report)).toEqual([1, 0, 0, 2]);
    expect(report.problems).toEqual([
      problem(3, null, /repeats row 2/, 'warning'),
      problem(4, 'Title', /Row 2 is for the same drill/),
    ]);
  });

  it.each([
    ['Description', 'x'.repeat(10_001), /at most 10000 characters/],
    ['Steps', String.raw`"[""\u0000""]"`, /NUL/],
    ['Diagram', '[1]', /must be an object/],
  ])("is held to the API's rules in %s", async (column, cell, message) => {
    const report = await load(`Title,${column}\nBad,${cell}\nGood,\n`);
    expect(counts(report)).toEqual([1, 0, 0, 1]);
    expect(report.problems[0]).toEqual(problem(2, column, message));
  });

  it.each([
    ['Players', '100', /from 1 to 99/],
    ['Ages', 'the little ones', /is not an age/],
    ['Area', '300x20', /from 1 to 200/],
    ['Kit', '5000 cones', /up to 999/],
    ['Video', 'javascript:alert(1)', /http or https link/],
    ['Diagram', 'see page 4', /not a diagram/],
    ['Created', '03/04/2025', /differs between countries/],
  ])('does without a cell in %s that cannot be used', async (column, cell, message) => {
    const report = await load(`Title,${column}\nA,${cell}\n`);
    expect(report).toMatchObject({
      created: 1,
      problems: [problem(2, column, message, 'warning')],
    });
    expect(await stored()).toMatchObject([
      { players_min: null, age_min: null, area: null, equipment: {}, video: '', diagram: null },
    ]);
  });

  it('makes a slug of any id', async () => {
    await load('ID,Title\nDR_01 A,Gates\n');
    expect((await drill('dr-01-a')).title).toBe('Gates');
  });

  it('warns of what it had to assume', async () => {
    const { problems } = await load(
      'Title,Published,Minutes,Video\nA,x,5,\nB,,5,\nC,no,5,Watch\nWall Pass,,,\n',
    );
    expect(problems).toEqual(
      expect.arrayContaining([
        problem(3, 'Published', /cell is empty/, 'warning'),
        problem(4, 'Video', /not a link/, 'warning'),
        problem(5, 'Title', /only a title/, 'warning'),
      ]),
    );
  });

  it('lists titles that are like one in the library or in an earlier row', async () => {
    await site.addDrill({ id: 'gates', title: 'Gate Dribbling' });
    const { drills } = await load('Title\nGate Dribling\nWall Pass\nWall Passes\n');
    expect(drills.nearDuplicates).toEqual([
      {
        row: 2,
        title: 'Gate Dribling',
        similarTo: { id: 'gates', title: 'Gate Dribbling' },
        similarity: 93,
      },
      {
        row: 4,
        title: 'Wall Passes',
        similarTo: { id: 'wall-pass', title: 'Wall Pass' },
        similarity: 82,
      },
    ]);
  });

  it('needs a title column, which can be chosen', async () => {
    const sheet = 'Übung,Dauer\nTore,5\n';
    expect(await load(sheet, { dryRun: true })).toMatchObject({
      columns: [{ index: 0, header: 'Übung', field: null, example: 'Tore' }, { header: 'Dauer' }],
      problems: [problem(null, null, /No column was found for Title/)],
    });
    await send(sheet).expect(400);
    for (const mapping of [
      '{',
      '[]',
      '{"0":1}',
      '{"9":"title"}',
      '{"0":"x"}',
      '{"0":"id","1":"id"}',
    ])
      expect((await send(sheet, { mapping }).expect(400)).body.detail).toContain('mapping');
    await load(sheet, { mapping: '{"0":"title","1":"minutes"}' });
    expect((await drill('tore')).minutes).toBe(5);
  });

  it('is written whole or not at all', async () => {
    const titles = Array.from({ length: 600 }, (_, at) => `Drill ${at}`);
    await site.sql(`alter table drills add constraint failing check (id <> 'drill-599')`);
    const { status } = await send(`Title\n${titles.join('\n')}`);
    await site.sql('alter table drills drop constraint failing');
    expect([status, await stored()]).toEqual([500, []]);
  });

  it('creates each drill once when it is sent twice at the same time', async () => {
    const reports = await Promise.all([load(OWNER_SHEET), load(OWNER_SHEET)]);
    expect(reports.map(({ created }) => created).sort()).toEqual([0, 3]);
  });

  it('reads what scales a drill and what to say, and keeps it when those columns are absent', async () => {
    const report = await load(
      [
        'Title,Kit,Active players,Sizes by age (yds),Optional equipment,Injury prevention,What to say,Q&A,Key words',
        'Gates,"2 mini goals, 4 pinnies",4,U6-U8: 20x10,"bibs, Mini-goals, hoops",x,"Head up, Go",Where? Wide.,indoor',
      ].join('\n'),
    );
    expect(report.problems).toMatchObject([{ message: expect.stringContaining('"hoops"') }]);
    await load('Slug,Minutes\ngates,12');
    expect((await site.admin.get('/api/drills/gates')).body).toMatchObject({
      minutes: 12,
      playersAtOnce: 4,
      areaSizes: [{ ageMin: 6, ageMax: 8, length: 18.3, width: 9.1 }],
      optionalKit: ['pinnies', 'mini goals'],
      preventsInjury: true,
      keyWords: ['Head up', 'Go'],
      questions: [{ question: 'Where?', answer: 'Wide.' }],
      tags: ['indoor'],
    });
  });

  it('can start from the template', async () => {
    const { text } = await site.admin.get('/api/admin/imports/drill-template.csv').expect(200);
    const report = await load(text);
    expect(report).toMatchObject({ created: 1, problems: [] });
    expect(report.columns.filter(({ field }) => !field)).toEqual([]);
  });
});

describe('drills.csv', () => {
  it('opens in Excel with no formula and no range that would become a date', async () => {
    await site.addDrill({ title: '=1+1', tags: ['@home'], steps: ['+2'], ageMin: 6, ageMax: 12 });
    const text = await exported();
    expect(text[0]).toBe('\uFEFF');
    expect(parse(text, { header: true }).data[0]).toMatchObject({
      title: "'=1+1",
      tags: "'@home",
      steps: "'+2",
      ageMin: '6',
      ageMax: '12',
    });
  });

  it('imports again to the same drills, for any text', async () => {
    const awkward = fc.constantFrom(
      ...',;|"\'\n\r\t =+-@[]{}\\:x1\uFFFD\uFEFF\u00a0',
      '\r\n',
      'null',
      'none',
      '1. ',
      '• ',
      ' | ',
      '["',
      '\'"',
      '\\ufffd',
    );
    const anyCharacter = fc.string({ unit: 'binary', minLength: 1, maxLength: 1 });
    const unit = fc.oneof(
      { arbitrary: awkward, weight: 4 },
      anyCharacter.filter((it) => it !== '\0'),
    );
    const text = fc.string({ unit, maxLength: 6 });
    const filled = text.filter((it) => it.trim() !== '');
    const list = fc.array(text, { maxLength: 3 });
    const metres = fc.double({ min: 1, max: 200, noNaN: true });
    const count = fc.integer({ min: 1, max: 99 });
    const drills = fc.record({
      title: filled,
      description: text,
      setup: text,
      tags: list,
      objectives: list,
      steps: list,
      coachingPoints: list,
      progressions: list,
      regressions: list,
      keyWords: list,
      questions: fc.array(
        fc.record({
          question: fc.oneof(
            filled,
            filled.map((it) => `${it}?`),
          ),
          answer: text,
        }),
        { maxLength: 2 },
      ),
      playersAtOnce: fc.option(count),
      areaSizes: fc.array(
        fc.record(
          {
            ...{ length: fc.oneof(count, metres), width: count },
            ...{ ageMax: count, playersMin: count },
          },
          { requiredKeys: ['length', 'width'] },
        ),
        { maxLength: 2 },
      ),
      preventsInjury: fc.boolean(),
      categories: fc.subarray([...CATEGORIES], { maxLength: 3 }),
      equipment: fc.dictionary(filled, fc.integer({ min: 1, max: 999 }), { maxKeys: 2 }),
      diagram: fc.option(fc.dictionary(text, text, { maxKeys: 2 })),
      area: fc.option(fc.record({ length: metres, width: metres })),
      video: fc.oneof(
        fc.constant(''),
        text.map((it) => `https://example.com/${it}`),
      ),
      level: fc.constantFrom(null, 'Advanced'),
      phase: fc.constantFrom(null, 'cool-down'),
      ageMin: fc.option(fc.integer({ min: 1, max: 99 })),
      minutes: fc.option(fc.integer({ min: 1, max: 600 })),
      isPro: fc.boolean(),
      published: fc.boolean(),
      involvesHeading: fc.option(fc.boolean()),
      publishAt: fc.constantFrom(null, '2099-01-01T00:00:00Z'),
    });
    const contents = async () => (await stored()).map((row) => ({ ...row, uid: 0 }));

    const property = fc.asyncProperty(
      fc.array(drills, { minLength: 30, maxLength: 30 }),
      async (library) => {
        await site.sql('delete from drills');
        for (const fields of library)
          await site.addDrill({ ...fields, optionalKit: Object.keys(fields.equipment).slice(-1) });
        const [before, sheet] = [await contents(), await exported()];
        expect(await load(sheet)).toMatchObject({ unchanged: 30, problems: [] });
        await site.sql('delete from drills');
        await load(sheet);
        expect(await contents()).toEqual(before);
      },
    );
    await fc.assert(property, {
      seed: 5,
      numRuns: 4,
      endOnFailure: true,
    });
  });
});
