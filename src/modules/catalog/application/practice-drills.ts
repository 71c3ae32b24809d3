import { Injectable } from '@nestjs/common';
import type { Viewer } from '../../../kernel/viewer';
import type { SeasonDrill } from '../../../shared/season/history';
import type { Watcher } from '../../media';
import { opensProDrills } from '../domain/policy';
import { PracticeDrillReader } from '../domain/practice-drills';
import { type DrillView, Library } from './library';
import { cachedByRevision } from './revision-cache';

interface Candidates {
  drills: readonly SeasonDrill[];
  /** Whether Pro drills are among them. */
  withPro: boolean;
  /** The Pro drills that are not among them. */
  locked: readonly SeasonDrill[];
}

/** Published drills, many at a time, for planning a practice and taking it to the field. */
@Injectable()
export class PracticeDrills {
  private readonly facts: () => Promise<Record<'all' | 'free' | 'pro', SeasonDrill[]>>;

  constructor(
    private readonly reader: PracticeDrillReader,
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

  /** The planning facts of every drill that the viewer may open. */
  openTo(viewer: Viewer): Promise<Candidates> {
    return this.withOrWithoutPro(opensProDrills(viewer));
  }

  async withOrWithoutPro(withPro: boolean): Promise<Candidates> {
    const { all, free, pro } = await this.facts();
    return { drills: withPro ? all : free, withPro, locked: withPro ? [] : pro };
  }

  /** Takes current and former ids, and answers under the id that was given. */
  uidsOf(ids: string[]): Promise<Map<string, number>> {
    return this.reader.uidsOf(ids);
  }

  /** Each drill is whole, unless it is locked to the viewer. */
  async byUids(uids: number[], viewer: Watcher | null): Promise<Map<number, DrillView>> {
    const found = await this.reader.byUids(uids);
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
    const uids = await this.uidsOf(ids);
    const drills = await this.byUids([...uids.values()], viewer);
    return ids.flatMap((id) => drills.get(uids.get(id) ?? -1) ?? []);
  }
}
