import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { PlanCount, PlanCounts, PlansUsing } from '../domain/plan-counts';

@Injectable()
export class SqlPlanCounts implements PlanCounts {
  constructor(private readonly db: Database) {}

  holdingAnyOf(drillUids: number[]): Promise<PlanCount> {
    return this.db.queryOne<PlanCount>(
      `select count(*)::int as plans, count(distinct user_id)::int as members from plans
       where id in (select plan_id from plan_blocks where drill_uid = any($1))`,
      [drillUids],
    );
  }

  holding(drillUid: number, userId: string, limit: number): Promise<PlansUsing['items']> {
    return this.db.query(
      `select id, title, to_char(day, 'YYYY-MM-DD') as date from plans
       where user_id = $2 and id in (select plan_id from plan_blocks where drill_uid = $1)
       order by day desc nulls last, serial desc limit $3`,
      [drillUid, userId, limit],
    );
  }
}
