// A coach's own drills in plans, suggestions and seasons, and who meets them there.
import { diagramOf } from '../support/diagrams';
import { freezeAt } from '../support/frozen-clock';
import { makeOwnDrill } from '../support/own-drills';
import { pdfText } from '../support/pdf';
import { plannable } from '../support/planning';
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
import { PASSWORD, useSite } from '../support/site';
import { tablesWith } from '../support/tables';
import { saveSeason, staffedTeam } from '../support/teams';

const site = useSite();

const NOW = '2040-03-04T12:00:00.000Z';
const REQUEST = { ...SQUAD, minutes: 45 };
const PAID = 'Paid step.';

beforeAll(async () => {
  await freezeAt(site, NOW);
  await addPlannable(site, 'start', { phase: 'warm-up' });
  for (const id of ['middle', 'spare']) await addPlannable(site, id);
  await addPlannable(site, 'finish', { phase: 'game' });
  await addPlannable(site, 'paid', { isPro: true, steps: [PAID], ageMin: 15 });
});

const idsIn = ({ blocks }) => blocks.map(({ drillId }) => drillId);
const post = async (client, path, body = {}, status = 200) =>
  (await client.post(path).send(body).expect(status)).body;
const shared = (client, token) => post(client, '/api/plans/shared', { token });

/** An own drill with a card, which fits nearly any squad. */
function draw(coach, title, fields = {}) {
  const { id: _, ...facts } = plannable(title) as Record<string, unknown>;
  return makeOwnDrill(coach, {
    ...facts,
    steps: [`Step of ${title}.`],
    diagram: diagramOf(),
    ...fields,
  });
}

/** The head coach's drill is the only game for these players, so each practice has it. */
async function seasonWithOwnDrill(title, fields = {}) {
  const staff = await staffedTeam(site, { timeZone: 'UTC' });
  const drill = await makeOwnDrill(staff.headCoach, { copyOf: 'finish', title, ...fields });
  const days = [2, 4].map((weekday) => ({ weekday, time: '17:30', minutes: 45 }));
  const season = await saveSeason(staff.headCoach.client, staff.team, { weeks: 1, days });
  const [first, second] = season.practices;
  return { ...staff, drill, first, second, base: `/api/teams/${staff.team.id}` };
}

describe('a plan', () => {
  test('takes its coach’s drills, and nobody else’s', async () => {
    const [coach, other] = [await site.proMember(), await site.proMember()];
    const [one, two] = [
      await draw(coach, 'One'),
      await makeOwnDrill(coach, { title: 'Only a title' }),
    ];
    const plan = await savePlan(coach.client, { blocks: blocksOf(one.id) });
    const added = await post(coach.client, `/api/plans/${plan.id}/blocks`, { drillId: two.id });
    expect(added.blocks).toMatchObject([
      { drill: { steps: ['Step of One.'], own: { isYours: true } }, groups: [11] },
      { title: 'Only a title', warning: expect.stringContaining("aren't given") },
    ]);
    expect((await get(coach, '/api/plans')).items[0].drillIds).toEqual([one.id, two.id]);
    expect(idsIn(await post(coach.client, `/api/plans/${plan.id}/copy`, {}, 201))).toEqual([
      one.id,
      two.id,
    ]);

    for (const client of [other.client, site.admin]) {
      const theirs = await savePlan(client);
      const withIt = { ...SQUAD, blocks: blocksOf(one.id) };
      await client.post('/api/plans').send(withIt).expect(400);
      await client.put(`/api/plans/${theirs.id}`).send(withIt).expect(400);
      await post(client, `/api/plans/${theirs.id}/blocks`, { drillId: one.id }, 404);
      const answers = [
        await post(client, '/api/plans/swaps', { ...SQUAD, drillId: one.id }),
        await post(client, '/api/plans/suggest', REQUEST),
      ];
      expect(JSON.stringify(answers)).not.toContain('my_');
    }
  });

  test('follows an edit, a deletion and its undoing, without a new version', async () => {
    const coach = await site.proMember();
    const drill = await draw(coach, 'Before');
    const path = `/api/my/drills/${drill.id}`;
    const plan = await savePlan(coach.client, { blocks: blocksOf(drill.id) });
    const put = async (body) =>
      (await coach.client.put(`/api/plans/${plan.id}`).send(body).expect(200)).body;

    await coach.client.put(path).send({ title: 'After' }).expect(200);
    const [listed] = (await get(coach, '/api/plans')).items;
    expect(listed.updatedAt > plan.updatedAt).toBe(true);

    await coach.client.delete(path).expect(204);
    const without = await openPlan(coach, plan.id);
    expect(without).toMatchObject({
      version: plan.version,
      blocks: [{ title: 'After', drill: null, drillId: null, drillRemoved: true }],
    });
    const edited = await put({ ...without, notes: 'Edited meanwhile' });
    await post(coach.client, `${path}/restore`);
    expect(idsIn(await openPlan(coach, plan.id))).toEqual([drill.id]);
    // An editor that has yet to hear of it saves the block as it knows it.
    expect(idsIn(await put(edited))).toEqual([drill.id]);
  });

  test('shows them to the reader of its link, but a copy of a Pro drill stays locked', async () => {
    const coach = await site.proMember();
    const copy = await makeOwnDrill(coach, { copyOf: 'paid', title: 'Mine now' });
    const [own, unused] = [await draw(coach, 'Shown'), await draw(coach, 'Unshared')];
    const plan = await savePlan(coach.client, { blocks: blocksOf(own.id, copy.id) });
    const token = await sharePlan(coach.client, plan);

    for (const client of [site.guest, (await site.member()).client]) {
      const kept = await post(client, '/api/plans/shared/offline', { token });
      expect(kept.plan.blocks).toMatchObject([
        { drill: { steps: ['Step of Shown.'], own: { isYours: false } } },
        { drill: { locked: true } },
      ]);
      for (const secret of [PAID, unused.id, coach.id])
        expect(JSON.stringify(kept)).not.toContain(secret);
      await client.get(`/api/drills/${own.id}`).expect(404);
    }
    const { blocks } = await shared((await site.proMember()).client, token);
    expect(blocks[1].drill.steps).toEqual([PAID]);

    await endPro(site, coach);
    const offline = await get(coach, `/api/plans/${plan.id}/offline`);
    expect(offline.reserves.map(({ id }) => id)).toContain(unused.id);
    expect(JSON.stringify(offline)).not.toContain(PAID);
    await coach.client.put(`/api/plans/${plan.id}`).send(offline.plan).expect(200);
    const again = { ...SQUAD, blocks: blocksOf(copy.id) };
    await post(coach.client, '/api/plans', again, 403);
    const swaps = await post(coach.client, '/api/plans/swaps', { age: 16, players: 11 });
    expect(swaps.items.map(({ id }) => id)).not.toContain(copy.id);
  });

  test('prints their cards outside the download limit, and none that is locked', async () => {
    const coach = await site.proMember();
    const drills = [await draw(coach, 'Printed'), await makeOwnDrill(coach, { copyOf: 'paid' })];
    const plan = await savePlan(coach.client, {
      blocks: blocksOf('start', ...drills.map(({ id }) => id)),
    });
    await endPro(site, coach);
    expect((await printPlan(site, coach.client, plan)).withCards).toBe(true);
    const events = 'select 1 from download_events where user_id = $1';
    expect(await site.sql(events, [coach.id])).toHaveLength(1);

    await post(coach.client, `/api/plans/${plan.id}/blocks`, { drillId: 'finish' });
    await site.setSettings({ freeDownloadLimit: 1 });
    const { pdf, notice } = await printPlan(site, coach.client, plan);
    await site.setSettings({ freeDownloadLimit: 10 });
    expect(notice).toContain('no cards of the library’s drills');
    const text = await pdfText(pdf);
    expect(text).toContain('Step of Printed.');
    for (const missing of [PAID, 'First step of']) expect(text).not.toContain(missing);
  });
});

describe('a suggestion', () => {
  test('has a copy in place of its source, and swaps offer both', async () => {
    const coach = await site.proMember();
    const copy = await makeOwnDrill(coach, { copyOf: 'finish', title: 'Our game' });
    await makeOwnDrill(coach, { copyOf: 'start', minutes: null });
    for (const seed of [0, 1, 2]) {
      const ids = idsIn(await post(coach.client, '/api/plans/suggest', { ...REQUEST, seed }));
      expect([ids[0], ids.at(-1), ids.includes('finish')]).toEqual(['start', copy.id, false]);
    }
    const { items } = await post(coach.client, '/api/plans/swaps', { ...SQUAD, phase: 'game' });
    expect(items.map(({ id }) => id).sort()).toEqual(['finish', copy.id]);
  });

  test('that fails tells the owner the same, whatever drills the coach has', async () => {
    const coach = await site.proMember();
    const gapsAfter = async () => {
      await site.sql('delete from unmet_requests');
      await post(coach.client, '/api/plans/suggest', { ...REQUEST, age: 3 }, 422);
      return site.sql('select wanted, condition from unmet_requests');
    };
    const before = await gapsAfter();
    await draw(coach, 'For tots', { ageMin: 3, phase: 'warm-up' });
    expect([before.length, await gapsAfter()]).toEqual([1, before]);
  });
});

describe('a team', () => {
  test('plans with the head coach’s drills, and its assistants see them only in its plans', async () => {
    const { headCoach, assistant, drill, first, base } = await seasonWithOwnDrill('Ours');
    const plan = await openPlan(assistant, first.planId);
    expect(plan.blocks.at(-1).drill).toMatchObject({
      ...{ id: drill.id, steps: drill.steps },
      own: { isYours: false },
    });
    expect(await pdfText((await printPlan(site, assistant.client, plan)).pdf)).toContain(
      drill.steps[0],
    );
    await assistant.client.get(`/api/drills/${drill.id}`).expect(404);
    const copy = await post(assistant.client, `/api/plans/${plan.id}/copy`, {}, 201);
    expect(copy.blocks.at(-1)).toMatchObject({ title: 'Ours', drill: null, drillRemoved: false });

    await headCoach.client.put(`/api/my/drills/${drill.id}`).send({ title: 'New' }).expect(200);
    const now = await get(assistant, `${base}/practices/${first.id}`);
    expect(now.drills.at(-1)).toBe('New');
    expect(now.planUpdatedAt > plan.updatedAt).toBe(true);
  });

  test('follows ratings of them, and hears of no drill that is not in its plans', async () => {
    const { headCoach, assistant, drill, first, second, base } = await seasonWithOwnDrill('Rated');
    await site.admin.put(`/api/admin/users/${assistant.id}/gift`).send({}).expect(200);
    const aside = await makeOwnDrill(headCoach, { title: 'Aside' });
    const theirs = await draw(assistant, 'Theirs', { phase: 'game' });
    const ban = ({ client }, ...drills) =>
      post(client, `${base}/practices/${first.id}/ratings`, {
        ratings: drills.map(({ id }) => ({ drillId: id, rating: 'never-again', at: NOW })),
      });
    const banned = async (coach) =>
      (await get(coach, `${base}/never-again`)).items.map(({ title }) => title);

    await ban(assistant, drill, theirs);
    await ban(headCoach, aside);
    expect(idsIn(await openPlan(headCoach, second.planId)).at(-1)).toBe('finish');
    expect(await banned(assistant)).toEqual(['Rated']);
    expect(await banned(headCoach)).toEqual(['Aside', 'Rated']);
    expect(
      JSON.stringify((await site.admin.get('/api/admin/analytics/ratings').expect(200)).body),
    ).not.toContain('Rated');
    await headCoach.client.delete(`${base}/never-again/${drill.id}`).expect(204);
    expect(await banned(headCoach)).toEqual(['Aside']);
  });

  test('keeps them after a hand-over, until their coach leaves', async () => {
    const { headCoach, assistant, drill, first, second, base } = await seasonWithOwnDrill('Left');
    const unplanned = await makeOwnDrill(headCoach, { title: 'Never planned' });
    await post(headCoach.client, `${base}/hand-over`, { userId: assistant.id });
    const plan = await openPlan(assistant, first.planId);
    const put = (changes) =>
      assistant.client.put(`/api/plans/${plan.id}`).send({ ...plan, ...changes });
    await put({ blocks: blocksOf(unplanned.id) }).expect(400);
    await put({ notes: 'Now mine' }).expect(200);
    const token = await sharePlan(assistant.client, plan);
    for (const { planId } of [first, second])
      expect(idsIn(await openPlan(assistant, planId))).toContain(drill.id);

    await headCoach.client.delete(`${base}/assistants/${headCoach.id}`).expect(204);
    await headCoach.client.put(`/api/my/drills/${drill.id}`).send({ title: 'Later' }).expect(200);
    const gone = { title: 'Left', drill: null, drillRemoved: true };
    expect((await shared(site.guest, token)).blocks.at(-1)).toMatchObject(gone);
    expect(idsIn(await openPlan(assistant, second.planId)).at(-1)).toBe('finish');
    await headCoach.client.get(`/api/plans/${plan.id}`).expect(404);
  });

  test('replaces them in its coming practices when their coach’s account is deleted', async () => {
    const { headCoach, assistant, team, first } = await seasonWithOwnDrill('Erasedmarker');
    const handOvers = [{ teamId: team.id, userId: assistant.id }];
    await post(headCoach.client, '/api/account/delete', { password: PASSWORD, handOvers }, 204);
    expect(idsIn(await openPlan(assistant, first.planId)).at(-1)).toBe('finish');
    expect(await tablesWith(site, 'Erasedmarker')).toEqual([]);
  });

  test('has none of their words in its mail or its feed', async () => {
    const equipment = { balls: 1, 'Zuleika’s whistle': 1 };
    const { headCoach, base, first } = await seasonWithOwnDrill('Zuleika in goal', { equipment });
    const { client, email } = headCoach;
    const feed = new URL((await client.put(`${base}/calendar`).expect(200)).body.url);
    await client.put('/api/mail/practice-reminders').send({ isOn: true }).expect(200);
    await freezeAt(site, '2040-03-06T07:00Z');
    await site.runSchedule();

    const mail = (await site.mailbox(email)).find((it) => it.subject.includes('practice today'));
    for (const words of ['A coach’s own drill', 'the other kit in the plan', first.planId])
      expect(mail.text).toContain(words);
    const { text } = await site.guest.get(feed.pathname + feed.search).expect(200);
    expect(JSON.stringify([mail, text])).not.toMatch(/zuleika|my_[\da-f]{24}/i);
    expect(site.logged.filter((line) => /zuleika/i.test(line))).toEqual([]);
  });
});
