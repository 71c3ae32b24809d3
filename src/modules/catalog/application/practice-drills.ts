import { Injectable } from '@nestjs/common';
import type { Viewer } from '../../../kernel/viewer';
import { isOwnDrillId } from '../../../shared/drills/own';
import type { SeasonDrill } from '../../../shared/season/history';
import type { Watcher } from '../../media';
import type { FoundDrill } from '../domain/drill-reader';
import type { DrillSummary } from '../domain/drill-summary';
import type { Titled } from '../domain/duplicate-titles';
import { asAnothers, OwnDrillReader } from '../domain/own-drill';
import { isLocked, opensProDrills } from '../domain/policy';
import { PracticeDrillReader } from '../domain/practice-drills';
import { type DrillView, Library } from './library';
import { OwnIndexes } from './own-indexes';
import { cachedByRevision } from './revision-cache';

interface Candidates {
  drills: readonly SeasonDrill[];
  /** Whether Pro drills are among them. */
  withPro: boolean;
  /** The Pro drills that are not among them. */
  locked: readonly SeasonDrill[];
}

/**
 * Published and own drills, many at a time, for planning a practice and taking it to the field. What
 * takes uids gives anybody's own drills, so they must come from a plan or list that the viewer may read.
 */
@Injectable()
export class PracticeDrills {
  private readonly facts: () => Promise<Record<'all' | 'free' | 'pro', SeasonDrill[]>>;

  constructor(
    private readonly reader: PracticeDrillReader,
    private readonly ownReader: OwnDrillReader,
    private readonly ownIndexes: OwnIndexes,
    private readonly library: Library,
  ) {
    this.facts = cachedByRevision(library, async () => {
      const all = (await library.index()).published.map(({ summary }) => summary);
      return {
        all,
        free: all.filter(({ isPro }) => !isPro),
        pro: all.filter(({ isPro }) => isPro),
      };
    });
  }

  /** The planning facts of every drill of the library that the viewer may open. */
  openTo(viewer: Viewer): Promise<Candidates> {
    return this.withOrWithoutPro(opensProDrills(viewer));
  }

  async withOrWithoutPro(withPro: boolean): Promise<Candidates> {
    const { all, free, pro } = await this.facts();
    return { drills: withPro ? all : free, withPro, locked: withPro ? [] : pro };
  }

  /** The planning facts of a coach's own drills, those that take Pro included. */
  async ownOf(coachId: string): Promise<DrillSummary[]> {
    const own = await this.ownIndexes.of(coachId, await this.library.index());
    return own?.all.map(({ summary }) => summary) ?? [];
  }

  /** Those of the viewer's own drills that are not locked to them. */
  async ownOpenTo(viewer: Viewer): Promise<DrillSummary[]> {
    const own = viewer ? await this.ownOf(viewer.id) : [];
    return own.filter((drill) => !isLocked(viewer, drill));
  }

  /** Takes current and former ids, and answers under the id that was given. Own drills are of these coaches. */
  async uidsOf(ids: string[], coachIds: string[] = []): Promise<Map<string, number>> {
    const uids = await this.reader.uidsOf(ids);
    if (!ids.some(isOwnDrillId)) return uids;
    return new Map([...uids, ...(await this.ownReader.uidsOf(ids, coachIds))]);
  }

  /** Whose own drills these are, also if they are deleted and may yet be restored. */
  coachesOf(uids: number[]): Promise<Map<number, string>> {
    return this.ownReader.coachesOf(uids);
  }

  async titlesOf(uids: number[]): Promise<Map<number, Titled>> {
    const titles = await this.library.titlesOf(uids);
    const others = uids.filter((uid) => !titles.has(uid));
    if (others.length === 0) return titles;
    return new Map([...titles, ...(await this.ownReader.titlesOf(others))]);
  }

  /** An own drill's is as its coach sees it. */
  async summariesOf(uids: number[]): Promise<Map<number, DrillSummary>> {
    const summaries = await this.reader.summaries(uids);
    const others = uids.filter((uid) => !summaries.has(uid));
    if (others.length === 0) return summaries;
    return new Map([...summaries, ...(await this.ownReader.summaries(others))]);
  }

  /** Whole drills, with their locked parts. */
  async found(uids: number[], readerId?: string): Promise<FoundDrill[]> {
    const published = await this.reader.byUids(uids);
    const known = new Set(published.map(({ uid }) => uid));
    const others = uids.filter((uid) => !known.has(uid));
    const own = others.length > 0 ? await this.ownReader.byUids(others) : [];
    return [
      ...published,
      ...own.map((drill) =>
        drill.coachId === readerId
          ? drill
          : { ...drill, summary: asAnothers(drill.summary, drill.isSourceOwn) },
      ),
    ];
  }

  /** Each drill is whole, unless it is locked to the viewer. */
  async byUids(uids: number[], viewer: Watcher | null): Promise<Map<number, DrillView>> {
    const found = await this.found(uids, viewer?.id);
    const views = await this.library.present(
      found.map(({ summary }) => summary),
      viewer,
    );
    return new Map(
      found.flatMap(({ uid, coaching }, at) => {
        const view = views[at];
        return view ? [[uid, view.locked ? view : { ...view, ...coaching }] as const] : [];
      }),
    );
  }

  /** Like `byUids`, in the order given and without those that are gone. */
  async byIds(ids: string[], viewer: Viewer): Promise<DrillView[]> {
    const uids = await this.uidsOf(ids, viewer ? [viewer.id] : []);
    const drills = await this.byUids([...uids.values()], viewer);
    return ids.flatMap((id) => drills.get(uids.get(id) ?? -1) ?? []);
  }
}
