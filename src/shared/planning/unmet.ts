import type { Area } from '../drills/area';
import type { Phase } from '../drills/terms';
import { candidateFor, isForAge, type Misfit, misfitOf } from './fit';
import { describeKit, itemsOf, kitForAll } from './kit';
import { byPhase, longestLineUp, longestPractice } from './line-up';
import { hasKnownKit, organize } from './organization';
import { best } from './preferences';
import { problemsAt } from './problems';
import { nameOfSpace, SPACES } from './space';
import {
  type Kit,
  NO_HEADING_UP_TO,
  PLAN_LIMITS,
  type PlannableDrill,
  type PracticeRequest,
} from './terms';

/** What can stand in the way of a practice, in the order in which it is looked at. */
export const CONDITIONS = ['library', 'age', 'players', 'equipment', 'space', 'minutes'] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Unmet {
  condition: Condition;
  /** The part of a practice that has no drill, such as "warm-up". Null when time is the obstacle. */
  lacking: string | null;
  message: string;
  /** The closest request that does get a practice, if there is one, and how it differs. */
  nearest: { request: PracticeRequest; description: string } | null;
}

type Drills = readonly PlannableDrill[];

const NEEDED = { 'warm-up': 'warm-up', practice: 'practice activity', game: 'game' } as const;
const NEEDED_PHASES = Object.keys(NEEDED) as (keyof typeof NEEDED)[];
const STAGE_OF: Record<Misfit, number> = {
  facts: 0,
  age: 1,
  heading: 1,
  players: 2,
  equipment: 3,
  space: 4,
};
const ALL_FIT = CONDITIONS.indexOf('minutes');

/** Explains a request that `suggestPractice` could not meet. */
export function explainUnmet(drills: Drills, request: PracticeRequest): Unmet {
  const { stage, phase } = obstacle(drills, request);
  const condition = CONDITIONS[stage] ?? 'minutes';
  const { age, players, minutes } = request;
  const what = NEEDED[phase];
  const message = {
    library: `No ${what} that you can open has its ages, group size and length filled in.`,
    age: `No ${what} that you can open suits age ${age}.`,
    players: `No ${what} for age ${age} works with ${players} players.`,
    equipment: `No ${what} for ${players} players aged ${age} can be set up with your kit.`,
    space: `No ${what} for ${players} players aged ${age} fits your space.`,
    minutes: `The drills that suit ${players} players aged ${age} can't fill ${minutes} minutes.`,
  }[condition];
  const nearest = nearestTo(drills, request);
  return {
    condition,
    lacking: condition === 'minutes' ? null : what,
    message,
    nearest: nearest && { request: nearest, description: difference(request, nearest) },
  };
}

/** The earliest condition that leaves a needed phase without any drill. */
function obstacle(
  drills: Drills,
  request: PracticeRequest,
): { stage: number; phase: keyof typeof NEEDED } {
  const furthest = new Map<Phase | null, number>();
  for (const drill of drills) {
    const soFar = furthest.get(drill.phase) ?? 0;
    if (soFar === ALL_FIT) continue;
    const misfit = misfitOf(drill, request);
    furthest.set(drill.phase, Math.max(soFar, misfit ? STAGE_OF[misfit] : ALL_FIT));
  }
  return NEEDED_PHASES.map((phase) => ({ phase, stage: furthest.get(phase) ?? 0 })).reduce(
    (worst, it) => (it.stage < worst.stage ? it : worst),
  );
}

/**
 * Finds the closest request that works, by changing age, players, kit, space and minutes in that order.
 */
function nearestTo(drills: Drills, asked: PracticeRequest): PracticeRequest | null {
  const gets = (request: PracticeRequest, past: Condition): boolean =>
    obstacle(drills, request).stage > CONDITIONS.indexOf(past);
  // Kit and space are costly to check, and have no bearing on the conditions before them.
  const bare = { ...asked, equipment: null, space: null };
  if (!gets(bare, 'library')) return null;

  // Never suggest an older age to a young team if that could bring heading into its practice.
  const isSafe = (age: number): boolean =>
    asked.age > NO_HEADING_UP_TO ||
    age <= NO_HEADING_UP_TO ||
    drills.every((it) => it.involvesHeading === false || !isForAge(it, age));
  const [youngest, oldest] = agesSpanned(drills);
  const age = outwardFrom(asked.age, PLAN_LIMITS.age).find(
    (it) => it >= youngest && it <= oldest && gets({ ...bare, age: it }, 'age') && isSafe(it),
  );
  if (age === undefined) return null;
  const ofAge = drills.filter((drill) => isForAge(drill, age));

  const players = outwardFrom(asked.players, PLAN_LIMITS.players).find(
    (it) =>
      obstacle(ofAge, { age, players: it, minutes: asked.minutes }).stage >
      CONDITIONS.indexOf('players'),
  );
  if (players === undefined) return null;

  let request = { ...asked, age, players };
  if (asked.problem && !problemsAt(age).some(({ id }) => id === asked.problem))
    request.problem = null;
  if (asked.equipment && !gets(request, 'equipment'))
    request = { ...request, equipment: enoughKit(ofAge, request) };
  if (asked.space && !gets(request, 'space'))
    request = { ...request, space: enoughRoom(ofAge, request) };

  const fitting = ofAge.flatMap((drill) => candidateFor(drill, request) ?? []);
  const most = longestPractice(longestLineUp(fitting, request.minutes));
  return { ...request, minutes: most < request.minutes ? most - (most % 5) : request.minutes };
}

/** The ages that any drill suits. Trying an age outside them would scan the library for nothing. */
function agesSpanned(drills: Drills): [youngest: number, oldest: number] {
  return [
    drills.reduce((least, { ageMin }) => Math.min(least, ageMin ?? least), Infinity),
    drills.reduce((most, { ageMax }) => Math.max(most, ageMax ?? most), 0),
  ];
}

function outwardFrom(value: number, { min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, at) => min + at).sort(
    (a, b) => Math.abs(a - value) - Math.abs(b - value),
  );
}

/** The coach's kit plus what the least demanding drills need. Null if their kit is unknown. */
function enoughKit(drills: Drills, request: PracticeRequest): Kit | null {
  const atHand = request.equipment ?? {};
  const { age, players } = request;
  const known = drills
    .filter((drill) => hasKnownKit(drill) && misfitOf(drill, { age, players }) === null)
    .map((drill) => ({ drill, ...organize(drill, { age, players, equipment: atHand }) }));
  const choice = byPhase(known, ({ drill }) => drill.phase);
  if (NEEDED_PHASES.some((phase) => choice[phase].length === 0)) return null;
  const modest = NEEDED_PHASES.flatMap((phase) =>
    best(
      choice[phase],
      phase === 'practice' ? Math.ceil(request.minutes / 45) : 1,
      ({ missing }) => -missing,
    ),
  );
  return kitForAll([atHand, ...modest.map(({ equipment }) => equipment)]);
}

/** The smallest usual space that will do. Null if none does. */
function enoughRoom(drills: Drills, request: PracticeRequest): Area | null {
  const spaces = SPACES.map(({ length, width }) => ({ length, width }));
  return spaces.find((space) => obstacle(drills, { ...request, space }).stage === ALL_FIT) ?? null;
}

function difference(asked: PracticeRequest, nearest: PracticeRequest): string {
  const had = itemsOf(asked.equipment ?? {});
  const more = [...itemsOf(nearest.equipment ?? {})].filter(
    ([item, count]) => count > (had.get(item) ?? 0),
  );
  const changes = [
    nearest.age !== asked.age && `age ${nearest.age}`,
    nearest.players !== asked.players && `${nearest.players} players`,
    nearest.minutes !== asked.minutes && `${nearest.minutes} minutes`,
    more.length > 0 && describeKit(Object.fromEntries(more)),
    asked.equipment && !nearest.equipment && 'no limit on kit',
    nearest.space && nearest.space !== asked.space && nameOfSpace(nearest.space)?.toLowerCase(),
    asked.space && !nearest.space && 'no limit on space',
  ];
  return changes.filter(Boolean).join(', ');
}
