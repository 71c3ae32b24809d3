import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { Parameters } from '../../../platform/database/parameters';
import { revisionFrom } from '../../../platform/database/revision';
import type {
  DrillReader,
  FoundDrill,
  LibraryOverview,
  PublishedDrill,
  TableQuery,
} from '../domain/drill-reader';
import type { DrillSummary } from '../domain/drill-summary';
import type { DrillIndex } from '../domain/drill-index';
import type { Titled } from '../domain/duplicate-titles';
import { SynonymStore } from '../domain/own-synonyms';
import { fold } from '../domain/search-text';
import { DrillMirror } from './drill-mirror';
import {
  COACHING,
  FIRST_PUBLISHED,
  NEWEST_FIRST,
  SUMMARY,
  TABLE_CONDITIONS,
  TABLE_ORDERS,
} from './drill-sql';

const alphabetically = new Intl.Collator('en', { numeric: true }).compare;

@Injectable()
export class SqlDrillReader implements DrillReader {
  readonly revision: () => Promise<string>;
  private readonly mirror: DrillMirror;

  constructor(
    private readonly db: Database,
    synonyms: SynonymStore,
  ) {
    this.mirror = new DrillMirror(db, synonyms);
    this.revision = revisionFrom(db, 'select revision::text from catalog_state');
  }

  async find(id: string): Promise<FoundDrill | null> {
    const [row] = await this.db.queryPrepared<DrillSummary & Omit<FoundDrill, 'summary'>>(
      'find-drill',
      `select ${SUMMARY}, d.uid, d.pdf, ${COACHING}
       from drills d
       where d.id = $1 or d.uid = (select drill_uid from former_slugs where slug = $1)`,
      [id],
    );
    if (!row) return null;
    const { uid, pdf, coaching, ...summary } = row;
    return { uid, pdf, coaching, summary };
  }

  isInTransaction(): boolean {
    return this.db.isInTransaction;
  }

  index(): Promise<DrillIndex> {
    return this.mirror.refresh();
  }

  async table(
    query: TableQuery,
    failedVideos: string[],
    matching: number[] | null,
  ): Promise<{ items: DrillSummary[]; total: number }> {
    const { tag, status, access, missing, sort = 'created', limit = 25, offset = 0 } = query;
    const parameters = new Parameters();
    const conditions = [
      'true',
      ...(matching ? [`d.uid = any(${parameters.add(matching)})`] : []),
      ...(tag ? [`d.search_tags ? ${parameters.add(fold(tag))}`] : []),
      ...[status, access, missing].flatMap((choice) => {
        if (choice === 'video') return `d.video = any(${parameters.add(failedVideos)})`;
        return choice ? TABLE_CONDITIONS[choice] : [];
      }),
    ];
    const total = await this.count(conditions, parameters);
    // The rows that an offset skips are never turned into summaries.
    const items = await this.db.query<DrillSummary>(
      `select ${SUMMARY} from drills d where d.uid in (
         select d.uid from drills d where ${conditions.join(' and ')}
         order by ${TABLE_ORDERS[sort]} limit ${parameters.add(limit)} offset ${parameters.add(offset)}
       ) order by ${TABLE_ORDERS[sort]}`,
      parameters.values,
    );
    return { items, total };
  }

  async overview(withUnpublished: boolean): Promise<LibraryOverview> {
    const distinct = (list: string): string =>
      `array(select item from shown, jsonb_array_elements_text(${list}) item group by item order by count(*), item)`;
    const { tags, categories, ...counts } = await this.db.queryOne<LibraryOverview>(
      `with shown as (select is_pro, tags, categories from drills where published or $1)
       select count(*)::int as total, count(*) filter (where is_pro)::int as pro,
         count(*) filter (where not is_pro)::int as free,
         ${distinct('tags')} as tags, ${distinct('categories')} as categories
       from shown`,
      [withUnpublished],
    );
    // Tags that differ only in case or accents are one tag, shown in its most used spelling.
    const spellings = new Map(tags.map((tag) => [fold(tag), tag]));
    return {
      ...counts,
      tags: [...spellings.values()].sort(alphabetically),
      categories: categories.sort(alphabetically),
    };
  }

  titles(): Promise<Titled[]> {
    return this.db.query<Titled>('select id, title from drills order by uid');
  }

  async uidsBySlug(): Promise<Map<string, number>> {
    const rows = await this.db.query<{ id: string; uid: number }>(
      `select id, uid from drills union all
       select slug, drill_uid from former_slugs where slug not in (select id from drills)`,
    );
    return new Map(rows.map(({ id, uid }) => [id, uid]));
  }

  async titlesOf(uids: number[]): Promise<Map<number, Titled>> {
    const rows = await this.db.query<Titled & { uid: number }>(
      'select uid, id, title from drills where published and uid = any($1)',
      [uids],
    );
    return new Map(rows.map(({ uid, ...titled }) => [uid, titled]));
  }

  /** In the order of their uids, which is the order in which every writer locks drills. */
  async hold(uids: number[]): Promise<Set<number>> {
    const held = (table: string): string =>
      `select uid from (select uid from ${table} where uid = any($1) order by uid for key share) d`;
    const rows = await this.db.query<{ uid: number }>(
      `${held('drills')} union all ${held('own_drills')}`,
      [uids],
    );
    return new Set(rows.map(({ uid }) => uid));
  }

  addresses(limit: number): Promise<{ id: string; updatedAt: Date }[]> {
    return this.db.query(
      `select id, updated_at as "updatedAt" from drills d where published order by ${NEWEST_FIRST} limit $1`,
      [limit],
    );
  }

  publishedBetween(after: Date, until: Date, limit: number): Promise<PublishedDrill[]> {
    return this.db.query<PublishedDrill>(
      `select id, title, description, is_pro as "isPro" from drills d
       where published and ${FIRST_PUBLISHED} > $1 and ${FIRST_PUBLISHED} <= $2
       order by ${FIRST_PUBLISHED} desc, uid desc limit $3`,
      [after, until, limit],
    );
  }

  private async count(conditions: string[], { values }: Parameters): Promise<number> {
    const { count } = await this.db.queryOne<{ count: number }>(
      `select count(*)::int from drills d where ${conditions.join(' and ')}`,
      [...values],
    );
    return count;
  }
}
