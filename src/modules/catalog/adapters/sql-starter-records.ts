import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { StarterRecords } from '../domain/starters';

const UNEDITED = 'starter_digest is not null and not starter_access_changed';

@Injectable()
export class SqlStarterRecords implements StarterRecords {
  constructor(private readonly db: Database) {}

  async present(ids: string[]): Promise<Map<string, string | null>> {
    const rows = await this.db.query<{ id: string; digest: string | null }>(
      `select id, max(digest) as digest from (
         select starter_id as id, starter_digest as digest from drills where starter_id is not null
         union all select id, null from drills where id = any($1)
         union all select slug, null from former_slugs where slug = any($1)
       ) taken group by id`,
      [ids],
    );
    return new Map(rows.map(({ id, digest }) => [id, digest]));
  }

  async shipped(): Promise<string[]> {
    const { ids } = await this.db.queryOne<{ ids: string[] }>(
      'select shipped_starters as ids from catalog_state',
    );
    return ids;
  }

  async noteShipped(ids: string[]): Promise<void> {
    await this.db.query('update catalog_state set shipped_starters = $1', [ids]);
  }

  async oldestDrillTime(): Promise<Date | null> {
    const { oldest } = await this.db.queryOne<{ oldest: Date | null }>(
      'select min(least(created_at, published_at, formerly_published_at)) as oldest from drills',
    );
    return oldest;
  }

  async uneditedIds(): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(`select id from drills where ${UNEDITED}`);
    return rows.map(({ id }) => id);
  }

  async deleteUnedited(): Promise<number> {
    const deleted = await this.db.query(
      `delete from drills where uid = any(array(
         select uid from drills where ${UNEDITED} order by uid for update)) returning 1`,
    );
    return deleted.length;
  }
}
