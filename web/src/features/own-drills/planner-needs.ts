import { NO_HEADING_UP_TO } from '@shared/planning/terms';
import type { Schemas } from '@/api/client';

type Facts = Pick<
  Schemas['DrillInput'],
  | 'ageMin'
  | 'ageMax'
  | 'playersMin'
  | 'playersMax'
  | 'minutes'
  | 'phase'
  | 'involvesHeading'
  | 'categories'
  | 'area'
  | 'equipment'
>;

const isBlank = (value: unknown): boolean => value === null || value === undefined;

/** The facts without which the planner never suggests a drill. */
export function lackingFacts(drill: Facts): string[] {
  const needed = {
    'youngest age': drill.ageMin,
    'oldest age': drill.ageMax,
    'fewest players': drill.playersMin,
    'most players': drill.playersMax,
    minutes: drill.minutes,
    phase: drill.phase,
  };
  return Object.entries(needed).flatMap(([name, value]) => (isBlank(value) ? name : []));
}

/** The blanks that keep a drill out of some practices only. */
export function narrowingBlanks(drill: Facts): string[] {
  return [
    isBlank(drill.involvesHeading) &&
      (drill.ageMin ?? 0) <= NO_HEADING_UP_TO &&
      `Say whether it involves heading, or it is skipped for ages ${NO_HEADING_UP_TO} and under.`,
    !drill.categories?.length && 'Choose a category, so that it counts for a practice’s topic.',
    !drill.area && 'Give its area, or it is skipped for a team with limited space.',
    Object.keys(drill.equipment ?? {}).length === 0 &&
      'List its equipment, or it is skipped for a team that lists its own.',
  ].filter((line) => line !== false);
}

export function inWords(names: string[]): string {
  return new Intl.ListFormat('en').format(names);
}
