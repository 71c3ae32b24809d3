import { randomUUID } from 'node:crypto';
import { DAY } from '../../src/kernel/clock';
import { addPlannable, endPro, openPlan } from '../support/plans';
import { get } from '../support/reading';
import { PASSWORD, useSite } from '../support/site';
import { tablesWith } from '../support/tables';
import { addAssistant, addPractice, invite, saveTeam, staffedTeam, TEAM } from '../support/teams';

const site = useSite();

const open = (member, { id }) => get(member, `/api/teams/${id}`);
const create = ({ client }, fields = {}) => client.post('/api/teams').send({ ...TEAM, ...fields });
const put = ({ client }, { id }, changes) => client.put(`/api/teams/${id}`).send(changes);
const join = ({ client }, { token }) => client.post('/api/teams/join').send({ token });
const askToInvite = ({ client }, { id }) => client.post(`/api/teams/${id}/invitations`);
const remove = ({ client }, team, { id }) =>
  client.delete(`/api/teams/${team.id}/assistants/${id}`);
const handOver = ({ client }, team, { id }) =>
  client.post(`/api/teams/${team.id}/hand-over`).send({ userId: id });
const deleteAccount = ({ client }) =>
  client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
const named = (...names: string[]) => names.map((name) => ({ name }));
const times = <T>(count: number, make: () => T) => Promise.all(Array.from({ length: count }, make));
const codeOf = async (request) => (await request).body.code;
/** How many of the answers had each status or error code. */
const tally = (answers) =>
  answers.reduce((counts, { status, body }) => {
    const outcome = body.code ?? status;
    return { ...counts, [outcome]: (counts[outcome] ?? 0) + 1 };
  }, {});

let free, pro;

beforeAll(async () => {
  free = await addPlannable(site, 'free');
  pro = await addPlannable(site, 'pro', { isPro: true });
});

describe('a team', () => {
  it('keeps what it was given, with two children of one name', async () => {
    const coach = await site.member(undefined, 'Sam Reed');
    const details = {
      equipment: { balls: 12 },
      space: { length: 50, width: 32.5 },
      timeZone: 'Europe/Oslo',
    };
    const days = [4, 2].map((weekday) => ({ weekday, time: '17:30', minutes: 60 }));
    const players = [{ name: ' Mia ', shirtNumber: 0, surname: 'Not kept' }, { name: 'Mia' }];
    const team = await saveTeam(coach.client, { ...details, days, players, headcount: 3 });

    expect(team).toMatchObject({
      ...{ ...details, name: 'Otters', age: 9, days: days.toReversed(), version: 1 },
      ...{ role: 'head-coach', isPro: false, invitations: [] },
      staff: [{ id: coach.id, name: 'Sam Reed', role: 'head-coach' }],
    });
    expect(team.players).toEqual([
      { id: expect.any(String), name: 'Mia', shirtNumber: 0 },
      { id: expect.any(String), name: 'Mia', shirtNumber: null },
      { id: expect.any(String), name: '', shirtNumber: null },
    ]);
    expect(await get(coach, '/api/teams')).toEqual({ items: [team], limit: 1 });
    expect(await open(coach, { id: team.id.toUpperCase() })).toEqual(team);
  });

  it("needs only a headcount, and takes the site's time zone", async () => {
    await site.setSettings({ timeZone: 'America/Chicago' });
    const team = await saveTeam((await site.member()).client);
    expect(team).toMatchObject({
      timeZone: 'America/Chicago',
      equipment: null,
      space: null,
      days: [],
    });
    expect(team.players).toHaveLength(11);
  });

  it('is refused with the field that is wrong', async () => {
    const coach = await site.member();
    const day = { weekday: 1, time: '17:00', minutes: 60 };
    for (const [field, fields] of [
      ['name', { name: ' ' }],
      ['players', { headcount: undefined }],
      ['players', { players: named(...Array(41).fill('Mia')) }],
      ['players.1.name', { players: named('Mia', 'x'.repeat(31)) }],
      ['headcount', { headcount: 41 }],
      ['timeZone', { timeZone: '+01:00' }],
      ['days', { days: [day, day] }],
      ['days.0.time', { days: [{ ...day, time: '' }] }],
      ['days.0.weekday', { days: [{ ...day, weekday: 0 }] }],
    ] as const) {
      const { body } = await create(coach, fields).expect(400);
      expect(body.errors.map((error) => error.field)).toEqual([field]);
    }
  });

  it('changes only what is sent, and not over a newer version', async () => {
    const coach = await site.member();
    const team = await saveTeam(coach.client, { equipment: { balls: 3 } });
    expect((await put(coach, team, team).expect(200)).body.players).toEqual(team.players);
    const { body } = await put(coach, team, { age: 10, equipment: null, version: 2 }).expect(200);
    expect(body).toEqual({
      ...team,
      age: 10,
      equipment: null,
      version: 3,
      updatedAt: body.updatedAt,
    });

    expect(await codeOf(put(coach, team, { age: 11, version: 2 }))).toBe('edit_conflict');
    const racing = await times(4, () => put(coach, team, { headcount: 12, version: 3 }));
    expect(tally(racing)).toEqual({ 200: 1, edit_conflict: 3 });
  });

  it("can't take a child from another team by their id", async () => {
    const [one, another] = await times(2, () => site.member());
    const theirs = await saveTeam(one.client, { players: named('Mia') });
    const mine = await saveTeam(another.client, { players: theirs.players });
    await put(another, mine, { players: theirs.players }).expect(400);
    expect(mine.players[0].id).not.toBe(theirs.players[0].id);
    expect(await open(one, theirs)).toEqual(theirs);
  });

  it('is made, changed and deleted once, however often the write is sent', async () => {
    const coach = await site.member();
    const twice = (send) => {
      const key = randomUUID();
      return times(2, () => send().set('Idempotency-Key', key));
    };
    const [first, second] = await twice(() => create(coach));
    expect([second.status, second.body]).toEqual([201, first.body]);
    const changes = await twice(() => put(coach, first.body, { age: 10, version: 1 }));
    expect(changes.map(({ body }) => body.version)).toEqual([2, 2]);
    expect(tally(await twice(() => coach.client.delete(`/api/teams/${first.body.id}`)))).toEqual({
      204: 2,
    });
  });
});

describe('limits, under parallel requests', () => {
  it('a Free member heads one team, however many they assist', async () => {
    const { assistant } = await staffedTeam(site);
    expect(tally(await times(6, () => create(assistant)))).toEqual({ 201: 1, team_limit: 5 });
    const { items } = await get(assistant, '/api/teams');
    expect(items.map(({ role }) => role)).toEqual(['assistant', 'head-coach']);
  });

  it('a Pro member heads ten, and keeps them when Pro ends', async () => {
    const coach = await site.proMember();
    expect(tally(await times(13, () => create(coach)))).toEqual({ 201: 10, team_limit: 3 });
    await endPro(site, coach);
    const { items, limit } = await get(coach, '/api/teams');
    expect([items.length, limit]).toEqual([10, 1]);
    await put(coach, items[9], { name: 'Still mine' }).expect(200);
  });

  it('a team has ten open invitations and three assistants', async () => {
    const coach = await site.proMember();
    const team = await saveTeam(coach.client);
    const answers = await times(12, () => askToInvite(coach, team));
    expect(tally(answers)).toEqual({ 201: 10, too_many_invitations: 2 });

    const tokens = answers.flatMap(({ body }) => body.url?.split('#')[1] ?? []);
    const members = await times(6, () => site.member());
    const joined = await Promise.all(members.map((it, at) => join(it, { token: tokens[at] })));
    expect(tally(joined)).toEqual({ 200: 3, assistant_limit: 3 });
    expect((await open(coach, team)).staff).toHaveLength(4);
    expect(await codeOf(askToInvite(coach, team))).toBe('assistant_limit');
  });

  it('an invitation lets one person in', async () => {
    const coach = await site.proMember();
    const invitation = await invite(coach.client, await saveTeam(coach.client));
    const members = await times(4, () => site.member());
    const joined = await Promise.all(members.map((member) => join(member, invitation)));
    expect(tally(joined)).toEqual({ 200: 1, link_invalid: 3 });
  });

  it('hand-overs count against the limit of whoever gets the team', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site);
    const teams = [team, ...(await times(3, () => saveTeam(headCoach.client)))];
    for (const other of teams.slice(1)) await addAssistant(headCoach, other, assistant);
    const answers = await Promise.all([
      ...teams.map((it) => handOver(headCoach, it, assistant)),
      create(assistant),
    ]);
    expect(tally(answers).team_limit).toBe(4);
    const { items } = await get(assistant, '/api/teams');
    expect(items.filter(({ role }) => role === 'head-coach')).toHaveLength(1);
  });
});

describe('an invitation', () => {
  it('takes Pro, but neither joining nor staying does', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site);
    const earlier = await invite(headCoach.client, team);
    await endPro(site, headCoach);
    expect(await codeOf(askToInvite(headCoach, team))).toBe('pro_required');
    await join(await site.member(), earlier).expect(200);
    expect(await open(assistant, team)).toMatchObject({ role: 'assistant', isPro: false });
  });

  it('says whose it is, and is not used up by a look or by the staff', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site);
    const { id, createdAt, expiresAt, url, token } = await invite(headCoach.client, team);
    expect(url).toBe(`${site.url}/teams/join#${token}`);
    const preview = async (client) =>
      (await client.post('/api/teams/join/preview').send({ token }).expect(200)).body;
    const told = { teamName: 'Otters', headCoachName: 'Test Member', joinedTeamId: null };
    expect(await preview(site.guest)).toEqual(told);
    expect(await preview(assistant.client)).toEqual({ ...told, joinedTeamId: team.id });
    expect((await join(headCoach, { token }).expect(200)).body).toMatchObject({
      role: 'head-coach',
      invitations: [{ id, createdAt, expiresAt }],
    });
    expect((await join(assistant, { token }).expect(200)).body.invitations).toEqual([]);

    const newcomer = await site.member();
    expect(tally(await times(3, () => join(newcomer, { token })))).toEqual({ 200: 3 });
    const { staff, invitations } = await open(headCoach, team);
    expect([staff.map((it) => it.id), invitations]).toEqual([
      [headCoach.id, assistant.id, newcomer.id],
      [],
    ]);
    await site.guest.post('/api/teams/join/preview').send({ token }).expect(400);
    expect(await tablesWith(site, token)).toEqual([]);
    expect(site.logged.join()).not.toContain(token);
  });

  it('ends after 14 days, or when it is withdrawn', async () => {
    const { headCoach, team } = await staffedTeam(site);
    const [withdrawn, used, late] = await times(3, () => invite(headCoach.client, team));
    await headCoach.client.delete(`/api/teams/${team.id}/invitations/${withdrawn.id}`).expect(204);
    const [one, another] = await times(2, () => site.member());
    expect(await codeOf(join(one, withdrawn))).toBe('link_invalid');

    site.clock.advance(13.9 * DAY);
    await join(one, used).expect(200);
    site.clock.advance(0.2 * DAY);
    expect(await codeOf(join(another, late))).toBe('link_invalid');
    expect((await open(headCoach, team)).invitations).toEqual([]);
  });

  it("can't be withdrawn through another team", async () => {
    const coach = await site.proMember();
    const [team, other] = await times(2, () => saveTeam(coach.client));
    const { id } = await invite(coach.client, team);
    await coach.client.delete(`/api/teams/${other.id}/invitations/${id}`).expect(404);
  });

  it('that is asked for twice is one invitation, and either link leads to it', async () => {
    const coach = await site.proMember();
    const team = await saveTeam(coach.client);
    const key = randomUUID();
    const answers = await times(2, () => askToInvite(coach, team).set('Idempotency-Key', key));
    const [first, second] = answers.map(({ body }) => ({ token: body.url.split('#')[1] }));
    expect((await open(coach, team)).invitations).toHaveLength(1);
    for (const link of [first, second]) {
      await site.guest.post('/api/teams/join/preview').send(link).expect(200);
      expect(await tablesWith(site, link.token)).toEqual([]);
    }
    await join(await site.member(), first).expect(200);
    await join(await site.member(), second).expect(400);
  });
});

describe('the staff', () => {
  it("loses an assistant who leaves or is removed, and their link doesn't bring them back", async () => {
    const { headCoach, assistant, team } = await staffedTeam(site);
    const [removed, invitation] = [await site.member(), await invite(headCoach.client, team)];
    await join(removed, invitation).expect(200);
    await remove(headCoach, team, removed).expect(204);
    expect(await codeOf(join(removed, invitation))).toBe('link_invalid');

    await remove(assistant, team, assistant).expect(204);
    expect((await get(assistant, '/api/teams')).items).toEqual([]);
    await remove(headCoach, team, headCoach).expect(403);
    expect(await open(headCoach, team)).toEqual(team);
  });

  it('gets a new head coach, who takes over the practices and outlasts the old account', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site);
    const id = await addPractice(site, team, { blocks: [{ drill: pro }] });
    const invitation = await invite(headCoach.client, team);
    await handOver(headCoach, team, await site.member()).expect(400);
    await handOver(headCoach, team, headCoach).expect(400);

    const { body } = await handOver(headCoach, team, assistant).expect(200);
    expect(body).toMatchObject({
      ...{ role: 'assistant', isPro: false, players: team.players },
      staff: [
        { id: assistant.id, role: 'head-coach' },
        { id: headCoach.id, role: 'assistant' },
      ],
    });
    await join(await site.member(), invitation).expect(400);
    const locked = (isLocked) => [{ drill: { locked: isLocked } }];
    expect(await openPlan(headCoach, id)).toMatchObject({ canEdit: false, blocks: locked(false) });

    await deleteAccount(headCoach);
    expect((await open(assistant, team)).staff).toHaveLength(1);
    expect(await openPlan(assistant, id)).toMatchObject({ canEdit: true, blocks: locked(true) });
  });
});

describe('a head coach who deletes their account', () => {
  const leave = ({ client }, handOvers, password = PASSWORD) =>
    client.post('/api/account/delete').send({ password, handOvers });
  const to = (member, ...teams) => teams.map(({ id }) => ({ teamId: id, userId: member.id }));

  it('hands over the teams that they name, and takes the others with them', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site);
    const other = await saveTeam(headCoach.client);
    await addAssistant(headCoach, other, assistant);
    const id = await addPractice(site, team, { blocks: [{ drill: free }] });

    await leave(headCoach, to(assistant, team)).expect(204);
    expect((await get(assistant, '/api/teams')).items).toMatchObject([
      { id: team.id, role: 'head-coach', players: team.players, staff: [{ id: assistant.id }] },
    ]);
    expect(await openPlan(assistant, id)).toMatchObject({
      canEdit: true,
      blocks: [{ drillId: 'free' }],
    });
    expect(await tablesWith(site, other.id)).toEqual([]);
  });

  it('keeps the account, its Pro and every team if any part is refused', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site);
    const other = await saveTeam(headCoach.client);
    await addAssistant(headCoach, other, assistant);
    const before = await get(headCoach, '/api/teams');

    await leave(headCoach, to(assistant, team), 'not the password').expect(403);
    for (const [member, handOvers, field] of [
      [headCoach, to(assistant, team, other), 'handOvers.1.userId'],
      [headCoach, to(assistant, team, team), 'handOvers.1.teamId'],
      [headCoach, to(headCoach, team), 'handOvers.0.userId'],
      [assistant, to(assistant, team), 'handOvers.0.teamId'],
    ])
      expect((await leave(member, handOvers).expect(400)).body.errors).toMatchObject([{ field }]);

    expect(await get(headCoach, '/api/teams')).toEqual(before);

    // The deletion itself fails, after the hand-over has been made.
    await site.sql(`create table clinging (user_id uuid references users)`);
    try {
      await site.sql('insert into clinging values ($1)', [headCoach.id]);
      expect((await leave(headCoach, to(assistant, team))).ok).toBe(false);
    } finally {
      await site.sql('drop table clinging');
    }
    expect((await open(headCoach, team)).role).toBe('head-coach');
  });
});
