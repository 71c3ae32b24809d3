import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Favorite, FavoriteSelection, FavoriteStore } from '../domain/favorites';
import { LIKEABLE } from './drill-sql';

/** $1 is the member, and $2 one of their collections or null. */
const SELECTED = `from favorites f join ${LIKEABLE} d on d.uid = f.drill_uid
  where f.user_id = $1 and ($2::text is null or f.drill_uid in (
    select drill_uid from collection_drills where user_id = $1 and collection_id::text = $2))`;
const NEWEST_FIRST = 'order by f.created_at desc, f.drill_uid desc';

/** Locks the drill before the member's rows, as deleting the drill does, so the two can't deadlock. */
const THE_ONE =
  'user_id = $1 and drill_uid = (select uid from drill_uids where uid = $2 for key share)';

@Injectable()
export class SqlFavorites implements FavoriteStore {
  constructor(private readonly db: Database) {}

  list(userId: string, selection: FavoriteSelection): Promise<Favorite[]> {
    const { collectionId = null, after, limit = null } = selection;
    return this.db.query<Favorite>(
      `select d.uid, f.created_at as "savedAt" ${SELECTED}
         and ($3::timestamptz is null or (f.created_at, f.drill_uid) < ($3, $4::int))
       ${NEWEST_FIRST} limit $5`,
      [userId, collectionId, after?.savedAt ?? null, after?.uid ?? null, limit],
    );
  }

  async count(userId: string, collectionId?: string): Promise<number> {
    const { count } = await this.db.queryOne<{ count: number }>(
      `select count(*)::int ${SELECTED}`,
      [userId, collectionId ?? null],
    );
    return count;
  }

  async ids(userId: string): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(`select d.id ${SELECTED} ${NEWEST_FIRST}`, [
      userId,
      null,
    ]);
    return rows.map(({ id }) => id);
  }

  async notSaved(userId: string, drillUids: number[]): Promise<number[]> {
    const rows = await this.db.query<{ uid: number }>(
      'select unnest($2::int[]) as uid except select drill_uid from favorites where user_id = $1',
      [userId, drillUids],
    );
    return rows.map(({ uid }) => uid);
  }

  async add(userId: string, drillUids: number[], now: Date): Promise<void> {
    await this.db.query(
      `insert into favorites (user_id, drill_uid, created_at)
       select $1, uid, $3 from drill_uids where uid = any($2) order by uid for key share
       on conflict do nothing`,
      [userId, drillUids, now],
    );
  }

  async remove(userId: string, drillUid: number, now: Date): Promise<void> {
    await this.db.query(
      `with gone as (delete from favorites where ${THE_ONE} returning *)
       insert into removed_favorites (user_id, drill_uid, created_at, collection_ids, removed_at)
       select user_id, drill_uid, created_at,
         array(select collection_id from collection_drills where user_id = $1 and drill_uid = $2), $3
       from gone
       on conflict (user_id, drill_uid) do update set created_at = excluded.created_at,
         collection_ids = excluded.collection_ids, removed_at = excluded.removed_at`,
      [userId, drillUid, now],
    );
  }

  async putBack(userId: string, drillUid: number): Promise<void> {
    await this.db.query(
      `with removed as (delete from removed_favorites where ${THE_ONE} returning *),
       saved as (
         insert into favorites (user_id, drill_uid, created_at)
         select user_id, drill_uid, created_at from removed on conflict do nothing
       )
       insert into collection_drills (collection_id, user_id, drill_uid)
       select c.id, r.user_id, r.drill_uid from removed r join collections c on c.id = any(r.collection_ids)
       on conflict do nothing`,
      [userId, drillUid],
    );
  }

  async trimRemoved(userId: string, most: number): Promise<void> {
    await this.db.query(
      `delete from removed_favorites where user_id = $1 and drill_uid in (
         select drill_uid from removed_favorites where user_id = $1 order by removed_at desc offset $2)`,
      [userId, most],
    );
  }

  async forgetRemoved(before: Date): Promise<void> {
    await this.db.query('delete from removed_favorites where removed_at < $1', [before]);
  }
}
