import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { countOneMore } from '../../../platform/database/capped-counter';
import { isDanglingReference } from '../../../platform/database/faults';
import type { DemandLog } from '../domain/demand';

@Injectable()
export class SqlDemandLog implements DemandLog {
  constructor(private readonly db: Database) {}

  countMissedSearch(query: string, now: Date, mostKept: number): Promise<void> {
    return countOneMore(
      this.db,
      { table: 'missed_searches', key: 'query', mostKept },
      { query },
      now,
    );
  }

  async missedSearches(): Promise<string[]> {
    const rows = await this.db.query<{ query: string }>('select query from missed_searches');
    return rows.map(({ query }) => query);
  }

  async forgetMissedSearches(texts: string[]): Promise<void> {
    await this.db.query('delete from missed_searches where query = any($1)', [texts]);
  }

  async noteLockedHit(userId: string, drillUid: number, now: Date): Promise<void> {
    await this.db
      .query(
        `insert into locked_drill_hits (user_id, drill_uid, at) values ($1, $2, $3)
         on conflict (user_id) do update set drill_uid = $2, at = $3`,
        [userId, drillUid, now],
      )
      .catch((error: unknown) => {
        // The member or the drill was deleted a moment ago. That is no reason to fail a read.
        if (!isDanglingReference(error)) throw error;
      });
  }

  async creditUpgrade(userId: string, since: Date): Promise<void> {
    await this.db.query(
      `with hit as (delete from locked_drill_hits where user_id = $1 returning drill_uid, at)
       insert into drill_upgrades (drill_uid, upgrades) select drill_uid, 1 from hit where at > $2
       on conflict (drill_uid) do update set upgrades = drill_upgrades.upgrades + 1`,
      [userId, since],
    );
  }

  async lockedHitSince(userId: string, since: Date): Promise<number | null> {
    const [hit] = await this.db.query<{ uid: number }>(
      'select drill_uid as uid from locked_drill_hits where user_id = $1 and at > $2',
      [userId, since],
    );
    return hit?.uid ?? null;
  }

  async publishedId(drillUid: number): Promise<string | null> {
    const [drill] = await this.db.query<{ id: string }>(
      'select id from drills where uid = $1 and published',
      [drillUid],
    );
    return drill?.id ?? null;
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
