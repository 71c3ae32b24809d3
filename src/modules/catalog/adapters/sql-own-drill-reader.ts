import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { recentRead } from '../../../platform/database/recent-read';
import { readDiagram } from '../../../shared/diagram/validate';
import type { DrillSummary, OwnMarks } from '../domain/drill-summary';
import type { Titled } from '../domain/duplicate-titles';
import type { DeletedDrill, FoundOwnDrill, OwnDrillReader } from '../domain/own-drill';
import { picturedPart } from '../domain/picture';
import { type Listing, stemsOf } from '../domain/search/listing';
import { COACHING, summaryColumns } from './drill-sql';
import { sharing, withSharedValues } from './shared-values';

/** So many characters of a description, and of the objectives, are searched. It bounds a coach's index. */
const SEARCHED = 2000;
/** Other requests get their turn between batches. */
const BATCH = 50;
const WHOLE_BATCH = 10;

const OWN = {
  thumbnail: `''`,
  isPro: `coalesce((select is_pro from drills where uid = d.origin_uid and published), d.is_pro)`,
};

const SOURCE = `case when d.source_uid is not null then coalesce(
  (select json_build_object('id', id, 'title', title) from drills where uid = d.source_uid and published),
  (select json_build_object('id', id, 'title', title) from own_drills
   where uid = d.source_uid and created_by = d.created_by and deleted_at is null),
  json_build_object('id', null, 'title', d.source_title)) end as source`;

const SUMMARY = `${summaryColumns(OWN)}, d.uid, ${SOURCE}`;
const PRESENT = 'from own_drills d where d.deleted_at is null';

type Row = DrillSummary & Pick<OwnMarks, 'source'> & { uid: number };

function marked({ source, ...summary }: Omit<Row, 'uid'>, stored: unknown): DrillSummary {
  const diagram = readDiagram(stored);
  const sketch = diagram && picturedPart(diagram, summary.isPro);
  return { ...summary, own: { isYours: true, source, sketch } };
}

@Injectable()
export class SqlOwnDrillReader implements OwnDrillReader {
  private readonly revisions: () => Promise<Record<string, string> | null>;

  constructor(private readonly db: Database) {
    this.revisions = recentRead(db, async () => {
      const { all } = await db.queryOne<{ all: Record<string, string> | null }>(
        'select json_object_agg(id_start, revision) as all from own_drill_revisions',
      );
      return all;
    });
  }

  async revisionFor(coachId: string): Promise<string> {
    return (await this.revisions())?.[coachId.slice(0, 2)] ?? '';
  }

  /** `xmin` changes with every write to a row. */
  async stampOf(coachId: string): Promise<string | null> {
    const [row] = await this.db.queryPrepared<{ stamp: string | null }>(
      'own-drills-stamp',
      `select md5(string_agg(uid || ' ' || xmin, ' ' order by uid)) as stamp
       ${PRESENT} and created_by = $1`,
      [coachId],
    );
    return row?.stamp ?? null;
  }

  async listingsOf(coachId: string): Promise<Listing[]> {
    const columns = summaryColumns({
      ...OWN,
      description: `left(d.description, ${SEARCHED})`,
      objectives: `array[left(array_to_string(array(select jsonb_array_elements_text(d.objectives)), ' '), ${SEARCHED})]`,
    });
    const rows = await this.db.query<Row & Omit<Listing, 'summary' | 'stems'>>(
      `select ${columns}, d.uid, ${SOURCE}, d.search_title as "searchTitle", d.search_tags as "searchTags",
         left(d.search_text, length(d.search_text) - greatest(length(d.description) - ${SEARCHED}, 0))
           as "searchText"
       ${PRESENT} and created_by = $1`,
      [coachId],
    );
    const share = sharing();
    const listings: Listing[] = [];
    for (const { uid, searchTitle, searchText, searchTags, source, ...row } of rows) {
      if (listings.length > 0 && listings.length % BATCH === 0) await nextTurn();
      const own = { isYours: true, source, sketch: null };
      const summary = withSharedValues({ ...row, own }, share);
      listings.push({ uid, searchTitle, searchText, searchTags, summary, stems: stemsOf(summary) });
    }
    return listings;
  }

  async summaries(uids: number[]): Promise<Map<number, DrillSummary>> {
    const rows = await this.db.query<Row & { diagram: unknown }>(
      `select ${SUMMARY}, case when d.picture is not null then d.diagram end as diagram
       ${PRESENT} and d.uid = any($1)`,
      [uids],
    );
    return new Map(rows.map(({ uid, diagram, ...row }) => [uid, marked(row, diagram)]));
  }

  async find(id: string): Promise<FoundOwnDrill | null> {
    return (await this.whole('d.id = $1', id))[0] ?? null;
  }

  byUids(uids: number[]): Promise<FoundOwnDrill[]> {
    return this.whole('d.uid = any($1)', uids);
  }

  async *allOf(coachId: string): AsyncGenerator<FoundOwnDrill> {
    const rows = await this.db.query<{ uid: number }>(
      `select uid ${PRESENT} and created_by = $1 order by uid`,
      [coachId],
    );
    for (let at = 0; at < rows.length; at += WHOLE_BATCH)
      yield* await this.byUids(rows.slice(at, at + WHOLE_BATCH).map(({ uid }) => uid));
  }

  deletedOf(coachId: string): Promise<DeletedDrill[]> {
    return this.db.query<DeletedDrill>(
      `select id, title, deleted_at as "deletedAt" from own_drills
       where created_by = $1 and deleted_at is not null order by deleted_at desc, uid desc`,
      [coachId],
    );
  }

  async uidsOf(ids: string[], coachIds: string[]): Promise<Map<string, number>> {
    const rows = await this.db.query<{ id: string; uid: number }>(
      `select id, uid ${PRESENT} and id = any($1) and created_by = any($2)`,
      [ids, coachIds],
    );
    return new Map(rows.map(({ id, uid }) => [id, uid]));
  }

  async titlesOf(uids: number[]): Promise<Map<number, Titled>> {
    const rows = await this.db.query<Titled & { uid: number }>(
      `select uid, id, title ${PRESENT} and uid = any($1)`,
      [uids],
    );
    return new Map(rows.map(({ uid, ...titled }) => [uid, titled]));
  }

  async coachesOf(uids: number[]): Promise<Map<number, string>> {
    const rows = await this.db.query<{ uid: number; coachId: string }>(
      'select uid, created_by as "coachId" from own_drills where uid = any($1)',
      [uids],
    );
    return new Map(rows.map(({ uid, coachId }) => [uid, coachId]));
  }

  private async whole(condition: string, value: unknown): Promise<FoundOwnDrill[]> {
    const rows = await this.db.query<Row & Omit<FoundOwnDrill, 'summary' | 'pdf'>>(
      `select ${SUMMARY}, ${COACHING}, d.created_by as "coachId",
         d.source_uid is distinct from d.origin_uid as "isSourceOwn"
       ${PRESENT} and ${condition} order by d.uid`,
      [value],
    );
    return rows.map(({ uid, coaching, coachId, isSourceOwn, ...row }) => ({
      uid,
      coaching,
      coachId,
      isSourceOwn,
      pdf: '',
      summary: marked(row, coaching.diagram),
    }));
  }
}
