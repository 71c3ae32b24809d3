import { randomUUID } from 'node:crypto';
import ICAL from 'ical.js';
import { DAY, HOUR } from '../../src/kernel/clock';
import { AppError } from '../../src/kernel/errors';
import { Printer } from '../../src/modules/printing/domain/printer';
import { largestDiagram } from '../support/diagrams';
import { layoutFaults, readPdfs, textOf } from '../support/pdf';
import { addPlannable, blocksOf, endPro, printPlan, savePlan } from '../support/plans';
import { useSite } from '../support/site';

const site = useSite({ RATE_LIMIT: 'on' });

const print = (client, plan, query = {}) => printPlan(site, client, plan, query);
const read = (...downloads) => readPdfs(downloads.map(({ pdf }) => pdf));
const eventsOf = async ({ id }) =>
  (await site.sql('select from download_events where user_id = $1', [id])).length;

let coach;

afterEach(() => jest.restoreAllMocks());

beforeAll(async () => {
  await addPlannable(site, 'warm', { phase: 'warm-up' });
  await addPlannable(site, 'pairs', { playersMin: 4, playersMax: 6, oddRole: 'server' });
  await addPlannable(site, 'game', { phase: 'game', pdf: 'https://files.example.com/game.pdf' });
  await addPlannable(site, 'bare', { steps: [], diagram: null });
  await addPlannable(site, 'pro', { isPro: true });
  await site.setSettings({ freeDownloadLimit: 3 });
  coach = (await site.proMember()).client;
});

describe('the PDF', () => {
  it("has the aim, the grids and this team's area, in the reader's units", async () => {
    await addPlannable(site, 'sized', {
      area: { length: 30, width: 20 },
      areaSizes: [{ ageMax: 9, length: 20, width: 10 }],
      setup: 'Mark 30 m by 20 m.',
      playersMax: 6,
    });
    const plan = await savePlan(coach, {
      problem: 'bunching',
      date: '2030-01-31',
      blocks: blocksOf('sized'),
    });
    const [pdf] = await read(await print(coach, plan, { units: 'yards' }));
    const text = textOf(pdf);
    const { text: calendar } = await coach.get(`/api/plans/${plan.id}/calendar.ics?units=yards`);
    for (const words of [
      'find a space of their own',
      'Make the field big!',
      '22 × 11 yd for each group',
    ]) {
      expect(text).toContain(words);
      expect(calendar.replaceAll('\r\n ', '')).toContain(words);
    }
    for (const words of ['2 grids of 22 × 11 yd', '8 new cones', 'Mark 22 yd by 11 yd.'])
      expect(text).toContain(words);
    expect(text).not.toMatch(/Other sizes|33 (×|yd)/);
    expect(layoutFaults(pdf)).toEqual([]);
  });

  it('has a page of overview, then each card once, and says which drills have none', async () => {
    const member = await site.proMember();
    await addPlannable(site, 'gone');
    const plan = await savePlan(member.client, {
      ...{ title: 'Zoë’s <U10>', date: '2030-01-31', time: '18:30', notes: 'Gate code is new.' },
      blocks: [
        ...blocksOf('warm', 'pairs', 'bare', 'pro', 'gone', 'game', 'warm'),
        { title: 'Team talk', minutes: 5, notes: 'Praise effort' },
      ],
    });
    await site.admin.delete('/api/admin/drills/gone').expect(204);
    await endPro(site, member);

    const download = await print(member.client, plan, { paper: 'letter' });
    expect(download).toMatchObject({
      fileName: 'Zoë’s <U10>.pdf',
      withCards: true,
      notice: null,
      warnings: [],
      allowance: { remaining: 0 },
    });
    const [[overview, ...cards]] = await read(download);
    expect([overview.width, overview.height]).toEqual([612, 792]);
    expect(layoutFaults([overview])).toEqual([]);
    for (const words of [
      'Zoë’s <U10> Thursday, January 31, 2030, 18:30 · 11 players aged 9 · 110 minutes',
      'Bring 2 balls and 8 cones',
      '18:45 15 min pairs Practice 20 × 20 m for each group 1 group of 6 and 1 of 5. In the group of 5, one player is the server',
      'Water break at 18:43',
      'No card: this drill has no steps or diagram. 19:15 15 min pro',
      'No card: this drill is for Pro members. 19:30 15 min gone',
      'No card: this drill is no longer in the library.',
      '20:15 5 min Team talk Note: Praise effort',
      'Notes Gate code is new.',
    ])
      expect(textOf([overview])).toContain(words);
    expect(cards.map((card) => /First step of (\w+)/.exec(textOf([card]))[1])).toEqual([
      'warm',
      'pairs',
      'game',
    ]);
    expect(textOf(cards.slice(-1))).toContain('Page 4 of 4');
    // Repeats take no place.
    expect((await print(member.client, plan)).withCards).toBe(true);
  });

  it('past the free limit is the overview alone, says why and charges nothing', async () => {
    const member = await site.member();
    await addPlannable(site, 'other');
    const plans = [
      await savePlan(member.client, { blocks: blocksOf('warm', 'pairs') }),
      await savePlan(member.client, { blocks: blocksOf('game', 'other') }),
    ];
    const answers = await Promise.all(plans.map((plan) => print(member.client, plan)));
    const [refused, granted] = answers.toSorted((a, b) => a.withCards - b.withCards);
    expect(granted).toMatchObject({ withCards: true, notice: null });
    // Two blocks leave most of the page to write on.
    expect(textOf((await read(refused))[0])).toContain('On the day');
    expect(refused).toMatchObject({
      withCards: false,
      notice: expect.stringContaining('would take 2 of your free downloads, and you have 1 left'),
      allowance: { remaining: 1 },
    });
    expect(await eventsOf(member)).toBe(2);
    const [alone, whole] = await read(refused, granted);
    expect([alone.length, whole.length]).toEqual([1, 3]);
    expect(textOf(alone)).toContain(refused.notice);
  });

  it('waits its turn, however many members print and however often', async () => {
    const members = [];
    for (let count = 0; count < 25; count += 1) {
      const member = await site.member();
      const { id } = await savePlan(member.client, { blocks: blocksOf('bare') });
      members.push(() => member.client.post(`/api/plans/${id}/download`));
    }
    const answers = await Promise.all(
      [...members, ...Array(5).fill(members[0])].map((ask) => ask()),
    );
    expect(answers.map(({ status }) => status)).toEqual(Array(30).fill(200));
  });

  it('is drawn again only when what it says changes, and goes with its plan', async () => {
    const { client } = await site.proMember();
    await addPlannable(site, 'edited');
    const plan = await savePlan(client, { blocks: blocksOf('warm', 'edited') });
    const save = (changes) =>
      client
        .put(`/api/plans/${plan.id}`)
        .send({ ...plan, version: undefined, ...changes })
        .expect(200);
    const drawn = jest.spyOn(site.app.get(Printer), 'print');
    const kept = async () => {
      site.clock.advance(HOUR);
      await site.runSchedule();
      return (await site.sql('select key from generated_files where plan_id = $1', [plan.id])).map(
        ({ key }) => key,
      );
    };

    const { pdf } = await print(client, plan);
    await save({});
    site.clock.advance(DAY);
    await kept();
    expect((await print(client, plan)).pdf.equals(pdf)).toBe(true);
    expect(drawn).toHaveBeenCalledTimes(1);

    await save({ notes: 'Bring a whistle.' });
    const changed = [await print(client, plan)];
    await site.admin
      .put('/api/admin/drills/edited')
      .send({ id: 'edited', title: 'edited', steps: ['Shoot low.'] })
      .expect(200);
    changed.push(await print(client, plan));
    expect((await read(...changed)).map(textOf)).toEqual(
      ['Bring a whistle.', 'Shoot low.'].map((it) => expect.stringContaining(it)),
    );

    const keys = await kept();
    expect(keys).toHaveLength(1);
    await client.delete(`/api/plans/${plan.id}`).expect(204);
    await kept();
    expect(await site.sql('select from generated_files where key = any($1)', [keys])).toEqual([]);
  });

  it('is counted once when its request is sent again', async () => {
    const member = await site.member();
    const { id } = await savePlan(member.client, { blocks: blocksOf('warm', 'pairs') });
    const key = randomUUID();
    const ask = () =>
      member.client.post(`/api/plans/${id}/download`).set('Idempotency-Key', key).expect(200);
    await ask();
    expect((await ask()).body).toMatchObject({ withCards: true, allowance: { remaining: 1 } });
    expect(await eventsOf(member)).toBe(2);
  });

  it('counts the cards that were added before its request is sent again', async () => {
    const member = await site.member();
    const { id } = await savePlan(member.client, { blocks: blocksOf('warm') });
    const key = randomUUID();
    const ask = () =>
      member.client.post(`/api/plans/${id}/download`).set('Idempotency-Key', key).expect(200);
    await ask();
    await member.client.post(`/api/plans/${id}/blocks`).send({ drillId: 'pairs' }).expect(200);
    expect((await ask()).body).toMatchObject({ withCards: true, allowance: { remaining: 1 } });
  });

  it('is the overview alone, at no charge, if its cards go past a cap', async () => {
    const member = await site.member();
    const plan = await savePlan(member.client, { blocks: blocksOf('warm') });
    jest
      .spyOn(site.app.get(Printer), 'print')
      .mockRejectedValueOnce(new AppError('too_large', 'It took too long.'));
    const download = await print(member.client, plan);
    expect(download).toMatchObject({
      withCards: false,
      warnings: [expect.stringContaining('overview only')],
    });
    expect(textOf((await read(download))[0])).toContain(download.warnings[0]);
    expect(await eventsOf(member)).toBe(0);
  });

  it('holds 30 drills with the largest diagrams, whole', async () => {
    const ids = Array.from({ length: 30 }, (_, at) => `largest-${at}`);
    for (const id of ids) await addPlannable(site, id, { diagram: largestDiagram() });
    const download = await print(coach, await savePlan(coach, { blocks: blocksOf(...ids) }));
    expect(download).toMatchObject({ withCards: true, warnings: [] });
    const file = download.pdf.toString('latin1');
    expect(ids.filter((id) => !file.includes(`/drill/${id})`))).toEqual([]);
  }, 180_000);

  it('stops an overview of endless notes at 30 pages, and still has the cards', async () => {
    const blocks = Array(30).fill({ drillId: 'warm', minutes: 5, notes: 'x\n'.repeat(999) });
    const download = await print(coach, await savePlan(coach, { title: 'Long', blocks }));
    expect(download.warnings).toEqual([expect.stringContaining('"Long" is too long')]);
    const [pages] = await read(download);
    expect(textOf([pages[29]])).toContain('The rest is at the address below.');
    expect(textOf(pages.slice(30))).toMatch(/First step of warm.*Page 31 of 31/);
  });

  it("prints players' names in Arabic and Hebrew, leaves emoji out, and warns of boxes", async () => {
    const download = await print(
      coach,
      await savePlan(coach, { title: 'Friday ⚽', notes: 'Keeper 🧤\nמשה כהן\nعمر حسن\n李明' }),
    );
    expect(download.warnings).toEqual(['The PDF can’t print 李 明, and shows □ instead.']);
    const text = textOf((await read(download))[0]);
    expect(text).toContain('Friday 11 players');
    // The reader lists words from the left, so a first name comes second. It reads each from the right.
    expect(text).toContain('Notes Keeper כהן משה حسن عمر □□');
    expect(text).toContain('□ stands for a letter that can’t be printed.');
  });

  it('may be asked for 60 times in ten minutes, and a refusal charges nothing', async () => {
    const member = await site.member();
    const plan = await savePlan(member.client, { blocks: blocksOf('warm') });
    const ask = (id) => member.client.post(`/api/plans/${id}/download`);
    for (let asked = 0; asked < 60; asked += 1) await ask(randomUUID()).expect(404);
    await ask(plan.id).expect(429);
    expect(await eventsOf(member)).toBe(0);
    await print(coach, await savePlan(coach));
  });

  it('keeps a full evening on one page, and at the limits flows on and loses no word', async () => {
    const words = (name, count) => Array.from({ length: count }, (_, at) => `${name}w${at}`);
    const ordinary = await savePlan(coach, {
      notes: words('n', 60).join(' '),
      blocks: Array(10).fill({ drillId: 'bare', minutes: 9, notes: words('b', 20).join(' ') }),
    });
    const blocks = Array.from({ length: 30 }, (_, at) => ({
      title: `${at}`.padEnd(200, 'W'),
      minutes: 180,
      notes: words(`b${at}`, at < 2 ? 250 : 10).join(at === 0 ? '\n' : ' '),
    }));
    const notes = words('n', 300).join('\n');
    const longest = await savePlan(coach, { title: 'W'.repeat(100), notes, blocks });
    const downloads = [];
    for (const plan of [ordinary, longest, await savePlan(coach)])
      downloads.push(await print(coach, plan, { paper: 'letter' }));
    expect(downloads[0]).toMatchObject({ withCards: false, notice: null });

    const [one, many, empty] = await read(...downloads);
    // The drawings of ten blocks' grids take a page of their own, which has none of the table.
    expect([one.length, empty.length]).toEqual([2, 1]);
    expect(textOf(one.slice(0, 1))).toContain('nw59');
    expect(textOf(one.slice(1))).toContain('Where the grids go');
    expect(layoutFaults([...one, ...many])).toEqual([]);
    const printed = new Set(textOf(many).split(' '));
    const written = [notes, ...blocks.map((it) => it.notes)].flatMap((it) => it.split(/\s/));
    expect(written.filter((word) => !printed.has(word))).toEqual([]);
  });
});

describe('the calendar file', () => {
  const fetchFor = ({ id }) => coach.get(`/api/plans/${id}/calendar.ics`);
  const linesOf = (text) => text.replace(/\r\n[ \t]/g, '').split('\r\n');
  const calendar = async (plan) => linesOf((await fetchFor(plan).expect(200)).text);

  it('needs a date, is all day without a time, and floats with one', async () => {
    const plan = await savePlan(coach, { blocks: blocksOf('warm', 'pairs') });
    const edit = (changes) =>
      coach
        .put(`/api/plans/${plan.id}`)
        .send({ ...plan, version: undefined, ...changes })
        .expect(200);
    expect((await fetchFor(plan).expect(409)).body.code).toBe('plan_has_no_date');

    await edit({ date: '2030-12-31' });
    expect(await calendar(plan)).toEqual(
      expect.arrayContaining([
        `UID:${plan.id}`,
        'SEQUENCE:1',
        'DTSTART;VALUE=DATE:20301231',
        'DTEND;VALUE=DATE:20310101',
      ]),
    );
    await edit({ date: '2030-12-31', time: '23:45' });
    const lines = await calendar(plan);
    expect(lines).toEqual(
      expect.arrayContaining([
        `UID:${plan.id}`,
        'SEQUENCE:2',
        'DTSTART:20301231T234500',
        'DTEND:20310101T001500',
      ]),
    );
    expect(lines.find((line) => line.startsWith('DESCRIPTION:'))).toMatch(
      /Bring 2 balls and 8 cones.*23:45 warm \(15 min\).*Water break at 23:58.*00:00 pairs \(15 min\)\\n1 group of 6/,
    );
  });

  it('is read back by an independent parser as one plain event', async () => {
    const notes = `Gate 3; bring a, b \\ c\n${'محمد ⚽ 李明 é, '.repeat(30)}End`;
    const plan = await savePlan(coach, {
      ...{ title: 'U9, "Reds"; week 1', date: '2030-03-31', time: '02:30', notes },
      blocks: blocksOf('warm', 'pairs'),
    });
    const file = new ICAL.Component(ICAL.parse((await fetchFor(plan).expect(200)).text));
    // A file with a METHOD is a scheduling message, and would need an ORGANIZER.
    expect(file.hasProperty('method')).toBe(false);
    expect(file.getFirstPropertyValue('version')).toBe('2.0');
    const [entry, ...others] = file.getAllSubcomponents();
    expect(others).toEqual([]);
    const event = new ICAL.Event(entry);
    expect([event.uid, event.summary]).toEqual([plan.id, plan.title]);
    expect([event.startDate, event.endDate].map(String)).toEqual([
      '2030-03-31T02:30:00',
      '2030-03-31T03:00:00',
    ]);
    expect(event.description).toContain(`${notes}\n\n${site.url}/plans/${plan.id}`);
    expect(String(entry.getFirstPropertyValue('dtstamp'))).toBe(`${plan.updatedAt.slice(0, 19)}Z`);
  });

  it("keeps a coach's text as text, in lines of at most 75 octets", async () => {
    const notes = `a,b;c\\n\rEND:VEVENT\r\nBEGIN:VEVENT\u2028X\u0007\tY ${'é⚽👨‍👩‍👧,'.repeat(60)}`;
    const plan = await savePlan(coach, { title: 'A;B\rURL:x', date: '2030-01-31', notes });
    const { text, headers } = await fetchFor(plan).expect(200);
    expect(headers['content-type']).toBe('text/calendar; charset=utf-8');
    expect(headers['content-disposition']).toMatch(/^attachment; filename=.*\.ics/);
    for (const line of text.split('\r\n')) {
      expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
      expect(line).not.toMatch(/[\p{Cc}\u2028\ufffd]/u);
    }
    const lines = linesOf(text);
    expect(lines.filter((line) => /^(BEGIN|END|URL|SUMMARY):/.test(line))).toEqual([
      'BEGIN:VCALENDAR',
      'BEGIN:VEVENT',
      'SUMMARY:A\\;B URL:x',
      'END:VEVENT',
      'END:VCALENDAR',
    ]);
    expect(lines.find((line) => line.startsWith('DESCRIPTION:'))).toContain(
      `a\\,b\\;c\\\\n\\nEND:VEVENT\\nBEGIN:VEVENT\\nX  Y ${'é⚽👨‍👩‍👧\\,'.repeat(60)}`,
    );
  });
});
