import { candidateFor, mayFit } from '../planning/fit';
import { byPhase, type ByPhase } from '../planning/line-up';
import { appealOf, type Candidate, type Taste, tasteFor } from '../planning/preferences';
import { shortlist } from '../planning/shortlist';
import type { Squad } from '../planning/terms';
import type { Week } from './curriculum';
import type { SeasonDrill } from './history';

export type Topic = Pick<Week, 'category' | 'problem'>;

export function keyOf({ category, problem }: Topic): string {
  return problem ?? category;
}

export interface Appealing<T extends SeasonDrill> {
  candidate: Candidate<T>;
  appeal: number;
}

/**
 * The drills that a season chooses from. Ranking a large library is the costly part of planning, so it
 * is done once for each topic, and only when a practice on that topic needs a new drill.
 */
export class Shelves<T extends SeasonDrill> {
  private readonly shortlists = new Map<string, Appealing<T>[]>();
  private phases?: ByPhase<T>;
  private fitting?: Candidate<T>[];

  constructor(
    private readonly drills: readonly T[],
    private readonly banned: ReadonlySet<string>,
    private readonly squad: Squad,
    private readonly seed: string,
  ) {}

  tasteFor(topic: Topic): Taste {
    return { ...tasteFor({ ...this.squad, ...topic }), seed: this.seed };
  }

  shortlistFor(topic: Topic): Appealing<T>[] {
    const known = this.shortlists.get(keyOf(topic));
    if (known) return known;
    const taste = this.tasteFor(topic);
    const { 'warm-up': warmUps, ...others } = this.byPhase();
    const listed = [
      warmUps.filter((it) => it.preventsInjury),
      warmUps.filter((it) => !it.preventsInjury),
      ...Object.values(others),
    ]
      .flatMap((drills) => shortlist(drills, this.squad, taste))
      .map((candidate) => ({ candidate, appeal: appealOf(candidate.drill, taste) }));
    this.shortlists.set(keyOf(topic), listed);
    return listed;
  }

  all(): Candidate<T>[] {
    this.fitting ??= Object.values(this.byPhase())
      .flat()
      .flatMap((drill) => candidateFor(drill, this.squad) ?? []);
    return this.fitting;
  }

  private byPhase(): ByPhase<T> {
    this.phases ??= byPhase(this.drills, (drill) =>
      mayFit(drill, this.squad) && !this.banned.has(drill.id) ? drill.phase : null,
    );
    return this.phases;
  }
}
