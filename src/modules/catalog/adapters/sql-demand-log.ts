import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { DemandLog } from '../domain/demand';

@Injectable()
export class SqlDemandLog implements DemandLog {
  constructor(private readonly db: Database) {}

  async countMissedSearch(text: string, now: Date, mostKept: number): Promise<void> {
    // Only the day is kept, so that a search can't be matched to a line in a proxy's log.
    const { count } = await this.db.queryOne<{ count: number }>(
      `insert into missed_searches (query, count, last_day) values ($1, 1, $2)
       on conflict (query) do update set count = missed_searches.count + 1, last_day = $2
       returning count`,
      [text, now.toISOString().slice(0, 10)],
    );
    if (count > 1) return;
    await this.db.query(
      `delete from missed_searches where query in (
         select query from missed_searches where query <> $1
         order by count desc, last_day desc offset $2
       )`,
      [text, mostKept - 1],
    );
  }

  async noteLockedHit(userId: string, drillUid: number, now: Date): Promise<void> {
    await this.db.query(
      `insert into locked_drill_hits (user_id, drill_uid, at) values ($1, $2, $3)
       on conflict (user_id) do update set drill_uid = $2, at = $3`,
      [userId, drillUid, now],
    );
  }

  async creditUpgrade(userId: string, since: Date): Promise<void> {
    await this.db.query(
      `with hit as (delete from locked_drill_hits where user_id = $1 returning drill_uid, at)
       insert into drill_upgrades (drill_uid, upgrades) select drill_uid, 1 from hit where at > $2
       on conflict (drill_uid) do update set upgrades = drill_upgrades.upgrades + 1`,
      [userId, since],
    );
  }

  async lastLockedHit(userId: string): Promise<{ drillId: string; at: Date } | null> {
    const [hit] = await this.db.query<{ drillId: string; at: Date }>(
      `select d.id as "drillId", h.at from locked_drill_hits h join drills d on d.uid = h.drill_uid
       where h.user_id = $1 and d.published`,
      [userId],
    );
    return hit ?? null;
  }
}
