import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { Library } from '../../catalog';
import {
  type DrillTitle,
  drillUidsOf,
  type ListedPlan,
  type Plan,
  type PlanPage,
  type PlanStore,
} from '../domain/plan';

const HEADING = `p.id, p.title, to_char(p.day, 'YYYY-MM-DD') as date, p.starts_at as time, p.age,
  p.players, p.updated_at as "updatedAt"`;

const PLANS = `
  select ${HEADING}, p.user_id as "userId", p.team_id as "teamId", p.category, p.equipment, p.notes, p.version,
    p.space, p.problem, p.share_token as "shareToken", p.created_at as "createdAt",
    (select coalesce(json_agg(json_build_object(
       'key', b.key, 'drillUid', b.drill_uid, 'isFreeText', b.is_free_text, 'title', b.title,
       'phase', b.phase, 'minutes', b.minutes, 'notes', b.notes, 'reason', b.reason,
       'variation', b.variation
     ) order by b.position), '[]') from plan_blocks b where b.plan_id = p.id) as blocks
  from plans p`;

const OWN = 'user_id = $1 and team_id is null';

/** Upcoming, undated and past as of the day in $2. If that is null, only the last two terms count. */
const LIST_ORDER = `
  case when p.day >= $2::date then 0 when p.day < $2 then 2 else 1 end,
  case when p.day >= $2 then p.day + coalesce(p.starts_at, '00:00')::time end,
  case when p.day < $2 then p.day + coalesce(p.starts_at, '00:00')::time end desc,
  p.updated_at desc, p.serial desc`;

@Injectable()
export class SqlPlans implements PlanStore {
  constructor(
    private readonly db: Database,
    private readonly library: Library,
  ) {}

  async find(id: string): Promise<Plan | null> {
    const [plan] = await this.db.query<Plan>(`${PLANS} where p.id = $1`, [id]);
    return plan ?? null;
  }

  findMany(ids: string[]): Promise<Plan[]> {
    return this.db.query<Plan>(`${PLANS} where p.id = any($1)`, [ids]);
  }

  async sharedBy(token: string): Promise<Plan | null> {
    const [plan] = await this.db.query<Plan>(`${PLANS} where p.share_token = $1`, [token]);
    return plan ?? null;
  }

  list(userId: string, { limit, offset, today }: PlanPage): Promise<ListedPlan[]> {
    return this.db.query<ListedPlan>(
      `select ${HEADING}, p.share_token is not null as "isShared", blocks.*
       from (select * from plans p where ${OWN} order by ${LIST_ORDER} limit $3 offset $4) p,
         lateral (select coalesce(sum(minutes), 0)::int as minutes, count(*)::int as "blockCount",
           coalesce(array_remove(array_agg(drill_uid order by position), null), '{}') as "drillUids"
           from plan_blocks where plan_id = p.id) blocks
       order by ${LIST_ORDER}`,
      [userId, today ?? null, limit ?? null, offset ?? 0],
    );
  }

  allOf(userId: string): Promise<Plan[]> {
    return this.db.query<Plan>(`${PLANS} where p.user_id = $1 order by p.serial`, [userId]);
  }

  async count(userId: string): Promise<number> {
    const { count } = await this.db.queryOne<{ count: number }>(
      `select count(*)::int from plans where ${OWN}`,
      [userId],
    );
    return count;
  }

  async recentDrillUids(userId: string, plans: number): Promise<number[]> {
    const rows = await this.db.query<{ uid: number }>(
      `select distinct drill_uid as uid from plan_blocks where drill_uid is not null
         and plan_id in (select id from plans where ${OWN} order by serial desc limit $2)`,
      [userId, plans],
    );
    return rows.map(({ uid }) => uid);
  }

  async saveAll(plans: Plan[]): Promise<void> {
    if (plans.length === 0) return;
    const ids = plans.map(({ id }) => id);
    const present = await this.holdDrills(ids, drillUidsOf(plans.flatMap(({ blocks }) => blocks)));
    await this.db.query(
      `insert into plans (id, user_id, team_id, title, day, starts_at, age, players, category,
         equipment, space, problem, notes, version, share_token, created_at, updated_at)
       select * from json_to_recordset($1) as p (id uuid, "userId" uuid, "teamId" uuid, title text,
         date date, time text, age integer, players integer, category text, equipment jsonb,
         space jsonb, problem text, notes text, version integer, "shareToken" text,
         "createdAt" timestamptz, "updatedAt" timestamptz)
       on conflict (id) do update set title = excluded.title, day = excluded.day,
         starts_at = excluded.starts_at, age = excluded.age, players = excluded.players,
         category = excluded.category, equipment = excluded.equipment, space = excluded.space,
         problem = excluded.problem, notes = excluded.notes, version = excluded.version,
         share_token = excluded.share_token, updated_at = excluded.updated_at`,
      [JSON.stringify(plans.map((plan) => ({ ...plan, blocks: undefined })))],
    );
    const rows = plans.flatMap(({ id, blocks }) =>
      blocks.map((block, position) => ({
        ...block,
        planId: id,
        position,
        drillUid: present.has(block.drillUid ?? -1) ? block.drillUid : null,
      })),
    );
    await this.db.query('delete from plan_blocks where plan_id = any($1)', [ids]);
    await this.db.query(
      `insert into plan_blocks (plan_id, position, key, drill_uid, is_free_text, title, phase,
         minutes, notes, reason, variation)
       select * from json_to_recordset($1) as b ("planId" uuid, position integer, key text,
         "drillUid" integer, "isFreeText" boolean, title text, phase text, minutes integer,
         notes text, reason text, variation integer)`,
      [JSON.stringify(rows)],
    );
  }

  /** A block that somebody holds is about to be replaced or deleted with its plan, so it is skipped. */
  async retitleBlocks(drills: DrillTitle[]): Promise<void> {
    await this.db.query(
      `update plan_blocks set title = outdated.title, phase = outdated.phase
       from (select b.plan_id, b.position, given.title, given.phase
             from json_to_recordset($1) as given (uid integer, title text, phase text)
               join plan_blocks b on b.drill_uid = given.uid
             where b.drill_uid = any($2) and (b.title, b.phase) is distinct from (given.title, given.phase)
             for no key update of b skip locked) outdated
       where (plan_blocks.plan_id, plan_blocks.position) = (outdated.plan_id, outdated.position)`,
      [JSON.stringify(drills, ['uid', 'title', 'phase']), drills.map(({ uid }) => uid)],
    );
  }

  /** A plan that somebody holds is being changed anyway, so it is skipped. */
  async touchHolding(drillUid: number, now: Date): Promise<void> {
    await this.db.query(
      `update plans set updated_at = greatest($2, updated_at + interval '1 millisecond')
       where id in (select id from plans
         where id in (select plan_id from plan_blocks where drill_uid = $1)
         for no key update skip locked)`,
      [drillUid, now],
    );
  }

  async deleteAll(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.holdDrills(ids, []);
    await this.db.query('delete from plans where id = any($1)', [ids]);
  }

  async idsOfTeam(teamId: string): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>('select id from plans where team_id = $1', [
      teamId,
    ]);
    return rows.map(({ id }) => id);
  }

  async drillUidsOfTeam(teamId: string): Promise<number[]> {
    const rows = await this.db.query<{ uid: number }>(
      `select distinct drill_uid as uid from plan_blocks
       where drill_uid is not null and plan_id in (select id from plans where team_id = $1)`,
      [teamId],
    );
    return rows.map(({ uid }) => uid);
  }

  async setOwnerOfTeam(teamId: string, userId: string): Promise<void> {
    await this.db.query('update plans set user_id = $2 where team_id = $1', [teamId, userId]);
  }

  /**
   * Keeps the plans' drills, old and new, from being deleted until the transaction ends, and says which
   * still exist. A deletion locks the drill and then its blocks, so any other order can deadlock.
   */
  private async holdDrills(planIds: string[], uids: number[]): Promise<Set<number>> {
    const held = await this.db.query<{ uid: number }>(
      'select drill_uid as uid from plan_blocks where plan_id = any($1) and drill_uid is not null',
      [planIds],
    );
    return this.library.hold([...uids, ...held.map(({ uid }) => uid)]);
  }
}
