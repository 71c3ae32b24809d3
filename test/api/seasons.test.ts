import { faultsIn } from '../support/planning';
import { endPro, savePlan } from '../support/plans';
import { useSite } from '../support/site';
import { saveSeason, saveTeam, SCHEDULE } from '../support/teams';

const site = useSite({}, { starterLibrary: true });
const KIT = { balls: 11, cones: 30, bibs: 11 };

// Sign-ins expire, so the seasons are put near the present and the clock moves only by days.
const MONDAY = Date.now() + (8 - (new Date().getUTCDay() || 7) + 7) * 86_400_000;
const day = (offset: number) => new Date(MONDAY + offset * 86_400_000).toISOString().slice(0, 10);
afterEach(() => site.clock.set(new Date()));

/** A coach with a team and a season of Tuesdays and Thursdays from `day(0)`. */
async function coaching({ isPro = true, weeks = 3, ...fields } = {}) {
  const coach = await (isPro ? site.proMember() : site.member());
  const { client } = coach;
  const team = await saveTeam(client, { equipment: KIT, timeZone: 'UTC', ...fields });
  const season = await saveSeason(client, team, { startsOn: day(0), weeks });
  const teamUrl = `/api/teams/${team.id}`;
  const url = `${teamUrl}/seasons/${season.id}`;
  const planOf = async ({ planId }) => (await client.get(`/api/plans/${planId}`).expect(200)).body;
  return {
    ...{ coach, client, team, season, teamUrl, url, planOf, practices: season.practices },
    read: async () => (await client.get(url).expect(200)).body,
    change: ({ id }, changes) => client.patch(`${teamUrl}/practices/${id}`).send(changes),
    edit: async (practice, changes) => {
      const { age, players, blocks } = await planOf(practice);
      const same = blocks.map(({ key, drillId, minutes, reason }) => ({
        key,
        drillId,
        minutes,
        reason,
      }));
      const body = { age, players, blocks: same, ...changes };
      return (await client.put(`/api/plans/${practice.planId}`).send(body).expect(200)).body;
    },
  };
}

const each = (list, field: string) => list.map((it) => it[field]);
const held = ({ practices }) => practices.filter((it) => !it.isCancelled);

describe('building a season', () => {
  it('gives twenty ordinary plans on the topics of their weeks', async () => {
    const { season, practices, planOf } = await coaching({ weeks: 10 });
    expect(season).toMatchObject({ startsOn: day(0), nextOn: day(1), endsOn: day(66) });
    expect(each(practices.slice(0, 3), 'date')).toEqual([day(1), day(3), day(8)]);

    const plans = await Promise.all(practices.map(planOf));
    expect(plans).toHaveLength(20);
    for (const [at, plan] of plans.entries()) {
      const { category, aim } = season.weeks[Math.floor(at / 2)];
      expect(practices[at].category).toBe(category);
      expect(plan).toMatchObject({ category, notes: aim, date: practices[at].date, time: '17:30' });
      expect(faultsIn(plan.blocks, { age: 9, players: 11, minutes: 60, equipment: KIT })).toEqual(
        [],
      );
    }
    const blocks = plans.flatMap((plan) => plan.blocks);
    expect(new Set(each(blocks, 'drillId')).size).toBeGreaterThanOrEqual(45);
    const back = blocks.find(({ variation }) => variation === 1);
    expect(back.reason).toContain('with its first progression');
    expect(back.drill.progressions.length).toBeGreaterThan(0);
  });

  it("takes the team's days, leaves out days off, and happens once when sent twice", async () => {
    const { client } = await site.proMember();
    const team = await saveTeam(client, { days: [{ weekday: 6, time: '09:00', minutes: 45 }] });
    const send = () =>
      client
        .post(`/api/teams/${team.id}/seasons`)
        .set('Idempotency-Key', `season-of-${team.id}`)
        .send({ startsOn: day(0), weeks: 3, skip: [day(12)] })
        .expect(201);
    const [first, second] = await Promise.all([send(), send()]);
    expect(second.body).toEqual(first.body);
    expect(first.body.practices).toMatchObject([
      { date: day(5), time: '09:00', minutes: 45, week: 1 },
      { date: day(19), week: 2 },
    ]);
  });

  it('refuses a bad schedule, names the field and keeps the season that there is', async () => {
    const { client, teamUrl, season, read } = await coaching({ weeks: 1 });
    const [tuesday] = SCHEDULE.days;
    for (const [changes, words] of [
      [{ weeks: 41 }, /weeks.*40/i],
      [{ startsOn: '2041-02-29' }, /startsOn/],
      [{ days: [] }, /at least one practice day/],
      [{ days: [tuesday, tuesday] }, /each weekday only once/],
      [{ days: [{ ...tuesday, weekday: 0 }] }, /weekday/],
      [{ days: [{ ...tuesday, time: '24:00' }] }, /time/],
      [{ skip: ['soon'] }, /list of dates/],
      [{ weeks: 1, skip: [day(1), day(3)] }, /without a practice/],
    ] as const) {
      const schedule = { ...SCHEDULE, startsOn: day(0), ...changes };
      const { body } = await client.post(`${teamUrl}/seasons`).send(schedule).expect(400);
      expect(JSON.stringify(body.errors)).toMatch(words);
    }
    expect(await read()).toEqual(season);
  });

  it('makes do with a ball each and no cones, and the plan says how', async () => {
    const { practices, planOf, edit } = await coaching({ weeks: 1, equipment: { balls: 11 } });
    const { blocks, kit } = await planOf(practices[0]);
    expect(Object.keys(kit).sort()).toEqual(['balls', 'makeshift markers']);
    expect(blocks[0].adaptations.join()).toContain('Short of cones');
    const edited = await edit(practices[0], { notes: 'Bring caps' });
    expect(each(edited.blocks, 'warning').filter(Boolean)).toEqual([]);
  });

  it('has grown-ups join a team that is too small for a game', async () => {
    const { practices, planOf } = await coaching({ weeks: 1, headcount: 3 });
    const notes = expect.stringContaining('to make 4 players');
    expect(await planOf(practices[0])).toMatchObject({ players: 4, notes });
  });

  it("keeps one member's flood of seasons from holding up another member", async () => {
    const [flooder, other] = [await coaching({ weeks: 1 }), await coaching({ weeks: 1 })];
    let built = 0;
    const flood = Array.from({ length: 16 }, () =>
      saveSeason(flooder.client, flooder.team, { weeks: 2 }).then(() => (built += 1)),
    );
    await Promise.race(flood);
    await other.client.get(other.teamUrl).expect(200);
    expect(built).toBeLessThan(5);
    await Promise.all(flood);
  });

  it('says why nothing fits, and plans the practices once something does', async () => {
    const { client, teamUrl, practices, read } = await coaching({ equipment: { cones: 11 } });
    expect(practices[0]).toMatchObject({ planId: null, isLocked: false });
    expect(practices[0].unmet).toContain('your kit');
    await client.put(teamUrl).send({ equipment: KIT }).expect(200);
    expect((await read()).practices.filter((it) => it.unmet || !it.planId)).toEqual([]);

    const [{ planId, drills }] = (await read()).practices;
    await client
      .put(teamUrl)
      .send({ equipment: { balls: 0 } })
      .expect(200);
    expect((await read()).practices[0]).toMatchObject({
      planId,
      drills,
      unmet: expect.any(String),
    });
  });

  it('is refused when the team has forty', async () => {
    const { client, teamUrl, season } = await coaching({ weeks: 1 });
    await site.sql(
      `insert into seasons select gen_random_uuid(), team_id, schedule, age, weeks, lessons, with_pro,
         created_at from seasons, generate_series(1, 39) where id = $1`,
      [season.id],
    );
    await site.sql(
      `insert into practices (id, season_id, day, starts_at, minutes, lesson, is_cancelled,
         is_edited, was_held, updated_at)
       select id, id, '2020-01-01', '10:00', 60, 0, true, false, false, now() from seasons
       where team_id = (select team_id from seasons where id = $1) and id <> $1`,
      [season.id],
    );
    const { body } = await client.post(`${teamUrl}/seasons`).send(SCHEDULE).expect(409);
    expect(body.code).toBe('too_many_seasons');
  });

  it('takes over from a season that it overlaps, which keeps what is edited', async () => {
    const { client, team, teamUrl, season, practices, edit, read } = await coaching();
    await edit(practices[5], { title: 'Parents against children' });
    const next = await saveSeason(client, team, { startsOn: day(7), weeks: 2 });
    expect(each((await read()).practices, 'date')).toEqual([day(1), day(3), day(17)]);
    await client.get(`/api/plans/${practices[2].planId}`).expect(404);
    const { items } = (await client.get(`${teamUrl}/seasons`).expect(200)).body;
    expect(each(items, 'id')).toEqual([next.id, season.id]);
  });

  it('ends the season that it overlaps with the last week that is left of it', async () => {
    const { client, team, read, change, practices } = await coaching();
    await saveSeason(client, team, { startsOn: day(9), weeks: 1 });
    expect(each((await read()).weeks, 'number')).toEqual([1, 2]);
    const { body } = await change(practices[0], { isCancelled: true }).expect(200);
    expect(each(held(body), 'week')).toEqual([1, 1]);
  });

  it('is undone by deleting it, with its plans', async () => {
    const { client, url, practices } = await coaching({ weeks: 1 });
    await client.delete(`/api/plans/${practices[0].planId}`).expect(409);
    await client.delete(url).expect(204);
    await client.get(url).expect(404);
    await client.get(`/api/plans/${practices[0].planId}`).expect(404);
  });
});

describe('a rain-out', () => {
  it('passes its lesson on, and can be taken back', async () => {
    const { practices, change } = await coaching();
    const { body } = await change(practices[1], { isCancelled: true }).expect(200);
    expect(each(body.practices, 'id')).toEqual(each(practices, 'id'));
    expect(each(held(body), 'drills')).toEqual(each(practices.slice(0, -1), 'drills'));
    expect(each(held(body), 'category')).toEqual(each(practices.slice(0, -1), 'category'));

    const restored = await change(practices[1], { isCancelled: false }).expect(200);
    expect(each(restored.body.practices, 'drills')).toEqual(each(practices, 'drills'));
  });

  it('can be entered the day after, and made up for', async () => {
    const { client, url, practices, change } = await coaching();
    site.clock.set(`${day(2)}T08:00Z`);
    await change(practices[0], { isCancelled: true }).expect(200);
    const makeUp = { date: day(19), time: '10:00', minutes: 60 };
    const { body } = await client.post(`${url}/practices`).send(makeUp).expect(201);
    expect(each(held(body), 'drills')).toEqual(each(practices, 'drills'));
    await client.post(`${url}/practices`).send(makeUp).expect(400);
  });

  it('can be moved, and its plan moves with it', async () => {
    const { practices, change, planOf } = await coaching();
    await change(practices[0], { date: day(3) }).expect(400);
    const { body } = await change(practices[0], { date: day(5), time: '10:00', minutes: 90 });
    expect(body.practices.slice(0, 2)).toMatchObject([
      { id: practices[1].id, drills: practices[0].drills },
      { id: practices[0].id, planId: practices[0].planId },
    ]);
    const plan = await planOf(practices[0]);
    expect(plan).toMatchObject({ date: day(5), time: '10:00' });
    expect(each(plan.blocks, 'minutes').reduce((a, b) => a + b)).toBe(90);
  });

  it('from two devices at once counts both times', async () => {
    const { practices, change, read } = await coaching();
    await Promise.all([0, 2].map((at) => change(practices[at], { isCancelled: true }).expect(200)));
    expect(each(held(await read()), 'drills')).toEqual(each(practices.slice(0, 4), 'drills'));
  });
});

describe('a refit', () => {
  it('fits what is to come to a new roster and kit, and never a past or edited practice', async () => {
    const { client, teamUrl, url, practices, planOf, edit, change } = await coaching({
      timeZone: 'Pacific/Honolulu',
    });
    await edit(practices[3], { notes: 'My own idea' });
    // The second practice is half an hour away in Honolulu, though its date is over in UTC.
    site.clock.set(`${day(4)}T03:00Z`);
    const fixed = [practices[0], practices[3]];
    const before = await Promise.all(fixed.map(planOf));

    const equipment = { balls: 4, cones: 20 };
    await client.put(teamUrl).send({ headcount: 15, equipment }).expect(200);
    await client.patch(`${url}/weeks/2`).send({ category: 'Shooting' }).expect(200);
    await change(practices[3], { minutes: 90 }).expect(400);
    const { body } = await change(practices[4], { isCancelled: true }).expect(200);

    expect(await Promise.all(fixed.map(planOf))).toEqual(before);
    expect(body.practices.slice(0, 4)).toMatchObject([
      { isPast: true },
      { isPast: false },
      { category: 'Shooting' },
      { isEdited: true, category: practices[3].category },
    ]);
    for (const at of [1, 2, 5]) {
      const { blocks } = await planOf(practices[at]);
      expect(faultsIn(blocks, { age: 9, players: 15, minutes: 60, equipment })).toEqual([]);
    }
  });

  it('changes no plan when only a name changes, or a plan is shared or saved as it was', async () => {
    const { client, teamUrl, practices, edit, read } = await coaching();
    await client.put(`/api/plans/${practices[0].planId}/share`).expect(200);
    await edit(practices[0], {});
    await client.put(teamUrl).send({ name: 'Sea Otters' }).expect(200);
    expect((await read()).practices).toEqual(
      practices.with(0, { ...practices[0], planVersion: 2 }),
    );
  });

  it('follows a date that was changed in the plan', async () => {
    const { practices, edit, read } = await coaching();
    const { version } = await edit(practices[0], { date: day(2), time: '18:00' });
    const moved = { date: day(2), time: '18:00', isEdited: true, planVersion: version };
    expect((await read()).practices[0]).toMatchObject(moved);
  });

  it("shows what a week's new topic would change before it does", async () => {
    const { client, url, season, practices } = await coaching();
    const choose = (query, choice = { problem: 'bunching' }, week = '2') =>
      client.patch(`${url}/weeks/${week}`).query(query).send(choice);
    const preview = (await choose({ dryRun: true }).expect(200)).body;
    expect(preview.season).toEqual(season);
    expect(preview.changes[0]).toMatchObject({ date: day(8), before: practices[2].drills });

    const { body } = await choose({}).expect(200);
    expect(body.changes).toEqual(preview.changes);
    expect(body.season.weeks[1]).toEqual(preview.week);
    const drills = preview.changes[0].after;
    expect(body.season.practices[2]).toMatchObject({ problem: 'bunching', drills });
    await choose({}, {} as never).expect(400);
    for (const week of ['0', '4', '1.5', 'last']) await choose({}, undefined, week).expect(404);
  });

  it("gives an older team its own topics, except for the coach's choice", async () => {
    const { client, teamUrl, url, read } = await coaching();
    await client.patch(`${url}/weeks/3`).send({ category: 'Fun' }).expect(200);
    await client.put(teamUrl).send({ age: 15 }).expect(200);
    expect(each((await read()).weeks, 'category')).toEqual(['Passing', 'Dribbling', 'Fun']);
  });

  it('keeps a drill that was renamed, and replaces one that was deleted', async () => {
    const { client, teamUrl, practices, planOf, read } = await coaching({ age: 16 });
    const [renamed, deleted] = each((await planOf(practices[0])).blocks.slice(1), 'drillId');
    const { body: drill } = await site.admin.get(`/api/drills/${renamed}`).expect(200);
    await site.admin
      .put(`/api/admin/drills/${renamed}`)
      .send({ ...drill, id: 'a-new-name' })
      .expect(200);
    await site.admin.delete(`/api/admin/drills/${deleted}`).expect(204);
    await client.put(teamUrl).send({ name: 'Refitted' }).expect(200);
    const { blocks } = await planOf((await read()).practices[0]);
    expect(each(blocks, 'drillId')).toContain('a-new-name');
    expect(faultsIn(blocks, { age: 16, players: 11, minutes: 60, equipment: KIT })).toEqual([]);
  });
});

describe('Free and Pro', () => {
  const proBlocksIn = (plans) => plans.flatMap((it) => it.blocks).filter((it) => it.drill.isPro);

  it("Free has every week's topic and two weeks of free drills, which are not counted as plans", async () => {
    const { client, season, practices, planOf, change } = await coaching({
      isPro: false,
      weeks: 4,
    });
    expect(season.weeks).toHaveLength(4);
    expect(each(practices, 'isLocked')).toEqual([...Array(4).fill(false), ...Array(4).fill(true)]);
    expect(practices[7]).toMatchObject({ planId: null, drills: [], category: 'Passing' });
    expect(proBlocksIn(await Promise.all(practices.slice(0, 4).map(planOf)))).toEqual([]);
    for (let plans = 0; plans < 3; plans += 1) await savePlan(client);

    // A rain-out costs none of the four, and taking it back gains none.
    const countOpen = ({ body }) => held(body).filter((it) => it.planId).length;
    expect(countOpen(await change(practices[0], { isCancelled: true }))).toBe(4);
    expect(countOpen(await change(practices[0], { isCancelled: false }))).toBe(4);
    expect(countOpen(await change(practices[7], { date: day(0) }))).toBe(4);
  });

  it('an upgrade plans the rest at once, and leaves what is past', async () => {
    const { coach, practices, planOf, read } = await coaching({ isPro: false, weeks: 4 });
    await site.admin.put(`/api/admin/users/${coach.id}/gift`).send({}).expect(200);
    site.clock.set(`${day(2)}T08:00Z`);
    const [season, again] = await Promise.all([read(), read()]);
    expect(again).toEqual(season);
    expect(season.practices[0]).toEqual({ ...practices[0], isPast: true });
    expect(proBlocksIn(await Promise.all(season.practices.map(planOf)))).not.toEqual([]);
  });

  it('when Pro ends every practice still opens, through later changes too', async () => {
    const { coach, client, teamUrl, url, season, practices, planOf, change, read } =
      await coaching();
    await endPro(site, coach);
    expect(await read()).toEqual(season);
    const blocks = proBlocksIn(await Promise.all(practices.map(planOf)));
    expect(new Set(blocks.map(({ drill }) => drill.locked))).toEqual(new Set([true]));

    const { body } = await change(practices[0], { isCancelled: true }).expect(200);
    expect(each(held(body), 'drills')).toEqual(each(practices.slice(0, -1), 'drills'));
    await client.patch(`${url}/weeks/3`).send({ category: 'Shooting' }).expect(200);
    await client.put(teamUrl).send({ headcount: 12 }).expect(200);
    const plans = await Promise.all(held(await read()).map(planOf));
    expect(each(blocks, 'drillId')).toEqual(
      expect.arrayContaining(each(proBlocksIn(plans), 'drillId')),
    );
  });
});
