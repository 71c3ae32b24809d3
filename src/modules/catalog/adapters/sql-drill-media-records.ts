import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { MEDIA_PREFIX } from '../../../shared/media/addresses';
import type { DrillMediaRecords, PicturedDrill } from '../domain/drill-media-records';

@Injectable()
export class SqlDrillMediaRecords implements DrillMediaRecords {
  constructor(private readonly db: Database) {}

  async uploadsInUse(): Promise<string[]> {
    const rows = await this.db.query<{ key: string }>(
      `select distinct key from drills, unnest(array[pdf, video, thumbnail]) key
       where starts_with(key, $1)`,
      [MEDIA_PREFIX],
    );
    return rows.map(({ key }) => key);
  }

  async isOnPublishedDrill(key: string): Promise<boolean> {
    // The comparisons with '' let the planner use the partial indexes.
    const rows = await this.db.query(
      `select 1 from drills where published
         and ((video = $1 and video <> '') or (thumbnail = $1 and thumbnail <> '')) limit 1`,
      [key],
    );
    return rows.length > 0;
  }

  async isOnlyOnProDrills(key: string): Promise<boolean> {
    const { isPro } = await this.db.queryOne<{ isPro: boolean | null }>(
      `select bool_and(is_pro) as "isPro" from drills where published and video = $1 and video <> ''`,
      [key],
    );
    return isPro === true;
  }

  async drillShowing(digest: string, isPro: boolean | null): Promise<PicturedDrill | null> {
    const [drill] = await this.db.query<PicturedDrill>(
      `select uid, is_pro as "isPro", published, diagram from drills where uid = (
         select uid from drills where picture = $1 and thumbnail = '' and is_pro = coalesce($2, is_pro)
         order by published desc, uid limit 1
       )`,
      [digest, isPro],
    );
    return drill ?? null;
  }

  async png(uid: number, name: string): Promise<Buffer | null> {
    const [kept] = await this.db.query<{ png: Buffer }>(
      'select png from drill_pictures where drill_uid = $1 and picture = $2',
      [uid, name],
    );
    return kept?.png ?? null;
  }

  async keepPng(uid: number, digest: string, name: string, png: Buffer): Promise<void> {
    // The drill may have been redrawn or deleted while its picture was rendered.
    await this.db.query(
      `insert into drill_pictures (drill_uid, picture, png)
       select uid, $3, $4 from drills where uid = $1 and picture = $2 for key share
       on conflict (drill_uid) do update set picture = excluded.picture, png = excluded.png`,
      [uid, digest, name, png],
    );
  }
}
