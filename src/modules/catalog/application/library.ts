import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { AppError } from '../../../kernel/errors';
import { isAdmin, type MemberViewer, type Viewer } from '../../../kernel/viewer';
import { isOwnDrillId } from '../../../shared/drills/own';
import { type Playback, VideoLinks, type Watcher } from '../../media';
import type { DrillCoaching } from '../domain/drill';
import {
  DrillReader,
  type FoundDrill,
  type LibraryOverview,
  type PublishedDrill,
} from '../domain/drill-reader';
import type { DrillSummary } from '../domain/drill-summary';
import { type DrillFilter, DrillIndex, hasFilters } from '../domain/drill-index';
import type { Understood } from '../domain/search/word-search';
import type { Titled } from '../domain/duplicate-titles';
import { OwnDrillReader } from '../domain/own-drill';
import { type Asker, drillAccess, isLocked, opensProDrills, seesDrafts } from '../domain/policy';
import { chooseSample } from '../domain/sample-drill';
import { searchTerms } from '../domain/search-text';
import { fromCursor, toCursor } from './cursor';
import { Demand } from './demand';
import { DrillViews, type Shown, viewOf } from './drill-views';
import { OwnIndexes } from './own-indexes';
import { cachedByRevision } from './revision-cache';

/** A drill as one viewer may see it. */
export type DrillView = DrillSummary &
  Partial<DrillCoaching> &
  Omit<Shown, 'summary'> & { pdf?: string };

export interface LibraryQuery extends DrillFilter {
  limit?: number;
  cursor?: string;
}

interface LibraryPage<Item> extends Understood {
  items: Item[];
  total: number;
  nextCursor: string | null;
}

/** Its summaries are the index's own, and so the same objects from one search to the next. */
export type Matches = LibraryPage<Shown>;

const PAGE_SIZE = 24;
const RELATED = 4;
const WHOLE_DRILLS_KEPT = 300;

export function drillNotFound(): AppError {
  return new AppError('not_found', 'Drill not found.');
}

/** Reads drills. This is where the locked parts are removed for a viewer who may not see them. */
@Injectable()
export class Library {
  readonly overview: () => Promise<LibraryOverview & { sampleId: string | null }>;
  /** Changes whenever any drill does. */
  readonly revision = (): Promise<string> => this.reader.revision();
  readonly isInTransaction = (): boolean => this.reader.isInTransaction();
  readonly index: () => Promise<DrillIndex>;
  private readonly wholeDrills: () => Promise<LRUCache<string, FoundDrill>>;

  constructor(
    private readonly reader: DrillReader,
    private readonly ownReader: OwnDrillReader,
    private readonly ownIndexes: OwnIndexes,
    private readonly demand: Demand,
    private readonly views: DrillViews,
    private readonly videoLinks: VideoLinks,
  ) {
    this.overview = cachedByRevision(reader, async () => ({
      ...(await reader.overview(false)),
      sampleId: chooseSample((await this.index()).published.map((it) => it.summary))?.id ?? null,
    }));
    this.index = cachedByRevision(reader, () => reader.index());
    this.wholeDrills = cachedByRevision(reader, () =>
      Promise.resolve(new LRUCache<string, FoundDrill>({ max: WHOLE_DRILLS_KEPT })),
    );
  }

  async search(query: LibraryQuery, viewer: Viewer): Promise<LibraryPage<DrillView>> {
    const page = await this.match(query, viewer);
    return { ...page, items: page.items.map(viewOf) };
  }

  /** The library's drills, with the viewer's own among them. */
  async match(query: LibraryQuery, viewer: Watcher | null): Promise<Matches> {
    const index = await this.index();
    const own = viewer?.id ? await this.ownIndexes.of(viewer.id, index) : null;
    const [page, hasOwnWords] = await this.page(index, query, viewer, own);

    // With a filter set, the library may well have what was searched for.
    const isPlainSearch = !hasFilters(query) && !query.cursor && !isAdmin(viewer);
    // The owner reads the list of missed searches, so it gets no word of a private drill.
    if ((page.total === 0 || page.isNearest) && isPlainSearch && !hasOwnWords)
      await this.demand.searchMissed(searchTerms(query.q ?? ''));
    return page;
  }

  /** The member's own drills alone. `count` is how many they have. */
  async searchOwn(
    query: LibraryQuery,
    viewer: MemberViewer,
  ): Promise<LibraryPage<DrillView> & { count: number }> {
    const library = await this.index();
    const own = await this.ownIndexes.of(viewer.id, library);
    const none = new DrillIndex([], library.book);
    const [page] = await this.page(none, query, viewer, own);
    return { ...page, items: page.items.map(viewOf), count: own?.all.length ?? 0 };
  }

  /** If so, their lists are not the same as those of others of their tier. */
  async hasOwnDrills(viewer: Viewer): Promise<boolean> {
    return viewer !== null && this.ownIndexes.hasAny(viewer.id);
  }

  async open(id: string, viewer: Viewer): Promise<DrillView> {
    await this.noteIfLocked(id, viewer);
    return this.view(id, viewer);
  }

  /** Notes that a member came to a drill that is locked to them, as that may lead them to upgrade. */
  async noteIfLocked(id: string, viewer: Viewer): Promise<void> {
    if (!viewer || opensProDrills(viewer) || isOwnDrillId(id)) return;
    const drill = (await this.index()).find(id) ?? (await this.find(id, viewer));
    if (drill && isLocked(viewer, drill.summary))
      await this.demand.lockedDrillHit(viewer.id, drill.uid);
  }

  /** What `open` gives. It leaves no trace. Only signed links and own drills depend on who asks. */
  async view(id: string, viewer: Watcher | null): Promise<DrillView> {
    // All that may be seen of a locked drill is in the index.
    const listed = opensProDrills(viewer) ? undefined : (await this.index()).find(id);
    if (listed && isLocked(viewer, listed.summary))
      return viewOf(await this.views.one(viewer, listed.summary));

    const { summary, coaching, pdf } = await this.get(id, viewer);
    const view = viewOf(await this.views.one(viewer, summary));
    const isManaged = drillAccess(viewer, summary) === 'manage';
    return { ...view, ...(!view.locked && coaching), ...(isManaged && { pdf }) };
  }

  /** With fresh links. A team's assistant names the practice in which they see the drill whole. */
  async playback(id: string, viewer: Viewer, planId?: string): Promise<Playback | null> {
    const { summary } = (await this.index()).find(id) ?? (await this.get(id, viewer));
    const watcher = viewer && (await this.videoLinks.inPlan(viewer, planId, summary.video));
    return (await this.views.one(watcher, summary)).playback ?? null;
  }

  async related(id: string, viewer: Viewer): Promise<DrillView[]> {
    const { uid, summary } = (await this.index()).find(id) ?? (await this.get(id, viewer));
    return this.present((await this.index()).related(uid, summary.categories, RELATED), viewer);
  }

  async present(drills: DrillSummary[], viewer: Watcher | null): Promise<DrillView[]> {
    return (await this.views.shownTo(viewer, drills)).map(viewOf);
  }

  /** The drill's public side, if the viewer may know that it exists. */
  async summaryOf(id: string, viewer: Viewer): Promise<DrillSummary | undefined> {
    const drill = (await this.index()).find(id) ?? (await this.find(id, viewer));
    return drill ? (await this.views.one(null, drill.summary)).summary : undefined;
  }

  /** The whole drill, locked parts included, if the viewer may know that it exists. */
  async find(id: string, viewer: Asker): Promise<FoundDrill | null> {
    const drill = await (isOwnDrillId(id) ? this.ownReader : this.reader).find(id);
    return drill && drillAccess(viewer, drill.summary, drill.coachId) !== 'none' ? drill : null;
  }

  async get(id: string, viewer: Asker): Promise<FoundDrill> {
    const drill = await this.find(id, viewer);
    if (!drill) throw drillNotFound();
    return drill;
  }

  /** Like `find`, but from memory if it was asked for lately. It is the same object until a drill changes. */
  async findCached(id: string, viewer: Viewer): Promise<Readonly<FoundDrill> | null> {
    if (isOwnDrillId(id)) return this.find(id, viewer);
    const kept = await this.wholeDrills();
    const drill = kept.get(id) ?? (await this.reader.find(id));
    if (!drill || drillAccess(viewer, drill.summary) === 'none') return null;
    kept.set(id, drill);
    return drill;
  }

  async getCached(id: string, viewer: Viewer): Promise<Readonly<FoundDrill>> {
    const drill = await this.findCached(id, viewer);
    if (!drill) throw drillNotFound();
    return drill;
  }

  uidsBySlug(): Promise<Map<string, number>> {
    return this.reader.uidsBySlug();
  }

  titlesOf(uids: number[]): Promise<Map<number, Titled>> {
    return this.reader.titlesOf(uids);
  }

  /** Keeps drills of either kind from being deleted until the transaction ends, and says which still exist. */
  hold(uids: number[]): Promise<Set<number>> {
    return this.reader.hold(uids);
  }

  addresses(limit: number): Promise<{ id: string; updatedAt: Date }[]> {
    return this.reader.addresses(limit);
  }

  publishedBetween(after: Date, until: Date, limit: number): Promise<PublishedDrill[]> {
    return this.reader.publishedBetween(after, until, limit);
  }

  private async page(
    index: DrillIndex,
    { cursor, limit = PAGE_SIZE, ...filter }: LibraryQuery,
    viewer: Watcher | null,
    own: DrillIndex | null,
  ): Promise<[Matches, hasOwnWords: boolean]> {
    const after = cursor ? fromCursor(cursor, filter.sort) : null;
    const { items, total, next, hasOwnWords, ...understood } = index.search(
      { ...filter, withUnpublished: seesDrafts(viewer) },
      after,
      limit,
      own,
    );
    const summaries = own
      ? await this.ownIndexes.summariesOf(items)
      : items.map(({ summary }) => summary);
    const shown = await this.views.shownTo(viewer, summaries);
    return [
      { items: shown, total, nextCursor: next && toCursor(next), ...understood },
      hasOwnWords,
    ];
  }
}
