import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { FoundDrill } from '../domain/drill-reader';
import type { DrillSummary } from '../domain/drill-summary';
import type { PracticeDrillReader } from '../domain/practice-drills';
import { COACHING, SUMMARY } from './drill-sql';

@Injectable()
export class SqlPracticeDrills implements PracticeDrillReader {
  constructor(private readonly db: Database) {}

  async byUids(uids: number[]): Promise<FoundDrill[]> {
    const rows = await this.db.query<DrillSummary & Omit<FoundDrill, 'summary'>>(
      `select ${SUMMARY}, d.uid, d.pdf, ${COACHING} from drills d where d.published and d.uid = any($1)`,
      [uids],
    );
    return rows.map(({ uid, pdf, coaching, ...summary }) => ({ uid, pdf, coaching, summary }));
  }

  async summaries(uids: number[]): Promise<Map<number, DrillSummary>> {
    const rows = await this.db.query<DrillSummary & { uid: number }>(
      `select ${SUMMARY}, d.uid from drills d where d.published and d.uid = any($1)`,
      [uids],
    );
    return new Map(rows.map(({ uid, ...summary }) => [uid, summary]));
  }

  async uidsOf(ids: string[]): Promise<Map<string, number>> {
    const rows = await this.db.query<{ id: string; uid: number }>(
      `select id, uid from drills where published and id = any($1) union all
       select f.slug, d.uid from former_slugs f join drills d on d.uid = f.drill_uid
       where d.published and f.slug = any($1) and not exists (select from drills where id = f.slug)`,
      [ids],
    );
    return new Map(rows.map(({ id, uid }) => [id, uid]));
  }
}
