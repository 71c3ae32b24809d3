import { randomUUID } from 'node:crypto';
import { formatForAge } from '../../src/shared/match/format';
import { earlierTotals } from '../../src/shared/match/totals';
import { freezeAt } from '../support/frozen-clock';
import { KICK_OFF, MATCH, phone, saveMatch, sendEvents } from '../support/matches';
import { pdfText } from '../support/pdf';
import { get } from '../support/reading';
import { useSite } from '../support/site';
import { tablesWith } from '../support/tables';
import { saveSeason, saveTeam, staffedTeam } from '../support/teams';

const site = useSite();

/** With six children, each plays 20 of the 30 minutes. */
const format = { onField: 4, hasKeeper: true, periods: 2, periodMinutes: 15, shiftsPerPeriod: 3 };
const secondsIn = ({ result }) => result.players.map(({ seconds }) => seconds);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

let headCoach, assistant, team, base;

beforeAll(async () => {
  ({ headCoach, assistant, team } = await staffedTeam(site, { headcount: 6, timeZone: 'UTC' }));
  base = `/api/teams/${team.id}/matches`;
});

beforeEach(async () => {
  await freezeAt(site, KICK_OFF);
  await site.sql('delete from matches');
});

async function played(fields = {}, of = team) {
  const match = await saveMatch(headCoach.client, of, { format, ...fields });
  const coach = phone(format, of.players);
  coach.gather();
  coach.playOut(0);
  return sendEvents(headCoach.client, match, coach.events);
}

test("a match has the age's format until another is used, and a PUT changes only what it names", async () => {
  expect((await get(assistant, base)).format).toEqual(formatForAge(9));
  const first = await saveMatch(assistant.client, team);
  expect(first).toMatchObject({
    ...{ ...MATCH, format: formatForAge(9), startsAt: '2040-03-10T09:00:00.000Z', events: [] },
    ...{ result: { status: 'coming', score: null, players: [] }, serverTime: KICK_OFF },
  });
  const changed = await headCoach.client
    .put(`${base}/${first.id}`)
    .send({ date: '2040-03-11', format })
    .expect(200);
  expect(changed.body).toMatchObject({ ...MATCH, date: '2040-03-11', format });

  const second = await saveMatch(assistant.client, team);
  expect(second.format).toEqual(format);
  expect((await get(assistant, base)).matches.map(({ id }) => id)).toEqual([second.id, first.id]);
  await headCoach.client.delete(`${base}/${first.id}`).expect(204);
  await assistant.client.get(`${base}/${first.id}`).expect(404);
});

test("a smaller side for want of players does not become the team's format", async () => {
  await played();
  await freezeAt(site, KICK_OFF + 1000);
  await played({ format: { ...format, onField: 6 } });
  expect((await get(assistant, base)).format).toEqual(format);
});

test("a match can't be reached or taken over through another team", async () => {
  const match = await played();
  const other = await site.member();
  const path = `/api/teams/${(await saveTeam(other.client)).id}/matches/${match.id}`;
  await other.client.get(path).expect(404);
  await other.client.put(path).send(MATCH).expect(404);
  await other.client.post(`${path}/events`).send({ events: [] }).expect(404);
  await other.client.delete(path).expect(404);
  expect(await get(headCoach, `${base}/${match.id}`)).toEqual(match);
});

test('two coaches run a match without signal, and nothing is counted twice', async () => {
  const match = await saveMatch(headCoach.client, team, { format });
  const phones = [phone(format, team.players), phone(format, team.players, 95)];
  for (const [at, coach] of phones.entries()) {
    coach.gather();
    coach.confirm(at * 4);
    coach.tap(100 + at * 9, { type: 'goal', side: 'us' });
    coach.playOut(200);
  }
  await Promise.all([
    sendEvents(headCoach.client, match, phones[0].events.toReversed()),
    sendEvents(assistant.client, match, phones[1].events),
    sendEvents(assistant.client, match, phones[1].events),
  ]);

  const stored = await get(assistant, `${base}/${match.id}`);
  expect(stored.result).toMatchObject({ status: 'finished', score: { us: 1, them: 0 } });
  expect(secondsIn(stored)).toEqual(Array(6).fill(1200));
  expect(stored.events).toHaveLength(phones[0].events.length + phones[1].events.length);
  expect(stored.events).toEqual(expect.arrayContaining(phones[1].events));
  expect((await get(headCoach, base)).matches[0].result).toEqual(stored.result);
});

test('a running match counts up to now, and one that was left running to the end of its period', async () => {
  const match = await saveMatch(headCoach.client, team, { format });
  const coach = phone(format, team.players);
  coach.gather();
  coach.confirm(0);
  await sendEvents(headCoach.client, match, coach.events);
  for (const [minutes, counted] of [
    [4, 4],
    [300, 15],
  ]) {
    await freezeAt(site, KICK_OFF + minutes * 60_000);
    const [listed] = (await get(headCoach, base)).matches;
    expect(listed.result.status).toBe('started');
    expect(sum(secondsIn(listed))).toBe(4 * counted * 60);
    expect((await get(headCoach, `${base}/${match.id}`)).result).toEqual(listed.result);
  }
});

test("a phone is given the near matches' logs, and what their season's totals need", async () => {
  const own = await saveTeam(headCoach.client, { headcount: 6, timeZone: 'UTC' });
  const season = await saveSeason(headCoach.client, own, { startsOn: '2040-02-27' });
  await played({ date: '2039-10-01' }, own);
  const earlier = await played({ date: '2040-03-03' }, own);
  const today = await played({}, own);
  const later = await saveMatch(headCoach.client, own, { date: '2040-04-14' });

  const { items, serverTime } = await get(headCoach, '/api/matches/upcoming');
  const upcoming = items.find((it) => it.team.id === own.id);
  expect(serverTime).toBe(KICK_OFF);
  expect(upcoming).toMatchObject({
    team: { players: own.players, role: 'head-coach', age: 9 },
    seasons: [{ id: season.id, startsOn: season.startsOn, endsOn: season.endsOn }],
    near: [{ id: today.id, events: today.events }],
    matches: [earlier, today, later].map(({ id, result }) => ({ id, result })),
  });
  expect(earlierTotals(later, upcoming)[own.players[0].id]).toMatchObject({ minutes: 40 });
  expect((await get(assistant, '/api/matches/upcoming')).items).toHaveLength(1);

  await freezeAt(site, '2040-03-20T12:00Z');
  const { near } = (await get(headCoach, '/api/matches/upcoming')).items.find(
    (it) => it.team.id === own.id,
  );
  expect(near.map(({ id }) => id)).toEqual([later.id]);
});

test('a child who leaves the team leaves no trace, and the others keep their minutes', async () => {
  const own = await saveTeam(headCoach.client, { headcount: 6 });
  const match = await played({}, own);
  const [leaver, ...players] = own.players;
  await headCoach.client.put(`/api/teams/${own.id}`).send({ players }).expect(200);

  // A phone that has not heard of it still sends its taps.
  const late = phone(format, own.players).tap(0, { type: 'out', playerId: leaver.id });
  await sendEvents(headCoach.client, match, [{ ...late[0], period: 2, seconds: 900 }]);
  const after = await get(headCoach, `/api/teams/${own.id}/matches/${match.id}`);
  expect(after.result.players).toEqual(match.result.players.slice(1));
  expect(JSON.stringify(after)).not.toContain(leaver.id);
  expect(await tablesWith(site, leaver.id)).toEqual([]);
  expect(await sendEvents(headCoach.client, match, after.events)).toEqual(after);
});

test('matches stand in the feed and on the printed season, with no score', async () => {
  const season = await saveSeason(headCoach.client, team, { weeks: 2 });
  const match = await played({ opponent: 'Hawks; B, \nEND:VEVENT' });
  const feed = new URL((await headCoach.client.put(`/api/teams/${team.id}/calendar`)).body.url);
  const entry = async () =>
    (await site.guest.get(feed.pathname + feed.search).expect(200)).text
      .replaceAll('\r\n ', '')
      .split('BEGIN:VEVENT')
      .find((it) => it.includes(match.id));
  const before = await entry();
  expect(before).toContain('Otters · Match against Hawks\\; B\\,  END:VEVENT');
  expect(before).toContain('DTSTART:20400310T090000Z');
  expect(before).toContain('DTEND:20400310T093500Z');

  await saveMatch(headCoach.client, team, { id: match.id });
  const sheet = await headCoach.client.post(`/api/teams/${team.id}/seasons/${season.id}/pdf`);
  const pdf = await site.guest.get(sheet.body.url).responseType('blob').expect(200);
  expect(await pdfText(pdf.body)).toContain('Mar 10, 09:00: Match against Hawks');

  for (const _ of [1, 2])
    await saveMatch(assistant.client, team, { id: match.id, isCancelled: true });
  expect(await entry()).toMatch(/STATUS:CANCELLED/);
  expect(await entry()).toMatch(/SEQUENCE:2\b/);
});

describe('bad input', () => {
  const stamp = { id: randomUUID(), device: randomUUID(), at: 0, order: 0, period: 1, seconds: 0 };
  const playerId = randomUUID();

  test.each([
    [{ type: 'hurt', playerId }, 'events.1.type', 'must be one of here, out'],
    [{ type: 'out' }, 'events.1.playerId', 'is required'],
    [{ type: 'out', playerId: 'Sam' }, 'events.1.playerId', 'must be an id'],
    [{ type: 'start', lineup: { GK: 'Sam' } }, 'events.1.lineup', 'ids by position'],
    [{ type: 'start', lineup: { Sam: playerId } }, 'events.1.lineup', 'ids by position'],
    [{ type: 'start', lineup: { GK: playerId, CB: playerId } }, 'events.1.lineup', 'only once'],
    [{ type: 'change', lineup: {} }, 'events.1.shift', 'is required'],
    [{ type: 'pause', seconds: -1 }, 'events.1.seconds', 'whole number from 0'],
    [{ type: 'undo', undoes: ['x'] }, 'events.1.undoes', 'ids'],
  ])('%j refuses all that was sent with it', async (event, field, message) => {
    const match = await saveMatch(headCoach.client, team);
    const { body } = await headCoach.client
      .post(`${base}/${match.id}/events`)
      .send({ events: [{ type: 'pause' }, event].map((it) => ({ ...stamp, ...it })) })
      .expect(400);
    expect(body.errors).toEqual([{ field, message: expect.stringContaining(message) }]);
    expect(body.detail).not.toContain('Sam');
    expect(await site.sql('select from match_events')).toEqual([]);
  });

  test('a reason or a scorer is never stored', async () => {
    const match = await saveMatch(headCoach.client, team);
    await sendEvents(headCoach.client, match, [
      { ...stamp, type: 'out', playerId, reason: 'Concussion' },
      { ...stamp, id: randomUUID(), type: 'goal', side: 'us', playerId: 'Concussion' },
    ]);
    expect(await tablesWith(site, 'Concussion')).toEqual([]);
  });

  test('each limit is stated', async () => {
    const match = await saveMatch(headCoach.client, team);
    const refusal = async (request, status) => (await request.expect(status)).body.detail;
    const put = (id, fields = {}) =>
      headCoach.client.put(`${base}/${id}`).send({ ...MATCH, ...fields });
    const send = (length) =>
      headCoach.client.post(`${base}/${match.id}/events`).send({
        events: Array.from({ length }, () => ({ ...stamp, id: randomUUID(), type: 'pause' })),
      });
    const manyShifts = { format: { ...format, shiftsPerPeriod: 17 } };
    expect(await refusal(put(match.id, manyShifts), 400)).toContain('at most 32 shifts');
    expect(await refusal(send(201), 400)).toContain('at most 200');
    for (let sent = 0; sent < 1000; sent += 200) await send(200).expect(200);
    expect(await refusal(send(1), 409)).toContain('1,000 taps');

    await site.sql(`insert into matches select gen_random_uuid(), team_id, date, time, opponent,
      format, is_cancelled, revision, result, settles_at, created_at, updated_at
      from matches, generate_series(2, 500)`);
    expect(await refusal(put(randomUUID()), 409)).toContain('500 matches');
    await put(match.id, { opponent: 'Owls' }).expect(200);
  });
});
