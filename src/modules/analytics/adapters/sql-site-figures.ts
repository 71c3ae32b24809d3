import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Period } from '../domain/calendar';
import type { StandingChange, StandingCount } from '../domain/revenue';
import type { MissedSearch, SiteFigures, UpgradeDrill } from '../domain/site-figures';
import { bounds, PERIODS } from './periods';

/** The `Standing` with this id, or null. Every subscription to one of our prices is Basic. */
function standing(id: string): string {
  return `(select json_build_object('tier', tier, 'status', status, 'realm', realm,
      'subscriptionTier', case when realm is not null then 'Basic' end,
      'monthlyAmount', monthly_amount, 'currency', currency)
    from standings s where s.id = ${id})`;
}

@Injectable()
export class SqlSiteFigures implements SiteFigures {
  constructor(private readonly db: Database) {}

  async userCount(before?: Date): Promise<number> {
    const { count } = await this.db.queryOne<{ count: number }>(
      'select count(*)::int from users where $1::timestamptz is null or created_at < $1',
      [before],
    );
    return count;
  }

  async signUpsIn(periods: Period[]): Promise<number[]> {
    const rows = await this.db.query<{ count: number }>(
      `select (select count(*)::int from users where created_at >= p.start and created_at < p."end")
       from ${PERIODS} order by place`,
      bounds(periods),
    );
    return rows.map(({ count }) => count);
  }

  standings(): Promise<StandingCount[]> {
    return this.db.query(
      `select ${standing('standing_id')} as standing, count(*)::int as members
       from users where standing_id is not null group by standing_id`,
    );
  }

  standingChanges(periods: Period[], withEarlier: boolean): Promise<StandingChange[]> {
    const [starts, ends] = bounds(periods);
    return this.db.query(
      `select period, ${standing('from_id')} as "from", ${standing('to_id')} as "to",
         count(*)::int as members,
         count(*) filter (where subscribed_since < ($1::timestamptz[])[period])::int as "subscribedAtStart"
       from (select *, width_bucket(at, $1::timestamptz[]) as period from standing_changes
             where at >= $2 and at < $3) c
       group by period, from_id, to_id`,
      [starts, withEarlier ? '-infinity' : starts[0], ends.at(-1)],
    );
  }

  publishedDrills(): Promise<{ proDrills: number; freeDrills: number }> {
    return this.db.queryOne(
      `select count(*) filter (where is_pro)::int as "proDrills",
         count(*) filter (where not is_pro)::int as "freeDrills"
       from drills where published`,
    );
  }

  upgradeDrills(limit: number): Promise<UpgradeDrill[]> {
    return this.db.query(
      `select d.id, d.title, u.upgrades
       from (select * from drill_upgrades order by upgrades desc, drill_uid limit $1) u
         join drills d on d.uid = u.drill_uid
       order by upgrades desc, drill_uid`,
      [limit],
    );
  }

  missedSearches(limit: number): Promise<MissedSearch[]> {
    return this.db.query(
      'select query, count from missed_searches order by count desc, query collate "C" limit $1',
      [limit],
    );
  }
}
