import { Injectable } from '@nestjs/common';
import { columnOf } from '../../../platform/database/columns';
import { Database } from '../../../platform/database/database';
import type { Drill } from '../domain/drill';
import type { DrillBatches, DrillMedia } from '../domain/drill-batches';
import { asDrill, asRecords, COLUMNS, SELECTED, WRITTEN } from './drill-rows';

/** Plain SQL, because the ORM would track every drill until the transaction ends. */
@Injectable()
export class SqlDrillBatches implements DrillBatches {
  constructor(private readonly db: Database) {}

  async atAddresses(ids: string[]): Promise<Map<string, Drill>> {
    const rows = await this.db.query<Drill & { address: string }>(
      `select a.address, ${SELECTED} from (
         select slug as address, drill_uid as uid from former_slugs where slug = any($1)
         union all select id, uid from drills where id = any($1)
       ) a join drills d using (uid) order by a.address = d.id`,
      [ids],
    );
    return new Map(rows.map(({ address, ...row }) => [address, asDrill(row)]));
  }

  async after(uid: number, limit: number): Promise<Drill[]> {
    const rows = await this.db.query<Drill>(
      `select ${SELECTED} from drills d where uid > $1 order by uid limit $2`,
      [uid, limit],
    );
    return rows.map(asDrill);
  }

  media(linkedOr?: number[]): Promise<DrillMedia[]> {
    // An upload's key has no colon, and a link always has.
    return this.db.query(
      `select uid, id, title, published, pdf, video, thumbnail from drills
       where $1::integer[] is null or uid = any($1) or strpos(pdf || video || thumbnail, ':') > 0
       order by uid`,
      [linkedOr],
    );
  }

  async formerAddresses(): Promise<Map<number, string[]>> {
    const rows = await this.db.query<{ uid: number; ids: string[] }>(
      'select drill_uid as uid, array_agg(slug order by slug) as ids from former_slugs group by 1',
    );
    return new Map(rows.map(({ uid, ids }) => [uid, ids]));
  }

  async addFormerAddresses(addresses: Pick<Drill, 'id' | 'uid'>[]): Promise<void> {
    await this.db.query(
      `insert into former_slugs (slug, drill_uid)
       select id, uid from json_to_recordset($1) as given (id text, uid integer)
       where not exists (select from drills where drills.id = given.id) on conflict do nothing`,
      [JSON.stringify(addresses)],
    );
  }

  async insert(drills: Drill[]): Promise<void> {
    const added = await this.db.query<{ id: string; uid: number }>(
      `insert into drills (${COLUMNS})
       select ${COLUMNS} from json_populate_recordset(null::drills, $1) returning id, uid`,
      [asRecords(drills)],
    );
    const uids = new Map(added.map(({ id, uid }) => [id, uid]));
    for (const drill of drills) Object.assign(drill, { uid: uids.get(drill.id) });
    await this.db.query('delete from former_slugs where slug = any($1)', [[...uids.keys()]]);
  }

  async update(drills: Drill[]): Promise<void> {
    await this.db.query(
      `update drills set (${COLUMNS}) = (${WRITTEN.map((it) => `given.${columnOf(it)}`).join(', ')})
       from json_populate_recordset(null::drills, $1) given where drills.uid = given.uid`,
      [asRecords(drills)],
    );
  }
}
