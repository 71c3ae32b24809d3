import type { Phase } from '../drills/terms';
import { fits, isForAge } from './fit';
import { organize } from './organization';
import { best, scoreOf, tasteFor } from './preferences';
import { shortlist } from './shortlist';
import { PLAN_LIMITS, type PlannableDrill, type Wish } from './terms';

interface Vacancy {
  /** The drill that is being replaced, if it is known. */
  drill: PlannableDrill | null;
  /** With null, a drill of any phase will do. */
  phase: Phase | null;
  /** The ids of the drills that are in the practice already. */
  taken: ReadonlySet<string>;
}

/** The drills that could replace a block's, best first. They have its phase and fit the squad. */
export function swapsFor<T extends PlannableDrill>(
  drills: readonly T[],
  { drill: going, phase, taken }: Vacancy,
  wish: Wish,
  count: number,
): T[] {
  const taste = tasteFor(wish, going?.categories[0]);
  const neighbour = going ? { drill: going, organization: organize(going, wish) } : undefined;
  const open = drills.filter((it) => (phase === null || it.phase === phase) && !taken.has(it.id));
  return best(shortlist(open, wish, taste), count, (it) => scoreOf(it, neighbour, taste)).map(
    ({ drill }) => drill,
  );
}

/** A plan that is kept offline has spare drills for up to this many extra players. */
const EXTRA_PLAYERS = 12;

/**
 * The spare drills to keep offline with a plan. There are two for each block, and enough to replace
 * every drill that would stop fitting if more or fewer players came. `emptied` has the phase of
 * each block whose drill was deleted, since those always need a replacement.
 */
export function reservesFor<T extends PlannableDrill>(
  drills: readonly T[],
  planned: PlannableDrill[],
  squad: Wish,
  emptied: (Phase | null)[] = [],
): T[] {
  const taken = new Set(planned.map(({ id }) => id));
  const vacancies: Vacancy[] = [
    ...planned.map((drill) => ({ drill, phase: drill.phase, taken })),
    ...emptied.map((phase) => ({ drill: null, phase, taken })),
  ];
  const ofAge = drills.filter((drill) => isForAge(drill, squad.age));
  const reserves = new Set<T>();
  const cover = (vacancy: Vacancy, players: number, count: number): void => {
    const present = { ...squad, players };
    if (swapsFor([...reserves], vacancy, present, count).length === count) return;
    for (const swap of swapsFor(ofAge, vacancy, present, count)) reserves.add(swap);
  };
  const alike = (vacancy: Vacancy): number =>
    vacancies.filter(({ phase }) => phase === vacancy.phase).length;

  for (const vacancy of vacancies) cover(vacancy, squad.players, alike(vacancy) + 1);
  const { min, max } = PLAN_LIMITS.players;
  for (let players = min; players <= Math.min(max, squad.players + EXTRA_PLAYERS); players += 1) {
    for (const vacancy of vacancies)
      if (!vacancy.drill || !fits(vacancy.drill, { ...squad, players }))
        cover(vacancy, players, alike(vacancy));
  }
  return [...reserves];
}
