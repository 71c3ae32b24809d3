import { Injectable } from '@nestjs/common';
import { type Playback, Playbacks, type Watcher } from '../../media';
import type { DrillSummary } from '../domain/drill-summary';
import { isLocked } from '../domain/policy';

/** A drill's summary, and what depends on the viewer. */
export interface Shown {
  summary: DrillSummary;
  locked: boolean;
  /** Only for an uploaded video. */
  playback?: Playback | null;
}

export function viewOf({ summary, ...rest }: Shown): DrillSummary & Omit<Shown, 'summary'> {
  return { ...summary, ...rest };
}

/** Adds to summaries whether they are locked, and what their uploaded videos give them. */
@Injectable()
export class DrillViews {
  /** So that a summary stays the same object from one search to the next. */
  private readonly withPosters = new WeakMap<DrillSummary, DrillSummary>();

  constructor(private readonly playbacks: Playbacks) {}

  async shownTo(viewer: Watcher | null, summaries: DrillSummary[]): Promise<Shown[]> {
    const videos = await this.playbacks.of(summaries, viewer);
    return summaries.map((summary, at) => {
      const locked = isLocked(viewer, summary);
      const video = videos[at];
      if (!video) return { summary, locked };
      return { summary: this.withPoster(summary, video.poster), locked, playback: video.playback };
    });
  }

  async one(viewer: Watcher | null, summary: DrillSummary): Promise<Shown> {
    const [shown] = await this.shownTo(viewer, [summary]);
    if (!shown) throw new Error('A drill went missing on its way to the viewer.');
    return shown;
  }

  private withPoster(summary: DrillSummary, poster: string | null): DrillSummary {
    if (summary.thumbnail || !poster) return summary;
    let copy = this.withPosters.get(summary);
    if (copy?.thumbnail !== poster)
      this.withPosters.set(summary, (copy = { ...summary, thumbnail: poster }));
    return copy;
  }
}
