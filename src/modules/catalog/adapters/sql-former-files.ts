import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { MEDIA_PREFIX, PICTURE_PREFIX } from '../../../shared/media/addresses';
import type { DrillFiles, FormerFile, FormerFileStore } from '../domain/former-file';

const DRILL = `jsonb_build_object('uid', d.uid, 'id', d.id, 'title', d.title, 'isPro', d.is_pro,
  'pdf', d.pdf, 'video', d.video, 'thumbnail', d.thumbnail)`;

@Injectable()
export class SqlFormerFiles implements FormerFileStore {
  constructor(private readonly db: Database) {}

  async noteReplaced(drills: DrillFiles[], now: Date): Promise<void> {
    const given = drills.map(({ uid, pdf, video, thumbnail }) => ({ uid, pdf, video, thumbnail }));
    await this.db.query(
      `insert into former_files (key, kind, drill_uid, removed_at)
       select file.key, file.kind, d.uid, $2
       from json_to_recordset($1) as given (uid integer, pdf text, video text, thumbnail text)
         join drills d using (uid),
         lateral (values ('pdf', d.pdf, given.pdf), ('video', d.video, given.video),
           ('thumbnail', d.thumbnail, given.thumbnail)) as file (kind, key, successor)
       where file.key <> file.successor and starts_with(file.key, $3) and not starts_with(file.key, $4)
       on conflict (drill_uid, key) do update set removed_at = excluded.removed_at`,
      [JSON.stringify(given), now, MEDIA_PREFIX, PICTURE_PREFIX],
    );
  }

  async noteDeleted(uid: number, now: Date): Promise<void> {
    await this.noteReplaced([{ uid, pdf: '', video: '', thumbnail: '' }], now);
    await this.db.query(
      `update former_files set deleted_drill = ${DRILL} from drills d
       where d.uid = $1 and drill_uid = $1`,
      [uid],
    );
  }

  removedSince(time: Date): Promise<FormerFile[]> {
    return this.db.query(
      `select f.id, f.key, f.kind, f.removed_at as "removedAt", d.uid is null as "isDrillDeleted",
         coalesce(f.deleted_drill, ${DRILL}) as drill
       from former_files f left join drills d on d.uid = f.drill_uid
       where f.removed_at > $1 and case
         when d.uid is not null then f.key not in (d.pdf, d.video, d.thumbnail)
         else f.deleted_drill is not null and f.key not in (
           select key from drills, unnest(array[pdf, video, thumbnail]) key where key <> '')
       end
       order by f.removed_at desc, f.kind desc, f.id`,
      [time],
    );
  }

  async handOver(id: string, drillId: string): Promise<void> {
    await this.db.query(
      `update former_files set drill_uid = (select uid from drills where id = $2), deleted_drill = null
       where deleted_drill = (select deleted_drill from former_files where id = $1)`,
      [id, drillId],
    );
  }

  async forgetBefore(time: Date): Promise<string[]> {
    await this.db.query('delete from former_files where removed_at <= $1', [time]);
    const rows = await this.db.query<{ key: string }>('select distinct key from former_files');
    return rows.map(({ key }) => key);
  }
}
