// Writes that meet. The embedded database is one connection, so only PostgreSQL can show these.
import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { POSTGRES } from '../support/installation';
import { blocksOf, savePlan, SQUAD } from '../support/plans';
import { useSite } from '../support/site';
import { addPractice, staffedTeam } from '../support/teams';
import { eventually } from '../support/waiting';

(POSTGRES ? describe : describe.skip)('on PostgreSQL', () => {
  const site = useSite();
  let other: Client;

  beforeEach(async () => {
    other = new Client(site.env.DATABASE_URL);
    await other.connect();
  });
  afterEach(() => other.end());

  /** In the order of their uids. */
  async function addDrills(count: number, fields = {}): Promise<string[]> {
    const ids: string[] = [];
    while (ids.length < count)
      ids.push((await site.addDrill({ published: true, steps: ['Pass.'], ...fields })).id);
    return ids;
  }
  const statusesOf = async (requests) => (await Promise.all(requests)).map(({ status }) => status);
  const bulk = (action: string, ids: string[]) =>
    site.admin.post('/api/admin/drills/bulk').send({ action, ids });
  const importEvents = (rows: string[]) =>
    site.admin
      .post('/api/admin/imports/download-events')
      .attach(
        'file',
        Buffer.from(['id,drill_id,email,user_tier,downloaded_at', ...rows].join('\n')),
        'events.csv',
      );

  async function expectTrueFigures() {
    const [{ events }] = await site.sql('select count(*)::int as events from download_events');
    const { body } = await site.admin.get('/api/admin/analytics/downloads').expect(200);
    expect(body.total).toBe(events);
    expect(await site.sql('select sum(by_pro + by_free)::int from download_quarters')).toEqual([
      { sum: events },
    ]);
    const { items } = (await site.admin.get('/api/admin/analytics/drills?limit=100')).body;
    expect(items.map(({ id, total }) => ({ id, total }))).toEqual(
      await site.sql(`select d.id, count(e.id)::int as total from drills d
        left join download_events e on e.drill_uid = d.uid group by d.uid order by 2 desc, d.uid`),
    );
  }

  /**
   * Stops the first request at a row that it needs, starts the second, and lets both go on once
   * that one waits too or is done. So each holds what it has locked so far.
   */
  async function meet(lock: string, values: unknown[], first, second): Promise<number[]> {
    await other.query('begin');
    await other.query(lock, values);
    const started: Promise<{ status: number }>[] = [];
    let done = 0;
    for (const request of [first, second]) {
      started.push(request.then((answer) => ((done += 1), answer)));
      await eventually('the request to wait or end', async () => {
        const waiting = await site.sql(
          `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
        );
        return waiting.length + done >= started.length;
      });
    }
    await other.query('rollback');
    return statusesOf(started);
  }
  const BLOCK = 'select from plan_blocks where plan_id = $1 and position = $2 for update';
  const TEAM = 'select from teams where id = $1 for update';
  const DRILL = 'select from drills where id = $1 for update';

  it('two members print the same drills in opposite order, beside single downloads', async () => {
    const ids = await addDrills(6);
    const [first, second, third] = [
      await site.proMember(),
      await site.member(),
      await site.proMember(),
    ];
    const forwards = await savePlan(first.client, { blocks: blocksOf(...ids) });
    const backwards = await savePlan(second.client, { blocks: blocksOf(...ids.toReversed()) });
    for (let round = 0; round < 5; round += 1) {
      const statuses = await statusesOf([
        first.client.post(`/api/plans/${forwards.id}/download`),
        second.client.post(`/api/plans/${backwards.id}/download`),
        ...ids.map((id) => third.client.post(`/api/drills/${id}/download`)),
      ]);
      expect(statuses).toEqual(Array(8).fill(200));
    }
    expect(await site.sql('select from download_events')).toHaveLength(5 * 18);
    await expectTrueFigures();
  }, 60_000);

  it('a download does not wait for another of the same drill, and both are counted at once', async () => {
    const [id] = await addDrills(1);
    const { client } = await site.proMember();
    await other.query('begin');
    await other.query(
      `insert into download_events (drill_uid, user_tier, downloaded_at)
       select uid, 'free', now() from drills where id = $1`,
      [id],
    );
    await client.post(`/api/drills/${id}/download`).expect(200);
    await expectTrueFigures();
    await other.query('commit');
    await expectTrueFigures();
  });

  it('a plan is printed while its drills are deleted', async () => {
    const [a, b, c] = await addDrills(3);
    const { id, client } = await site.proMember();
    const plan = await savePlan(client, { blocks: blocksOf(c, b, a) });
    const print = client.post(`/api/plans/${plan.id}/download`);
    expect(await meet(DRILL, [b], print, bulk('delete', [a, c]))).toEqual([200, 200]);
    expect(await site.sql('select from download_events where user_id = $1', [id])).toHaveLength(3);
    await expectTrueFigures();
  });

  it('a plan is saved while its drills, one of them edited since, are deleted', async () => {
    const [a, b, c] = await addDrills(3);
    await site.admin.put(`/api/admin/drills/${a}`).send({ id: a, title: 'Edited' }).expect(200);
    const { client } = await site.member();
    const save = client.post('/api/plans').send({ ...SQUAD, blocks: blocksOf(a, b, c) });
    expect(await meet(DRILL, [b], save, bulk('delete', [c, a]))).toEqual([201, 200]);
  });

  it('a plan is deleted while its drills are', async () => {
    const [a, b, c] = await addDrills(3);
    const { client } = await site.member();
    const { id } = await savePlan(client, { blocks: blocksOf(c, b, a) });
    expect(
      await meet(BLOCK, [id, 1], client.delete(`/api/plans/${id}`), bulk('delete', [a, c])),
    ).toEqual([204, 200]);
  });

  it('a plan is saved while its drills are published again', async () => {
    const [a, b, c] = await addDrills(3);
    const { client } = await site.member();
    const { id } = await savePlan(client, { blocks: blocksOf(c, b, a) });
    await bulk('unpublish', [a, c]).expect(200);
    const save = client.put(`/api/plans/${id}`).send({ ...SQUAD, blocks: [] });
    expect(await meet(BLOCK, [id, 1], save, bulk('publish', [a, c]))).toEqual([200, 200]);
  });

  it('an account is deleted while the drills that it used are', async () => {
    const [a, b, c] = await addDrills(3);
    const { id, client } = await site.member();
    for (const drill of [c, b, a]) await client.post(`/api/drills/${drill}/download`).expect(200);
    const plan = await savePlan(client, { blocks: blocksOf(c, b, a) });
    const leave = site.admin.delete(`/api/admin/users/${id}`);
    expect(await meet(BLOCK, [plan.id, 1], bulk('delete', [a, b, c]), leave)).toEqual([200, 204]);
    await expectTrueFigures();
  });

  it("a head coach's account is deleted while they hand their team over", async () => {
    const { team, headCoach, assistant } = await staffedTeam(site);
    const planId = await addPractice(site, team);
    const handOver = headCoach.client
      .post(`/api/teams/${team.id}/hand-over`)
      .send({ userId: assistant.id });
    const leave = site.admin.delete(`/api/admin/users/${headCoach.id}`);
    // The hand-over's own answer is read afterwards, when its sender may be gone.
    const [, left] = await meet(TEAM, [team.id], handOver, leave);
    expect(left).toBe(204);
    await assistant.client.get(`/api/plans/${planId}`).expect(200);
  });

  it("an assistant's account is deleted while their team is saved", async () => {
    const { team, headCoach, assistant } = await staffedTeam(site);
    const save = headCoach.client.put(`/api/teams/${team.id}`).send({ name: 'Renamed' });
    const leave = site.admin.delete(`/api/admin/users/${assistant.id}`);
    expect(await meet(TEAM, [team.id], save, leave)).toEqual([200, 204]);
  });

  it('the same downloads are imported twice at once, in opposite order', async () => {
    const ids = await addDrills(3);
    const { email } = await site.member();
    const events = ids.map(() => randomUUID());
    const rows = ids.map((id, at) => `${events[at]},${id},${email},free,2024-05-01T10:00:00Z`);
    const middle = `insert into download_events (id, user_tier, downloaded_at) values ($1, 'pro', now())`;
    expect(
      await meet(middle, [events[1]], importEvents(rows), importEvents(rows.toReversed())),
    ).toEqual([200, 200]);
    expect(await site.sql('select from download_events where id = any($1)', [events])).toHaveLength(
      3,
    );
    await expectTrueFigures();
  });

  it('a write that loses a deadlock all the same is answered as worth trying again', async () => {
    const { client } = await site.member();
    await site.sql(`
      create function lose() returns trigger language plpgsql as 'begin raise deadlock_detected; end';
      create trigger lose before insert on plans execute function lose()`);
    const { body } = await client.post('/api/plans').send({ ...SQUAD, blocks: [] });
    expect(body).toMatchObject({ status: 503, code: 'unavailable' });
  });
});
