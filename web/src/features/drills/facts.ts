import type { PlannableDrill } from '@shared/planning/terms';
import { ageSpan, span } from '@shared/format/span';

export function ages(drill: PlannableDrill): string | null {
  return ageSpan(drill.ageMin, drill.ageMax);
}

export function players(drill: PlannableDrill): string | null {
  return span(drill.playersMin, drill.playersMax);
}

export function duration({ minutes }: PlannableDrill): string | null {
  return minutes === null ? null : `${minutes} min`;
}

/** The one line on a card that tells a coach whether the drill fits their group. */
export function factLine(drill: PlannableDrill): string {
  const [age, group] = [ages(drill), players(drill)];
  const facts = [
    age && `Ages ${age}`,
    group && `${group} ${group === '1' ? 'player' : 'players'}`,
    duration(drill),
  ];
  // A line breaks between facts, and not inside one.
  return facts.flatMap((fact) => (fact ? fact.replaceAll(' ', '\u00a0') : [])).join('\u00a0· ');
}
