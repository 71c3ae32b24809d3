import { randomUUID } from 'node:crypto';
import ICAL from 'ical.js';
import { TeamEvents } from '../../src/modules/teams';
import { nameGroups } from '../../src/shared/season/named-groups';
import { freezeAt } from '../support/frozen-clock';
import { layoutFaults, readPdfs, textOf } from '../support/pdf';
import { PASSWORD, useSite } from '../support/site';
import { saveSeason, saveTeam, staffedTeam } from '../support/teams';

const site = useSite({}, { starterLibrary: true });

/** A Monday. The practices are on Tuesdays and Thursdays at 17:30, and the clocks change on March 11. */
const START = '2040-03-05T12:00:00Z';
const NAMES = 'Zuleika Ana Ben Cy Dee Eli Fay Gus Hal Ida Jo'.split(' ');
const minutesAgo = (minutes) => new Date(+site.clock.now() - minutes * 60_000).toISOString();

beforeEach(() => freezeAt(site, START));

async function inSeason(schedule = { weeks: 4 }, fields = {}) {
  const players = NAMES.map((name) => ({ name }));
  const staff = await staffedTeam(site, { players, timeZone: 'America/New_York', ...fields });
  const { team, headCoach } = staff;
  const season = await saveSeason(headCoach.client, team, schedule);
  const base = `/api/teams/${team.id}`;
  const at = (index) => `${base}/practices/${season.practices[index].id}`;
  const read = async (path, { client } = headCoach) => (await client.get(path).expect(200)).body;
  return {
    ...{ ...staff, season, base, at, read },
    ids: team.players.map(({ id }) => id),
    now: () => read(`${base}/seasons/${season.id}`),
    mark: ({ client }, index, marks) => client.post(`${at(index)}/attendance`).send({ marks }),
    rate: ({ client }, index, ...ratings) => client.post(`${at(index)}/ratings`).send({ ratings }),
  };
}
const mark = (playerId, isPresent = true, ago = 0) => ({
  playerId,
  isPresent,
  at: minutesAgo(ago),
});
const said = (drillId, rating, ago = 0) => ({ drillId, rating, at: minutesAgo(ago) });

describe('upcoming practices', () => {
  test('run from yesterday to 14 days on in the team’s zone, and always have the next one', async () => {
    const { team, assistant, season, read, at } = await inSeason();
    const upcoming = async () => (await read('/api/teams/upcoming', assistant)).items;
    const daysAt = async (time) => {
      await freezeAt(site, time);
      return (await upcoming())[0].practices.map(({ date }) => date.slice(5));
    };
    const [{ practices, ...shown }, ...others] = await upcoming();
    const { id, name, timeZone, players } = team;
    expect([shown, others]).toEqual([{ id, name, timeZone, players, role: 'assistant' }, []]);
    expect(practices[0]).toEqual({
      ...season.practices[0],
      ...{ seasonId: season.id, aim: season.weeks[0].aim, startsAt: '2040-03-06T22:30:00.000Z' },
      ...{ planUpdatedAt: expect.any(String), marks: [], ratings: [], spareTurns: {} },
    });
    expect(practices[2].startsAt).toBe('2040-03-13T21:30:00.000Z');
    expect(await read(at(0), assistant)).toEqual({ ...practices[0], team: shown });

    expect(await daysAt('2040-03-08T03:00Z')).toEqual([
      '03-06',
      '03-08',
      '03-13',
      '03-15',
      '03-20',
    ]);
    expect(await daysAt('2040-03-08T06:00Z')).toEqual([
      '03-08',
      '03-13',
      '03-15',
      '03-20',
      '03-22',
    ]);
    expect(await daysAt('2040-01-01T12:00Z')).toEqual(['03-06']);
    expect(await daysAt('2040-06-01T12:00Z')).toEqual([]);
    expect(await read('/api/teams/upcoming', await site.member())).toEqual({ items: [] });
  });

  test('can’t be reached through another team', async () => {
    const { at, base, ids } = await inSeason({ weeks: 1 });
    const { client } = await site.member();
    const path = at(0).replace(base, `/api/teams/${(await saveTeam(client)).id}`);
    await client.get(path).expect(404);
    await client
      .post(`${path}/attendance`)
      .send({ marks: [mark(ids[0])] })
      .expect(404);
    await client.post(`${path}/ratings`).send({ ratings: [] }).expect(404);
  });
});

describe('attendance', () => {
  test('from two phones merges by each child’s latest mark, in any order and sent twice', async () => {
    const it = await inSeason({ weeks: 1 });
    const [a, b, c] = it.ids;
    const phones = [
      [it.headCoach, [mark(a, true, 9), mark(b, true, 8), mark(randomUUID(), true, 8)]],
      [it.assistant, [mark(b, false, 5), mark(c, true, 4), mark(a, false, 10)]],
    ];
    await Promise.all(phones.map(([coach, marks]) => it.mark(coach, 0, marks).expect(200)));
    for (const [coach, marks] of [...phones.toReversed(), phones[1]])
      await it.mark(coach, 1, marks).expect(200);
    for (const index of [0, 1])
      expect((await it.read(it.at(index))).marks).toEqual([
        ...[mark(a, true, 9), mark(b, false, 5), mark(c, true, 4)],
      ]);
  });

  test('from a phone whose clock runs fast can be corrected, also when it is sent again', async () => {
    const it = await inSeason({ weeks: 1 });
    const [a, b] = it.ids;
    const fast = [mark(a, true, -999), mark(b, true, -998), mark(b, false, -999)];
    const send = () => it.mark(it.assistant, 0, fast).set('Idempotency-Key', 'fast-phone-1');
    await send().expect(200);
    await freezeAt(site, minutesAgo(-1));
    await it.mark(it.headCoach, 0, [mark(a, false)]).expect(200);
    await freezeAt(site, minutesAgo(-1));
    const { body } = await send().expect(200);
    expect(body.marks).toEqual([mark(b, false, 2), mark(a, false, 1)]);
  });

  test('fixes a practice, until the last child is untapped', async () => {
    const it = await inSeason({ weeks: 1 });
    const { body } = await it.mark(it.assistant, 0, [mark(it.ids[0], true, 1)]).expect(200);
    expect(body.isPast).toBe(true);
    await it.headCoach.client.put(it.base).send({ headcount: 14 }).expect(200);
    const players = async () => (await it.read(`/api/plans/${body.planId}`)).players;
    expect(await players()).toBe(11);
    expect((await it.mark(it.assistant, 0, [mark(it.ids[0], false)])).body.isPast).toBe(false);
    expect(await players()).toBe(14);
  });

  test('gives the spare’s turns as a phone counts them, totals, and the export', async () => {
    const it = await inSeason({ weeks: 2 });
    const turns = {};
    for (const [index, present] of [it.ids, it.ids.slice(2), it.ids].entries()) {
      const { body } = await it.mark(
        it.assistant,
        index,
        present.map((id) => mark(id)),
      );
      expect(body.spareTurns).toEqual(turns);
      const plan = await it.read(`/api/plans/${body.planId}`);
      const groups = nameGroups({ ...body, squad: plan, blocks: plan.blocks, present });
      for (const id of groups.flat().flatMap(({ spare }) => spare?.playerId ?? []))
        turns[id] = (turns[id] ?? 0) + 1;
    }
    expect(Object.keys(turns).length).toBeGreaterThan(2);
    expect((await it.read(it.at(3))).spareTurns).toEqual(turns);

    expect(await it.read(`${it.base}/seasons/${it.season.id}/attendance`, it.assistant)).toEqual({
      practices: 3,
      items: it.ids.map((playerId, at) => ({ playerId, present: at < 2 ? 2 : 3 })),
    });
    await it.headCoach.client
      .put(it.base)
      .send({ players: it.team.players.slice(1) })
      .expect(200);
    const exported = await it.read('/api/account/export');
    expect(exported.teams[0].seasons[0].practices[0].attendance).toHaveLength(10);
    expect(JSON.stringify(exported)).not.toContain(it.ids[0]);
  });
});

describe('ratings', () => {
  const drillsOf = async (it, index) =>
    (await it.read(`/api/plans/${it.season.practices[index].planId}`)).blocks.map((b) => b.drill);

  test('keep each coach’s latest, and give the owner totals and nothing else', async () => {
    const it = await inSeason({ weeks: 1 });
    const [a, b] = [await site.addDrill(), await site.addDrill()];
    await it.rate(it.headCoach, 0, said(a.id, 'too-hard', 1), said('gone', 'worked')).expect(200);
    await it.rate(it.headCoach, 0, said(a.id, 'worked', 5), said(b.id, null, 1)).expect(200);
    const { body } = await it.rate(it.headCoach, 0, said(b.id, 'too-easy', 5)).expect(200);
    expect(body.ratings).toEqual([said(a.id, 'too-hard', 1), said(b.id, null, 1)]);
    const theirs = [said(a.id, 'too-hard', 2), said(b.id, 'worked')];
    expect((await it.rate(it.assistant, 0, ...theirs)).body.ratings).toEqual(theirs);
    expect((await it.read('/api/account/export', it.assistant)).drillRatings).toMatchObject(theirs);

    const totals = async (query) =>
      (await site.admin.get('/api/admin/analytics/ratings').query(query).expect(200)).body;
    const row = ({ id, title }, counts) => ({
      ...{ id, title, worked: 0, tooEasy: 0, tooHard: 0, neverAgain: 0, ...counts },
    });
    const rows = [row(a, { total: 2, tooHard: 2 }), row(b, { total: 1, worked: 1 })];
    expect(await totals({})).toEqual({ total: 2, items: rows });
    expect(await totals({ sort: 'worked', limit: 1 })).toEqual({ total: 2, items: [rows[1]] });

    await site.admin.delete(`/api/admin/drills/${a.id}`).expect(204);
    expect((await totals({})).total).toBe(1);
    await it.headCoach.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
    expect(await totals({})).toEqual({ total: 0, items: [] });
  });

  test('“too hard” brings a drill back with its regression', async () => {
    const it = await inSeason();
    const drill = (await drillsOf(it, 0)).find((d) => d.phase === 'practice' && d.regressions[0]);
    await it.rate(it.assistant, 0, said(drill.id, 'too-hard')).expect(200);
    const next = (await it.now()).practices.slice(1).find((p) => p.drills.includes(drill.title));
    const { blocks } = await it.read(`/api/plans/${next.planId}`);
    expect(blocks.find(({ drillId }) => drillId === drill.id)).toMatchObject({
      variationText: drill.regressions[0],
      reason: expect.stringContaining('too hard last time'),
    });
  });

  test('“never again” outlasts its coach and its season, until the head coach undoes it', async () => {
    const it = await inSeason();
    const [{ id, title }] = await drillsOf(it, 2);
    const has = ({ practices }) => practices.some(({ drills }) => drills.includes(title));
    const ban = said(id, 'never-again', 1);
    await it.rate(it.assistant, 0, ban).expect(200);
    const [first, ...later] = (await it.now()).practices;
    expect(first.planVersion).toBe(it.season.practices[0].planVersion);
    expect(has({ practices: later })).toBe(false);

    const { client } = it.headCoach;
    await it.assistant.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
    await client.delete(`${it.base}/seasons/${it.season.id}`).expect(204);
    expect(has(await saveSeason(client, it.team, { weeks: 4 }))).toBe(false);
    expect(await it.read(`${it.base}/never-again`)).toEqual({ items: [{ drillId: id, title }] });

    await client.delete(`${it.base}/never-again/${id}`).expect(204);
    expect(await it.read(`${it.base}/never-again`)).toEqual({ items: [] });
    expect(has(await saveSeason(client, it.team, { weeks: 4 }))).toBe(true);
  });
});

const MATCH = {
  ...{ id: 'a-match', date: '2040-03-10', time: '09:00', minutes: 50, title: 'Match: Rovers' },
  ...{ description: '', isCancelled: false, revision: 0, updatedAt: new Date(START) },
};
const addMatch = (team) =>
  site.app.get(TeamEvents).register(async ({ id }) => (id === team.id ? [MATCH] : []));

const publish = async ({ headCoach, base }) =>
  (await headCoach.client.put(`${base}/calendar`).expect(200)).body.url;
const fetchFeed = (url) => site.guest.get(url.replace(site.url, ''));
async function eventsAt(url) {
  const { text } = await fetchFeed(url)
    .expect('Content-Type', /^text\/calendar/)
    .expect(200);
  expect(text).not.toContain(NAMES[0]);
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((entry) => {
    const { uid, sequence, summary, startDate, duration } = new ICAL.Event(entry);
    const [start, minutes] = [startDate.toJSDate().toISOString(), duration.toSeconds() / 60];
    return {
      uid,
      sequence,
      summary,
      start,
      minutes,
      status: entry.getFirstPropertyValue('status'),
    };
  });
}

describe('the calendar feed', () => {
  test('keeps its ids, and the time on the wall, through summer time, a move and a rain-out', async () => {
    const name = 'Löwen; U10, \\ END:VEVENT ⚽⚽⚽⚽⚽⚽⚽⚽⚽⚽⚽⚽⚽⚽⚽⚽';
    const it = await inSeason({ weeks: 2 }, { name });
    const { client } = it.headCoach;
    const url = await publish(it);
    const before = await eventsAt(url);
    expect(before.map(({ uid }) => uid)).toEqual(it.season.practices.map(({ id }) => id));
    expect(before.map(({ start }) => start.slice(5, 16))).toEqual([
      ...['03-06T22:30', '03-08T22:30', '03-13T21:30', '03-15T21:30'],
    ]);
    const summary = `${name} · Practice: ${it.season.weeks[0].category}`;
    expect(before[0]).toMatchObject({ summary, minutes: 60, sequence: 0, status: 'CONFIRMED' });

    await client.patch(it.at(3)).send({ date: '2040-03-17', time: '10:00' }).expect(200);
    await client.patch(it.at(2)).send({ isCancelled: true }).expect(200);
    const after = await eventsAt(url);
    expect(after).toMatchObject([
      ...before.slice(0, 2),
      { uid: before[2].uid, status: 'CANCELLED', summary: `Cancelled: ${name} · Practice` },
      { uid: before[3].uid, start: '2040-03-17T14:00:00.000Z' },
    ]);
    expect(after.map(({ sequence }) => sequence > 0)).toEqual([false, false, true, true]);

    await client.put(it.base).send({ timeZone: 'Europe/London' }).expect(200);
    addMatch(it.team);
    expect((await eventsAt(url)).slice(1, 3)).toMatchObject([
      { start: '2040-03-08T17:30:00.000Z', sequence: 1 },
      { uid: MATCH.id, start: '2040-03-10T09:00:00.000Z', minutes: 50 },
    ]);
  });

  test('has one address for a Free team too, until it is revoked, and the log never has it', async () => {
    const headCoach = await site.member();
    const base = `/api/teams/${(await saveTeam(headCoach.client)).id}`;
    await headCoach.client.get(`${base}/calendar`).expect(200, { url: null });
    const url = await publish({ headCoach, base });
    expect(await eventsAt(url)).toEqual([]);
    expect(await publish({ headCoach, base })).toBe(url);
    await headCoach.client.get(`${base}/calendar`).expect(200, { url });

    await headCoach.client.delete(`${base}/calendar`).expect(204);
    await fetchFeed(await publish({ headCoach, base })).expect(200);
    await fetchFeed(url).expect(404);
    expect(site.logged.join()).not.toContain(url.split('=')[1]);
  });
});

describe('the printed season', () => {
  async function print({ assistant, base, season }, paper) {
    const path = `${base}/seasons/${season.id}/pdf?paper=${paper}`;
    const { body } = await assistant.client.post(path).expect(200);
    const [pages] = await readPdfs([(await site.guest.get(body.url).expect(200)).body]);
    expect([pages.length, layoutFaults(pages), body.warnings]).toEqual([1, [], []]);
    return textOf(pages);
  }

  test('has each week’s dates, topic and aim, what was called off, and no child', async () => {
    const it = await inSeason({ weeks: 3, skip: ['2040-03-20'] });
    await it.headCoach.client.patch(it.at(0)).send({ isCancelled: true }).expect(200);
    await it.headCoach.client.patch(it.at(1)).send({ time: '16:00' }).expect(200);
    addMatch(it.team);
    const [{ block, category, aim }] = it.season.weeks;
    const text = await print(it, 'a4');
    expect(text).toContain(
      `${block} 1 Mar 8 (16:00), 13 ${category} ${aim} Mar 10, 09:00: Match: Rovers`,
    );
    expect(text).toContain('No practice on Mar 6, 20.');
    expect(text).not.toContain(NAMES[0]);
  });

  test('is one page for 40 weeks of three practices, all of which are in the feed too', async () => {
    const days = [1, 3, 5].map((weekday) => ({ weekday, time: '17:30', minutes: 45 }));
    const it = await inSeason({ weeks: 40, days }, { name: 'W'.repeat(60), age: 14 });
    const text = await print(it, 'letter');
    expect(it.season.weeks.filter(({ aim }) => !text.includes(aim))).toEqual([]);
    expect(await eventsAt(await publish(it))).toHaveLength(120);
  });
});
