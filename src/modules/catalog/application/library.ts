import { Injectable } from '@nestjs/common';
import { isAdmin, type Visitor } from '../../../kernel/current-user';
import { AppError } from '../../../kernel/errors';
import { Memberships } from '../../membership';
import type { DrillCoaching } from '../domain/drill';
import {
  DrillReader,
  type FoundDrill,
  type LibraryOverview,
  type PublishedDrill,
} from '../domain/drill-reader';
import type { DrillSummary } from '../domain/drill-summary';
import type { DrillIndex } from '../domain/drill-index';
import type { Titled } from '../domain/duplicate-titles';
import { searchTerms } from '../domain/search-text';
import { correctTerms, type Vocabulary, vocabularyOf } from '../domain/spelling';
import { fromCursor, toCursor } from './cursor';
import { Demand } from './demand';
import { cachedByRevision } from './revision-cache';

/** A drill as one visitor may see it. */
export type DrillView = DrillSummary & Partial<DrillCoaching> & { locked: boolean; pdf?: string };

export interface LibraryQuery {
  q?: string;
  tag?: string;
  category?: string;
  age?: number;
  players?: number;
  limit?: number;
  cursor?: string;
}

interface Shown {
  summary: DrillSummary;
  locked: boolean;
}

interface LibraryPage<Item> {
  items: Item[];
  total: number;
  nextCursor: string | null;
  correctedQuery: string | null;
}

/** Its summaries are the index's own, and so the same objects from one search to the next. */
export type Matches = LibraryPage<Shown>;

const PAGE_SIZE = 24;
const RELATED = 4;

export function drillNotFound(): AppError {
  return new AppError('not_found', 'Drill not found.');
}

function viewOf({ summary, locked }: Shown): DrillView {
  return { ...summary, locked };
}

/** Reading drills. Every drill that leaves the server is cut to its visitor here. */
@Injectable()
export class Library {
  readonly overview: () => Promise<LibraryOverview>;
  /** Changes whenever any drill does. */
  readonly revision = (): Promise<string> => this.reader.revision();
  readonly index: () => Promise<DrillIndex>;
  private readonly vocabulary: () => Promise<Vocabulary>;

  constructor(
    private readonly reader: DrillReader,
    private readonly memberships: Memberships,
    private readonly demand: Demand,
  ) {
    this.overview = cachedByRevision(reader, () => reader.overview(false));
    this.index = cachedByRevision(reader, () => reader.index());
    this.vocabulary = cachedByRevision(reader, async () =>
      vocabularyOf((await this.index()).published.map(({ searchText }) => searchText)),
    );
  }

  async search(query: LibraryQuery, visitor: Visitor): Promise<LibraryPage<DrillView>> {
    const page = await this.match(query, visitor);
    return { ...page, items: page.items.map(viewOf) };
  }

  async match(query: LibraryQuery, visitor: Visitor): Promise<Matches> {
    const { q = '', cursor, limit = PAGE_SIZE, ...facts } = query;
    const after = cursor ? fromCursor(cursor) : null;
    const filter = { ...facts, terms: searchTerms(q), withUnpublished: isAdmin(visitor) };
    const index = await this.index();
    let page = index.search(filter, after, limit);

    const nothingMatched = page.total === 0 && filter.terms.length > 0;
    const corrected = nothingMatched ? correctTerms(filter.terms, await this.vocabulary()) : null;
    if (corrected) page = index.search({ ...filter, terms: corrected }, after, limit);

    // With a filter set, the library may well have what was searched for.
    const isPlainSearch = !Object.values(facts).some(Boolean) && !after && !isAdmin(visitor);
    if (page.total === 0 && isPlainSearch) await this.demand.searchMissed(filter.terms);

    return {
      items: await this.lock(page.items, visitor),
      total: page.total,
      nextCursor: page.next && toCursor(page.next),
      correctedQuery: corrected && page.total > 0 ? corrected.join(' ') : null,
    };
  }

  async open(id: string, visitor: Visitor): Promise<DrillView> {
    // All that a guest may see of a Pro drill is in the index.
    const listed = visitor ? undefined : (await this.index()).find(id);
    if (listed?.summary.isPro) return { ...listed.summary, locked: true };

    const { uid, summary, coaching, pdf } = await this.get(id, visitor);
    const locked = summary.isPro && !(await this.memberships.hasProAccess(visitor));
    if (locked && visitor) await this.demand.lockedDrillHit(visitor.id, uid);
    return { ...summary, locked, ...(!locked && coaching), ...(isAdmin(visitor) && { pdf }) };
  }

  async related(id: string, visitor: Visitor): Promise<DrillView[]> {
    const { uid, summary } = (await this.index()).find(id) ?? (await this.get(id, visitor));
    return this.present((await this.index()).related(uid, summary.categories, RELATED), visitor);
  }

  async present(drills: DrillSummary[], visitor: Visitor): Promise<DrillView[]> {
    return (await this.lock(drills, visitor)).map(viewOf);
  }

  /** The drill's public side, if the visitor may know that it exists. */
  async summaryOf(id: string, visitor: Visitor): Promise<DrillSummary | undefined> {
    return ((await this.index()).find(id) ?? (await this.find(id, visitor)))?.summary;
  }

  /** The whole drill, locked parts included, if the visitor may know that it exists. */
  find(id: string, visitor: Visitor): Promise<FoundDrill | null> {
    return this.reader.find(id, isAdmin(visitor));
  }

  async get(id: string, visitor: Visitor): Promise<FoundDrill> {
    const drill = await this.find(id, visitor);
    if (!drill) throw drillNotFound();
    return drill;
  }

  uidsBySlug(): Promise<Map<string, number>> {
    return this.reader.uidsBySlug();
  }

  titlesOf(uids: number[]): Promise<Map<number, Titled>> {
    return this.reader.titlesOf(uids);
  }

  addresses(limit: number): Promise<{ id: string; updatedAt: Date }[]> {
    return this.reader.addresses(limit);
  }

  publishedBetween(after: Date, until: Date, limit: number): Promise<PublishedDrill[]> {
    return this.reader.publishedBetween(after, until, limit);
  }

  private async lock(drills: DrillSummary[], visitor: Visitor): Promise<Shown[]> {
    const opensPro =
      drills.some(({ isPro }) => isPro) && (await this.memberships.hasProAccess(visitor));
    return drills.map((summary) => ({ summary, locked: summary.isPro && !opensPro }));
  }
}
