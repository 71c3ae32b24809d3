import { randomUUID } from 'node:crypto';
import { PlanTeams, TeamPlans } from '../../src/modules/planning';
import { TeamAccess } from '../../src/modules/teams/application/team-access';
import { Database } from '../../src/platform/database/database';
import { pdfText } from '../support/pdf';
import {
  addPlannable,
  blocksOf,
  endPro,
  openPlan,
  printPlan,
  savePlan,
  sharePlan,
  SQUAD,
} from '../support/plans';
import { get } from '../support/reading';
import { useSite } from '../support/site';
import { addPractice, saveTeam, staffedTeam, writePractices } from '../support/teams';

const site = useSite();

let free, pro, reserve;

beforeAll(async () => {
  const variations = (id) => ({
    progressions: [`Harder ${id}.`, `Hardest ${id}.`],
    regressions: [`Easier ${id}.`],
  });
  free = await addPlannable(site, 'free', variations('free'));
  pro = await addPlannable(site, 'pro', { ...variations('pro'), isPro: true });
  reserve = await addPlannable(site, 'reserve', { isPro: true });
});

describe("a team's practice", () => {
  it("is in neither the list nor the count of the head coach's plans, but a copy is", async () => {
    const coach = await site.member();
    const team = await saveTeam(coach.client);
    const [id] = await Promise.all(Array.from({ length: 4 }, () => addPractice(site, team)));
    expect(await get(coach, '/api/plans')).toMatchObject({ items: [], total: 0 });
    expect(await openPlan(coach, id)).toMatchObject({
      team: { id: team.id, name: 'Otters' },
      canEdit: true,
    });
    expect((await coach.client.delete(`/api/plans/${id}`).expect(409)).body).toMatchObject({
      code: 'plan_in_season',
      detail: expect.stringContaining('Cancel the practice'),
    });

    const { body: copy } = await coach.client.post(`/api/plans/${id}/copy`).expect(201);
    await coach.client.delete(`/api/teams/${team.id}`).expect(204);
    await coach.client.get(`/api/plans/${id}`).expect(404);
    expect(await openPlan(coach, copy.id)).toMatchObject({ team: null });
    expect((await get(coach, '/api/plans')).total).toBe(1);
  });

  it('is whole for an assistant while the head coach has Pro, which opens nothing else', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site);
    const { client } = assistant;
    const id = await addPractice(site, team, {
      blocks: [{ drill: pro, variation: 2 }, { drill: free }],
    });
    const token = await sharePlan(headCoach.client, { id });
    const whole = {
      variation: 2,
      variationText: 'Hardest pro.',
      drill: { locked: false, steps: pro.steps },
    };
    const teaser = { variation: 2, variationText: null, drill: { locked: true } };

    const { plan, reserves } = await get(assistant, `/api/plans/${id}/offline`);
    expect(plan).toMatchObject({ canEdit: false, shareUrl: null, blocks: [whole, {}] });
    expect(await openPlan(assistant, id)).toEqual(plan);
    expect(reserves.filter(({ isPro }) => isPro)).toEqual([]);
    const forHeadCoach = await get(headCoach, `/api/plans/${id}/offline`);
    expect(forHeadCoach.reserves.map((drill) => drill.id)).toContain(reserve.id);

    expect((await get(assistant, '/api/drills/pro')).locked).toBe(true);
    await client.post('/api/drills/pro/download').expect(403);
    const swaps = await client
      .post('/api/plans/swaps')
      .send({ ...SQUAD, drillId: 'pro' })
      .expect(200);
    expect(swaps.body.items.filter(({ isPro }) => isPro)).toEqual([]);
    const copy = await client.post(`/api/plans/${id}/copy`).expect(201);
    const shared = await client.post('/api/plans/shared').send({ token }).expect(200);
    for (const { body } of [copy, shared]) expect(body.blocks[0]).toMatchObject(teaser);
    expect(shared.text).not.toMatch(/Otters|canEdit|Hardest pro/);
    const printed = await pdfText((await printPlan(site, client, { id })).pdf);
    expect(printed).toContain('Progression 2: Hardest pro.');
    expect(printed).toContain('First step of free.');
    expect(printed).not.toContain('First step of pro.');

    await endPro(site, headCoach);
    for (const member of [headCoach, assistant])
      expect((await openPlan(member, id)).blocks[0]).toMatchObject(teaser);
    const afterPro = await pdfText((await printPlan(site, client, { id })).pdf);
    expect(afterPro).toContain('Progression 2.');
    expect(afterPro).not.toContain('Hardest pro.');
  });

  it('keeps a variation through edits, until its drill is swapped', async () => {
    const { client } = await site.proMember();
    const plan = await savePlan(client, { blocks: [{ ...blocksOf('free')[0], variation: -1 }] });
    const { key } = plan.blocks[0];
    const after = async (block) => {
      const blocks = [{ key, minutes: 10, ...block }];
      const { body } = await client
        .put(`/api/plans/${plan.id}`)
        .send({ ...SQUAD, blocks })
        .expect(200);
      return [body.blocks[0].variation, body.blocks[0].variationText];
    };
    expect(await after({ drillId: 'free' })).toEqual([-1, 'Easier free.']);
    expect(await after({ drillId: 'pro', variation: -1 })).toEqual([0, null]);
    // As when the swap is undone.
    expect(await after({ drillId: 'free', variation: -1 })).toEqual([-1, 'Easier free.']);
    expect(await after({ drillId: 'free', variation: 3 })).toEqual([3, null]);
    expect(await after({ title: 'Team talk', variation: 1 })).toEqual([0, null]);
  });

  it('is written with many others in a few statements, and only if it differs', async () => {
    const coach = await site.member();
    const team = await saveTeam(coach.client);
    const drafts = Array.from({ length: 40 }, (_, week) => ({
      ...{ id: randomUUID(), title: `Week ${week}`, date: '2030-01-31', time: '17:00' },
      ...{ equipment: { cones: 20, balls: 11 }, space: { length: 40, width: 30 } },
      blocks: [{ drill: free }, { drill: pro }],
    }));
    const statements = jest.spyOn(site.app.get(Database), 'query');
    expect(await writePractices(site, team, drafts)).toHaveLength(40);
    expect(statements.mock.calls.filter(([sql]) => /\bplan(s|_blocks)\b/.test(sql))).toHaveLength(
      5,
    );
    statements.mockRestore();

    const [first, second, third] = drafts.map(({ id }) => id);
    const before = await openPlan(coach, first);
    const changes = [
      { id: first, blocks: [{ drill: reserve }, { drill: free, variation: 1 }] },
      { id: second, date: '2030-02-01' },
    ];
    expect(await writePractices(site, team, [...changes, ...drafts.slice(2)])).toEqual([
      first,
      second,
    ]);
    const plans = site.app.get(TeamPlans);
    expect(Object.fromEntries(await plans.read([first, second, third]))).toMatchObject({
      [first]: {
        version: 2,
        blocks: [
          { drillId: 'reserve' },
          { drillId: 'free', key: before.blocks[0].key, variation: 1 },
        ],
      },
      [second]: { version: 2, date: '2030-02-01', time: '17:00', blocks: [{}, {}] },
      [third]: { version: 1 },
    });

    const own = await savePlan(coach.client);
    await expect(writePractices(site, team, [{ id: own.id }])).rejects.toThrow("not this team's");
    await site.app.get(TeamAccess).withLock(team.id, () => plans.delete(team.id, [first, own.id]));
    expect([...(await plans.read([first, own.id])).keys()]).toEqual([own.id]);
  });

  it('tells its team of an edit, but not of sharing', async () => {
    const coach = await site.member();
    const team = await saveTeam(coach.client);
    const id = await addPractice(site, team);
    const heard = [];
    site.app.get(PlanTeams).onEdit(async ({ teamId, before, after }) => {
      if (teamId === team.id) heard.push([before.date, after.date]);
    });
    await sharePlan(coach.client, { id });
    await coach.client
      .put(`/api/plans/${id}`)
      .send({ ...SQUAD, date: '2030-02-01', blocks: [] })
      .expect(200);
    expect(heard).toEqual([['2030-01-31', '2030-02-01']]);
  });
});
