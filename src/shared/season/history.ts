// What a team has done with each drill so far, and so how the drill would come back.
import type { PlannableDrill } from '../planning/terms';
import type { Rating } from './ratings';

/** How many progressions and regressions a drill has is public. Their words are not. */
export interface SeasonDrill extends PlannableDrill {
  contents: { progressions: number; regressions: number };
}

/** No drill but a game is in more than `MOST_USES` of any `WINDOW` practices in a row. */
export const WINDOW = 20;
export const MOST_USES = 4;

const NEW_DRILLS_A_PRACTICE = 3;

interface Comeback {
  /** How often the team has done it since it last had a rest of a whole window. */
  times: number;
  /** 0 as written, n the nth progression, -n the nth regression. */
  variation: number;
  /** It has no step left to take. */
  isSpent: boolean;
  /** What was said about it the last time. */
  rating: Rating | null;
}

interface Trail {
  /** The practices that it was in, by their place in the season. */
  uses: number[];
  times: number;
  variation: number;
  rating: Rating | null;
}

const NEW: Comeback = { times: 0, variation: 0, isSpent: false, rating: null };

export class History {
  private readonly trails = new Map<string, Trail>();

  /** Call it in the order of the practices. */
  add(drillId: string, at: number, variation: number, rating: Rating | null = null): void {
    const times = (this.runOf(drillId, at)?.times ?? 0) + 1;
    const uses = [...(this.trails.get(drillId)?.uses ?? []).slice(-MOST_USES * 2), at];
    this.trails.set(drillId, { uses, times, variation, rating });
  }

  /** In the window that ends at this practice. */
  usesBefore(drillId: string, at: number): number {
    return this.trails.get(drillId)?.uses.filter((it) => at - it < WINDOW).length ?? 0;
  }

  /** Whether the season has enough different drills so far to afford a repeat that it could avoid. */
  isVaried(at: number): boolean {
    return this.trails.size >= NEW_DRILLS_A_PRACTICE * Math.min(at, WINDOW);
  }

  /** How many practices ago. */
  restOf(drillId: string, at: number): number {
    return at - (this.trails.get(drillId)?.uses.at(-1) ?? -Infinity);
  }

  comebackOf({ id, contents }: SeasonDrill, at: number): Comeback {
    const run = this.runOf(id, at);
    if (!run) return NEW;
    const { times, rating } = run;
    const step = rating === 'too-hard' ? -1 : rating === 'too-easy' ? 2 : 1;
    const variation = Math.max(
      -contents.regressions,
      Math.min(contents.progressions, run.variation + step),
    );
    if (variation !== run.variation) return { times, rating, variation, isSpent: false };
    // If it has to come back all the same, it starts again, unless that goes against its rating.
    return { times, rating, variation: step === 1 ? 0 : variation, isSpent: true };
  }

  /** After a long rest a drill is as good as new, unless a rating is still to be acted on. */
  private runOf(drillId: string, at: number): Trail | undefined {
    const trail = this.trails.get(drillId);
    return trail?.rating || this.restOf(drillId, at) < WINDOW ? trail : undefined;
  }
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const LAST_TIME: Partial<Record<Rating, string>> = {
  worked: ' It worked last time.',
  'too-easy': ' It was too easy last time.',
  'too-hard': ' It was too hard last time.',
};

/** Such as "Back for a second time, with its first progression." Null the first time. */
export function describeComeback({ times, variation, rating }: Comeback): string | null {
  if (times === 0) return null;
  const back = ORDINALS[times] ? `for a ${ORDINALS[times]} time` : 'once more';
  const nth = ORDINALS[Math.abs(variation) - 1] ?? 'next';
  const how =
    variation === 0
      ? 'as first written'
      : `with its ${nth} ${variation > 0 ? 'progression' : 'regression'}`;
  return `Back ${back}, ${how}.${(rating && LAST_TIME[rating]) ?? ''}`;
}
