import { Injectable } from '@nestjs/common';
import { columnOf } from '../../../platform/database/columns';
import { Database } from '../../../platform/database/database';
import type { Drill } from '../domain/drill';
import type { FoundDrill } from '../domain/drill-reader';
import type { OwnDrillStore, StoredOwnDrill } from '../domain/own-drill';
import { asDrill, asRecords, COLUMNS, SELECTED, WRITTEN } from './drill-rows';

/** After the first save `is_pro` is a trigger's, which sets it when the drill's origin is withdrawn. */
const EDITED = WRITTEN.filter((it) => it !== 'isPro').map(columnOf);

/** Plain SQL, because the ORM maps a class to one table, and `Drill`'s is the library's. */
@Injectable()
export class SqlOwnDrillStore implements OwnDrillStore {
  constructor(private readonly db: Database) {}

  async byId(id: string): Promise<StoredOwnDrill | null> {
    const [row] = await this.db.query<Drill & { isDeleted: boolean }>(
      `select ${SELECTED}, d.deleted_at is not null as "isDeleted" from own_drills d where id = $1`,
      [id],
    );
    if (!row) return null;
    const { isDeleted, ...drill } = row;
    return { drill: asDrill(drill), isDeleted };
  }

  async count(coachId: string): Promise<number> {
    const { count } = await this.db.queryOne<{ count: number }>(
      'select count(*)::int from own_drills where created_by = $1 and deleted_at is null',
      [coachId],
    );
    return count;
  }

  async add(drill: Drill, source: FoundDrill | null): Promise<void> {
    const { uid } = await this.db.queryOne<{ uid: number }>(
      `insert into own_drills (uid, source_uid, source_title, origin_uid, ${COLUMNS})
       select nextval(pg_get_serial_sequence('drills', 'uid')), $2::int, $3,
         case when $4 then (select origin_uid from own_drills where uid = $2) else $2 end, ${COLUMNS}
       from json_populate_recordset(null::own_drills, $1) returning uid`,
      [asRecords([drill]), source?.uid, source?.summary.title, Boolean(source?.summary.own)],
    );
    drill.uid = uid;
  }

  async update(drill: Drill): Promise<void> {
    await this.db.query(
      `update own_drills set (${EDITED.join(', ')}) = (${EDITED.map((it) => `given.${it}`).join(', ')})
       from json_populate_recordset(null::own_drills, $1) given where own_drills.uid = $2`,
      [asRecords([drill]), drill.uid],
    );
  }

  async setDeleted(uid: number, at: Date | null): Promise<void> {
    await this.db.query('update own_drills set deleted_at = $2 where uid = $1', [uid, at]);
  }

  async trimDeleted(coachId: string, most: number): Promise<void> {
    await this.db.query(
      `delete from own_drills where uid in (
         select uid from own_drills where created_by = $1 and deleted_at is not null
         order by deleted_at desc, uid desc offset $2)`,
      [coachId, most],
    );
  }

  /** One that a plan's save is holding goes the next time. */
  async forgetDeleted(before: Date): Promise<void> {
    await this.db.query(
      `delete from own_drills where uid in (
         select uid from own_drills where deleted_at < $1 for update skip locked)`,
      [before],
    );
  }
}
