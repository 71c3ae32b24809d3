// What an import does to the drills that a site has already.
import { readFileSync } from 'node:fs';
import { DAY } from '../../src/kernel/clock';
import { counts, problem, useDrillImports } from '../support/drill-imports';
import { useSite } from '../support/site';

const site = useSite();
const { send, load, get, drill, edit, exported, stored } = useDrillImports(site);
const ids = async () => (await stored()).map(({ id }) => id);

async function addStarter(fields = {}) {
  await site.addDrill({
    id: 'sharks-and-minnows',
    title: 'Sharks and Minnows',
    steps: ['Swim'],
    ageMin: 5,
    ageMax: 8,
    minutes: 10,
    equipment: { cones: 4 },
    ...fields,
  });
  await site.sql(`update drills set starter_id = id, starter_digest = 'as shipped'`);
}

describe('a Pro drill', () => {
  beforeEach(() =>
    site.addDrill({ id: 'a', title: 'A', isPro: true, steps: ['Pass'], minutes: 5 }),
  );

  it.each(['', 'n/a'])('stays Pro when its cell is %j', async (cell) => {
    expect(counts(await load(`Title,Pro\nA,${cell}\nB,${cell}\n`))).toEqual([1, 0, 1, 0]);
    expect(await stored()).toMatchObject([{ is_pro: true }, { is_pro: false }]);
  });

  it('is listed with all that a row would unlock, clear or replace', async () => {
    const report = await load('Title,Pro,Steps,Minutes,Setup\nA,no,,8,Cones\n', { dryRun: true });
    expect(report.problems).toEqual([problem(2, 'Pro', /from Pro to free/, 'warning')]);
    expect(report.drills.losses).toEqual({ unlocked: 1, cleared: 1, replaced: 1 });
    expect(report.drills.decisions).toMatchObject([
      {
        choice: 'update',
        options: ['update', 'new', 'skip'],
        unlocks: true,
        changes: [
          { field: 'minutes', effect: 'replaced', before: '5', after: '8' },
          { field: 'setup', effect: 'added', before: '', after: 'Cones' },
          { field: 'steps', effect: 'cleared', before: 'Pass', after: '' },
          { field: 'isPro', effect: 'replaced', before: 'yes', after: 'no' },
        ],
      },
    ]);
  });

  it.each([{ skip: '2' }, { existing: 'skip' }])('is left alone with %j', async (choice) => {
    const report = await load('Title,Pro\nA,no\nB,no\n', choice);
    expect([counts(report), report.problems]).toEqual([[1, 0, 0, 1], []]);
    expect((await drill('a')).isPro).toBe(true);
  });
});

describe('a row titled like a starter drill', () => {
  const sheet = 'Title,Steps,Ages,Kit,Minutes,Pro\nSharks & Minnows,,,,12,no\n';

  it.each(['Sharks and Minnows', 'Sharks & Minnows'])('erases nothing as %s', async (title) => {
    await addStarter();
    const own = sheet.replace('Sharks & Minnows', title);
    expect(counts(await load(own))).toEqual([0, 1, 0, 0]);
    expect(counts(await load(own))).toEqual([0, 0, 1, 0]);
    expect(await stored()).toMatchObject([
      { steps: ['Swim'], age_min: 5, equipment: { cones: 4 }, minutes: 12 },
    ]);
  });

  it("makes it free only at the owner's word", async () => {
    await addStarter({ isPro: true });
    const report = await load(sheet);
    expect(report.problems).toEqual([problem(2, null, /skipped.*free/, 'warning')]);
    expect(await stored()).toMatchObject([{ is_pro: true, minutes: 10 }]);
    await load(sheet, { update: '2' });
    expect(await stored()).toMatchObject([{ is_pro: false, minutes: 12 }]);
  });

  it('can become a drill of its own, once, which later imports find', async () => {
    await addStarter();
    const own = 'Title,Minutes\nSharks and Minnows,12\n';
    expect(counts(await load(own, { new: '2' }))).toEqual([1, 0, 0, 0]);
    expect(counts(await load(own, { new: '2' }))).toEqual([0, 0, 1, 0]);
    expect(counts(await load(own.replace('12', '15')))).toEqual([0, 1, 0, 0]);
    expect(await stored()).toMatchObject([
      { id: 'sharks-and-minnows', minutes: 10, starter_digest: 'as shipped' },
      { id: 'sharks-and-minnows-2', minutes: 15 },
    ]);
    expect(await load(await exported())).toMatchObject({ unchanged: 2, problems: [] });
  });
});

describe("a row with an existing drill's title", () => {
  beforeEach(() => site.addDrill({ id: 'gates-u8', title: 'Gates', minutes: 5, steps: ['Go'] }));

  it('updates that drill under its other slug, and clears nothing', async () => {
    expect(counts(await load('Title,Minutes,Steps\nGATES,6,\n'))).toEqual([0, 1, 0, 0]);
    expect(await stored()).toMatchObject([{ id: 'gates-u8', minutes: 6, steps: ['Go'] }]);
  });

  it('waits for a choice if it has a slug of its own', async () => {
    const sheet = 'Slug,Title,Minutes\ngates-u12,Gates,6\n';
    expect((await load(sheet)).problems).toEqual([problem(2, null, /another slug/, 'warning')]);
    expect(await stored()).toMatchObject([{ id: 'gates-u8', minutes: 5 }]);
    await load(sheet, { new: '2' });
    expect(await ids()).toEqual(['gates-u12', 'gates-u8']);
  });

  it('is a drill of its own if another row names the existing one', async () => {
    await load('Slug,Title\ngates-u12,Gates\ngates-u8,Gates\n');
    expect(await ids()).toEqual(['gates-u12', 'gates-u8']);
  });
});

it("does not take one sheet's row 1 for another's", async () => {
  await load('ID,Name\n1,Gates\n');
  expect(counts(await load('ID,Name\n1,Wall Pass\n'))).toEqual([0, 0, 0, 1]);
  await load('ID,Name\n1,Wall Pass\n', { existing: 'new' });
  expect(counts(await load('ID,Name\n1,Wall Pass\n'))).toEqual([0, 0, 1, 0]);
  expect(await ids()).toEqual(['1', 'wall-pass']);
});

it('lets the second of two rows with one title be a new drill', async () => {
  const sheet = 'Title,Minutes\nGates,5\nGates,6\n';
  expect(counts(await load(sheet, { new: '3' }))).toEqual([2, 0, 0, 0]);
  expect(await load(sheet)).toMatchObject({ unchanged: 2, problems: [] });
});

it.each([{ skip: 'x' }, { skip: '9-2' }, { skip: '2-4', new: '3' }, { existing: 'merge' }])(
  'refuses the choice %j',
  async (choice) => {
    await send('Title\nA\n', choice).expect(400);
    expect(await ids()).toEqual([]);
  },
);

describe('a schedule', () => {
  it("is read on the site's clock unless it has an offset, and the report says so", async () => {
    await site.admin.patch('/api/admin/settings').send({ timeZone: 'America/Chicago' }).expect(200);
    const { problems } = await load(
      'Title,Scheduled for\na,2099-07-01 09:00\nb,2099-07-01 09:00+00\nc,"Jan 5, 2099 6pm"\nd,03/04/2099\n',
    );
    expect(problems).toEqual([
      problem(2, 'Scheduled for', /America\/Chicago/, 'warning'),
      problem(5, 'Scheduled for', /differs between countries/),
    ]);
    expect((await stored()).map((it) => it.publish_at.toISOString())).toEqual([
      '2099-07-01T14:00:00.000Z',
      '2099-07-01T09:00:00.000Z',
      '2099-01-06T00:00:00.000Z',
    ]);
  });

  it('that has passed does not publish a drill that the owner has withdrawn', async () => {
    const sheet = `Title,Scheduled for\na,${site.clock.now().toISOString()}\n`;
    site.clock.advance(DAY);
    await load(sheet);
    await edit('a', { published: false });
    expect(await load(sheet)).toMatchObject({
      unchanged: 1,
      problems: [problem(2, 'Scheduled for', /not published/, 'warning')],
    });
    expect((await drill('a')).published).toBe(false);
  });
});

describe('an export, on another site', () => {
  const [PDF, OTHER_PDF] = ['card', 'other-card'].map((it) =>
    readFileSync(`test/fixtures/${it}.pdf`),
  );
  const supply = (name: string) =>
    site.admin.post('/api/admin/imports/files').attach('file', PDF, name);
  const upload = async (content: Buffer, name: string) =>
    (await site.admin.post('/api/admin/uploads?kind=pdf').attach('file', content, name)).body.key;
  async function moved() {
    const sheet = await exported();
    await site.sql('delete from drills');
    await site.sql('delete from uploads');
    return sheet;
  }

  it('takes the original files by their names, and never guesses between two of one name', async () => {
    await site.addDrill({ id: 'a', pdf: await upload(PDF, 'Week 3 100% final.pdf') });
    await site.addDrill({ id: 'b', pdf: await upload(PDF, 'card.pdf') });
    const key = await upload(OTHER_PDF, 'card.pdf');
    await site.addDrill({ id: 'c', pdf: key });
    const sheet = await moved();
    await load(sheet);
    const { missing } = await get('/api/admin/imports/files');
    expect(missing.map((it) => it.fileName)).toEqual([
      'Week 3 100% final.pdf',
      'card.pdf',
      'card.pdf',
    ]);

    expect((await supply('Week 3 100% final.pdf').expect(200)).body.drills).toMatchObject([
      { id: 'a' },
    ]);
    expect((await supply('card.pdf').expect(400)).body.detail).toMatch(/"b", "c"/);
    expect((await supply(key.split('/').at(-1)).expect(200)).body.drills).toMatchObject([
      { id: 'c' },
    ]);
    expect(await load(sheet)).toMatchObject({ unchanged: 3 });
  });

  it('keeps the old addresses of renamed drills, also of a starter that is there already', async () => {
    await addStarter();
    await edit('sharks-and-minnows', { id: 'sharks', title: 'Sharks' });
    await site.addDrill({ id: 'first' });
    await edit('first', { id: 'second' });
    await edit('second', { id: 'third' });
    const sheet = await moved();
    await addStarter();
    expect(counts(await load(sheet))).toEqual([1, 1, 0, 0]);
    expect(await ids()).toEqual(['sharks', 'third']);
    for (const [old, id] of [
      ['first', 'third'],
      ['second', 'third'],
      ['sharks-and-minnows', 'sharks'],
    ])
      expect((await site.guest.get(`/api/drills/${old}`).redirects(1)).body.id).toBe(id);
    expect(await load(sheet)).toMatchObject({ unchanged: 2 });
  });

  it('imports whole as 0.2.0 wrote it, beside a drill with one of its titles', async () => {
    await addStarter();
    const report = await load(readFileSync('test/fixtures/drills-0.2.0.csv'));
    expect([counts(report), report.columns.filter(({ field }) => !field)]).toEqual([
      [3, 0, 0, 0],
      [],
    ]);
    expect(await drill('total')).toMatchObject({
      title: 'Total',
      description: 'TBC',
      steps: ['n/a'],
      equipment: { cones: 8, 'small goals': 2 },
      area: { length: 20.5, width: 10 },
      isPro: true,
    });
    expect(await drill('my-sharks')).toMatchObject({
      title: 'Sharks and Minnows',
      published: false,
    });

    const newer = {
      ...{ playersAtOnce: 4, optionalKit: ['small goals', 'cones'], preventsInjury: true },
      ...{ areaSizes: [{ ageMax: 9, length: 15, width: 10 }], keyWords: ['Go'] },
      questions: [{ question: 'Where?', answer: 'Wide.' }],
    };
    await site.admin
      .put('/api/admin/drills/total')
      .send({ id: 'total', title: 'Total', ...newer })
      .expect(200);
    expect(await load(readFileSync('test/fixtures/drills-0.2.0.csv'))).toMatchObject({
      unchanged: 3,
    });
    expect(await drill('total')).toMatchObject(newer);
  });
});

it('refuses a sheet of more than 100,000 drills', async () => {
  const { body } = await send(`Title\n${'a\n'.repeat(100_001)}`).expect(413);
  expect(body.detail).toContain('100,000 drills');
});
