// Where a child's name goes, and what an export, a hand-over and a deletion do with a whole season.
import { randomUUID } from 'node:crypto';
import { PAGES } from '../../src/shared/site/pages';
import { freezeAt } from '../support/frozen-clock';
import { MATCH, phone, sendEvents } from '../support/matches';
import { pdfText } from '../support/pdf';
import { printPlan, sharePlan } from '../support/plans';
import { get, getRoutes } from '../support/reading';
import { PASSWORD, useSite } from '../support/site';
import { tablesWith } from '../support/tables';
import { addAssistant, invite, saveSeason, TEAM } from '../support/teams';

const site = useSite({}, { starterLibrary: true });

const CHILD = 'Childmarker';
const NOW = '2040-03-04T12:00:00.000Z';
const MORNING_OF_FIRST_PRACTICE = '2040-03-06T07:00Z';

const named = (...names: string[]) => names.map((name) => ({ name }));
const players = named(`${CHILD} one`, `${CHILD} two`, `${CHILD} three`);
/** A write with an id leaves a receipt. */
const keyed = (request) => request.set('Idempotency-Key', randomUUID());
const deleteAccount = ({ client }, fields = {}) =>
  client
    .post('/api/account/delete')
    .send({ password: PASSWORD, ...fields })
    .expect(204);

beforeEach(() => freezeAt(site, NOW));

/** The assistant has marked the first child present at its second practice, rated a drill and run a match. */
async function teamInSeason() {
  const headCoach = await site.proMember();
  const { body: team } = await keyed(headCoach.client.post('/api/teams'))
    .send({ ...TEAM, players, timeZone: 'UTC' })
    .expect(201);
  const base = `/api/teams/${team.id}`;
  const assistant = await addAssistant(headCoach, team, await site.member());
  const season = await saveSeason(headCoach.client, team, { weeks: 4 });
  const practice = season.practices[1];
  const plan = await get(assistant, `/api/plans/${practice.planId}`);
  const marks = [{ playerId: team.players[0].id, isPresent: true, at: NOW }];
  const ratings = [{ drillId: plan.blocks[0].drillId, rating: 'too-easy', at: NOW }];
  for (const [path, body] of Object.entries({ attendance: { marks }, ratings: { ratings } }))
    await keyed(assistant.client.post(`${base}/practices/${practice.id}/${path}`))
      .send(body)
      .expect(200);
  const format = { onField: 3, hasKeeper: true, periods: 1, periodMinutes: 10, shiftsPerPeriod: 1 };
  const made = await keyed(assistant.client.put(`${base}/matches/${randomUUID()}`))
    .send({ ...MATCH, format })
    .expect(200);
  const coach = phone(format, team.players);
  coach.gather();
  coach.playOut(0);
  const { serverTime: _, ...match } = await sendEvents(assistant.client, made.body, coach.events);
  return { headCoach, assistant, team, base, season, practice, plan, marks, ratings, match };
}

/** Every GET route and page, with each of `ids` for the parameters that `known` doesn't name. */
function addresses(ids: string[], known: Record<string, string>): string[] {
  const filled = [...getRoutes(site), ...Object.keys(PAGES)].flatMap((route) =>
    ids.map((id) => route.replace(/:\w+|\{\*\w+\}/g, (name) => known[name] ?? id)),
  );
  return [...new Set(filled)];
}

test("a child's name reaches only the staff, and is in one table until the child leaves", async () => {
  const { headCoach, assistant, team, base, season, practice, plan, match } = await teamInSeason();
  const { client } = headCoach;
  const put = (changes) => keyed(client.put(base)).send(changes);
  const former = await addAssistant(headCoach, team, await site.member());
  await client.delete(`${base}/assistants/${former.id}`).expect(204);
  await put(team).expect(200);
  const token = await sharePlan(client, plan);
  const invitation = await invite(client, team);
  const feed = new URL((await keyed(client.put(`${base}/calendar`)).expect(200)).body.url);
  await client.put('/api/mail/practice-reminders').send({ isOn: true }).expect(200);

  const paths = addresses([team.id, plan.id, headCoach.id], {
    ':seasonId': season.id,
    ':practiceId': practice.id,
    ':matchId': match.id,
  });
  const showing = async (caller) => {
    const found = [];
    for (const path of paths) {
      const { headers, body } = await caller.get(path).responseType('blob');
      const text = Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body);
      if ((JSON.stringify(headers) + text).includes(CHILD)) found.push(path);
    }
    return found.sort();
  };
  const forStaff = [
    '/api/teams',
    '/api/teams/upcoming',
    base,
    `${base}/practices/${practice.id}`,
    '/api/matches/upcoming',
    `${base}/matches`,
  ];
  // The staff come first, so that whatever the server keeps was made for somebody who may see more.
  expect(await showing(client)).toEqual([...forStaff, '/api/account/export'].sort());
  expect(await showing(assistant.client)).toEqual(forStaff.sort());
  for (const outsider of [former.client, site.guest, site.admin])
    expect(await showing(outsider)).toEqual([]);

  const answers = [
    await site.guest.get(feed.pathname + feed.search).expect(200),
    await site.guest.post('/api/plans/shared').send({ token }).expect(200),
    await site.guest.post('/api/teams/join/preview').send(invitation).expect(200),
    await put({ players: named(CHILD.repeat(3), CHILD) }).expect(400),
    await put({ players: [team.players[0], team.players[0]] }).expect(400),
    await put({ headcount: 2 }).expect(400),
    await client.post('/api/teams').type('json').send(`{"players": [${CHILD}]}`).expect(400),
  ];
  // The database repeats the row that it refuses.
  await site.sql('alter table team_players add constraint broken check (false) not valid');
  try {
    answers.push(await put({ players }).expect(500));
  } finally {
    await site.sql('alter table team_players drop constraint broken');
  }
  const sheet = await client.post(`${base}/seasons/${season.id}/pdf`).expect(200);
  const pdfs = [
    (await site.guest.get(sheet.body.url).responseType('blob').expect(200)).body,
    (await printPlan(site, client, plan)).pdf,
  ];
  await freezeAt(site, MORNING_OF_FIRST_PRACTICE);
  await site.runSchedule();
  const mail = await site.mailbox(headCoach.email);
  expect(mail[0].subject).toContain('practice today');

  const elsewhere = {
    answers: answers.map(({ text }) => text),
    pdfs: [await pdfText(pdfs[0]), await pdfText(pdfs[1])],
    mail: [mail, await site.mailbox(assistant.email)],
    log: [site.logged, site.printed],
  };
  expect(Object.entries(elsewhere).filter((it) => JSON.stringify(it).includes(CHILD))).toEqual([]);

  expect(await tablesWith(site, CHILD)).toEqual(['public.team_players']);
  await put({ players: team.players.slice(1) }).expect(200);
  for (const trace of [team.players[0].name, team.players[0].id])
    expect(await tablesWith(site, trace)).toEqual([]);
  await client.delete(base).expect(204);
  expect(await tablesWith(site, CHILD)).toEqual([]);
}, 60_000);

test("a team is in its head coach's export alone, and goes with that account", async () => {
  const { headCoach, assistant, team, base, season, practice, marks, ratings, match } =
    await teamInSeason();
  const exported = await get(headCoach, '/api/account/export');
  expect(exported).toMatchObject({
    teams: [{ id: team.id, name: 'Otters', players: team.players, seasons: [{ id: season.id }] }],
    matches: [match],
    assistantOf: [],
    drillRatings: [],
  });
  expect(exported.teams[0].seasons[0].practices[1]).toMatchObject({
    id: practice.id,
    attendance: marks,
  });
  expect(exported.plans.map(({ id }) => id).sort()).toEqual(
    season.practices.map((it) => it.planId).sort(),
  );

  const theirs = await get(assistant, '/api/account/export');
  expect(theirs).toMatchObject({
    ...{ teams: [], plans: [], matches: [], drillRatings: ratings },
    assistantOf: [{ teamId: team.id, teamName: 'Otters', joinedAt: NOW }],
  });
  expect(JSON.stringify(theirs)).not.toContain(CHILD);

  const other = await addAssistant(headCoach, team, await site.member());
  await deleteAccount(assistant);
  expect(await get(headCoach, `${base}/practices/${practice.id}`)).toMatchObject({ marks });
  await deleteAccount(headCoach);
  expect((await get(other, '/api/teams')).items).toEqual([]);
  for (const trace of [team.id, season.id, practice.id, match.id, team.players[0].id])
    expect(await tablesWith(site, trace)).toEqual([]);
});

test('a Free assistant who takes a team over keeps its whole season, attendance and feed', async () => {
  const { headCoach, assistant, team, base, season, practice, marks } = await teamInSeason();
  const feed = (await headCoach.client.put(`${base}/calendar`).expect(200)).body;
  const before = await get(assistant, `${base}/seasons/${season.id}`);
  await deleteAccount(headCoach, { handOvers: [{ teamId: team.id, userId: assistant.id }] });

  expect(await get(assistant, `${base}/seasons/${season.id}`)).toEqual(before);
  expect(await get(assistant, `${base}/practices/${practice.id}`)).toMatchObject({ marks });
  expect(await get(assistant, `${base}/calendar`)).toEqual(feed);

  // A refit under the new head coach locks no week, though only two are Free.
  await assistant.client.put(base).send({ headcount: 12 }).expect(200);
  const { practices } = await get(assistant, `${base}/seasons/${season.id}`);
  expect(practices.map((it) => it.planId)).toEqual(before.practices.map((it) => it.planId));
  const last = await get(assistant, `/api/plans/${practices.at(-1).planId}`);
  expect(last).toMatchObject({ canEdit: true, players: 12 });
});
