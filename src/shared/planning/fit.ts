import { groupCount } from './groups';
import { hasKnownKit, organize } from './organization';
import type { Candidate } from './preferences';
import { NO_HEADING_UP_TO, PLAN_LIMITS, type PlannableDrill, type Squad } from './terms';

/** Why a drill doesn't suit a squad, in the order in which it is checked. */
export const MISFITS = ['facts', 'age', 'heading', 'players', 'equipment', 'space'] as const;
export type Misfit = (typeof MISFITS)[number];

/** The first condition that a drill fails, or null if it fits. A drill with missing facts fails. */
export function misfitOf(drill: PlannableDrill, squad: Squad): Misfit | null {
  const misfit = misfitByFacts(drill, squad);
  return misfit ?? (squad.equipment || squad.space ? organize(drill, squad).obstacle : null);
}

/** A quick test that leaves out kit and space. */
export function mayFit(drill: PlannableDrill, squad: Squad): boolean {
  return misfitByFacts(drill, squad) === null;
}

/** The drill with its organization, or null if it doesn't fit. */
export function candidateFor<T extends PlannableDrill>(
  drill: T,
  squad: Squad,
): Candidate<T> | null {
  const organization = mayFit(drill, squad) && organize(drill, squad);
  return organization && !organization.obstacle ? { drill, organization } : null;
}

function misfitByFacts(drill: PlannableDrill, { age, players }: Squad): Misfit | null {
  const { ageMin, ageMax, playersMin, playersMax } = drill;
  if (ageMin === null || ageMax === null || playersMin === null || playersMax === null)
    return 'facts';
  if (drill.minutes === null || drill.phase === null) return 'facts';
  if (!isForAge(drill, age)) return 'age';
  if (age <= NO_HEADING_UP_TO && drill.involvesHeading !== false) return 'heading';
  return groupCount(players, playersMin, playersMax) === null ? 'players' : null;
}

export function isForAge({ ageMin, ageMax }: PlannableDrill, age: number): boolean {
  return ageMin !== null && ageMax !== null && ageMin <= age && age <= ageMax;
}

export function fits(drill: PlannableDrill, squad: Squad): boolean {
  return misfitOf(drill, squad) === null;
}

/** A sentence on why a drill doesn't suit a squad, or null if it does. */
export function describeMisfit(drill: PlannableDrill, squad: Squad): string | null {
  // The warning about heading is given first, whatever else is wrong.
  const isUnsafe = drill.involvesHeading === true && squad.age <= NO_HEADING_UP_TO;
  switch (isUnsafe ? 'heading' : misfitOf(drill, squad)) {
    case null:
      return null;
    case 'facts':
      return "Its ages, group size, length or phase aren't given, so check that it suits your team.";
    case 'age':
      return `It is for ages ${drill.ageMin} ${drill.ageMax === PLAN_LIMITS.age.max ? 'and up' : `to ${drill.ageMax}`}.`;
    case 'heading':
      return `It ${drill.involvesHeading ? 'involves' : 'may involve'} heading, which is not for ages ${NO_HEADING_UP_TO} and under.`;
    case 'players':
      return `${squad.players} players don't make groups of ${drill.playersMin} to ${drill.playersMax}.`;
    case 'equipment':
      return hasKnownKit(drill)
        ? 'It needs more kit than you have.'
        : "Its kit isn't given, so check that you have what it needs.";
    case 'space':
      return drill.area
        ? 'It needs more room than you have.'
        : "Its area isn't given, so check that you have room for it.";
  }
}
