import type { Phase } from '../../../../shared/drills/terms';
import type { DrillSummary } from '../drill-summary';

export interface Facts {
  age?: number;
  players?: number;
  /** Players who may be split into several groups. */
  squad?: number;
  phase?: Phase;
  /** At most. */
  minutes?: number;
  free?: boolean;
}

/** A drill that doesn't state a fact doesn't have it. */
export function hasFacts(
  drill: DrillSummary,
  { age, players, squad, phase, minutes, free }: Facts,
): boolean {
  return (
    (age === undefined || isWithin(age, drill.ageMin, drill.ageMax)) &&
    (players === undefined || isWithin(players, drill.playersMin, drill.playersMax)) &&
    (squad === undefined || splitsInto(squad, drill)) &&
    (phase === undefined || drill.phase === phase) &&
    (minutes === undefined || (drill.minutes ?? Infinity) <= minutes) &&
    (!free || !drill.isPro)
  );
}

/** It misses by two years, two players or five minutes at most, or it doesn't say. */
export function nearlyHasFacts(
  drill: DrillSummary,
  { age, players, phase, minutes, free }: Facts,
): boolean {
  const isNear = (value: number | undefined, min: number | null, max: number | null): boolean =>
    value === undefined || (value >= (min ?? value) - 2 && value <= (max ?? value) + 2);
  return (
    isNear(age, drill.ageMin, drill.ageMax) &&
    isNear(players, drill.playersMin, drill.playersMax) &&
    (phase === undefined || (drill.phase ?? phase) === phase) &&
    (minutes === undefined || (drill.minutes ?? 0) <= minutes + 5) &&
    (!free || !drill.isPro)
  );
}

/** A range with both ends blank is unknown and matches nothing. One blank end is open. */
function isWithin(value: number, min: number | null, max: number | null): boolean {
  return (min !== null || max !== null) && value >= (min ?? value) && value <= (max ?? value);
}

function splitsInto(squad: number, { playersMin, playersMax }: DrillSummary): boolean {
  const groups = Math.ceil(squad / (playersMax ?? squad));
  return isWithin(Math.floor(squad / groups), playersMin, playersMax);
}
