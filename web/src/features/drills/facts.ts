import type { OddRole } from '@shared/drill-terms';
import type { PlannableDrill } from '@shared/planning/terms';

/** "8–12", "8+" or "up to 12". */
function span(min: number | null, max: number | null): string | null {
  if (min === null) return max === null ? null : `up to ${max}`;
  if (max === null) return `${min}+`;
  return min === max ? String(min) : `${min}–${max}`;
}

export function ages(drill: PlannableDrill): string | null {
  return span(drill.ageMin, drill.ageMax);
}

export function players(drill: PlannableDrill): string | null {
  return span(drill.playersMin, drill.playersMax);
}

export function duration({ minutes }: PlannableDrill): string | null {
  return minutes === null ? null : `${minutes} min`;
}

const ODD_ROLE_WORDS: Record<OddRole, string> = {
  neutral: 'The spare player helps whoever has the ball',
  server: 'The spare player serves the balls',
  rotating: 'The spare player rotates in',
  none: 'Works with any number',
};

export function oddNumbers({ oddRole }: PlannableDrill): string | null {
  return oddRole && ODD_ROLE_WORDS[oddRole];
}

/** The one line on a card that tells a coach whether the drill fits their group. */
export function factLine(drill: PlannableDrill): string {
  const [age, group] = [ages(drill), players(drill)];
  return [
    age && `Ages ${age}`,
    group && `${group} ${group === '1' ? 'player' : 'players'}`,
    duration(drill),
  ]
    .filter(Boolean)
    .join(' · ');
}
