import { type Category, findCategory } from '../drills/categories';
import type { Problem } from './problems';
import type { PlannableDrill } from './terms';

/** Where a practice turns when its topic has too few drills. The nearest comes first. */
const RELATED: Record<Category, Category[]> = {
  '1v1': ['Dribbling', 'Defending', 'Ball mastery'],
  'Attacking in the final third': ['Shooting', 'Crossing', 'Striker', 'Timing of the run'],
  'Ball mastery': ['Dribbling', 'First touch', '1v1'],
  'Build up in the defensive third': ['Build up in the middle third', 'Possession', 'Passing'],
  'Build up in the middle third': ['Breaking lines', 'Possession', 'Center Mid', 'Passing'],
  'Breaking lines': ['Build up in the middle third', 'Third man run', 'Possession', 'Passing'],
  'Center Back': [
    'Defending in the defensive third',
    'Build up in the defensive third',
    'Defending',
  ],
  'Center Mid': ['Build up in the middle third', 'Perception & Awareness', 'Possession', 'Passing'],
  Counterattack: [
    'Transition from defending to attacking',
    'Attacking in the final third',
    'Dribbling',
  ],
  Crossing: ['Winger', 'Attacking in the final third', 'Switching the point of attack', 'Shooting'],
  'Defending in the attacking third': [
    'Pressing',
    'Transition from attacking to defending',
    'Defending',
  ],
  'Defending in the defensive third': ['Center Back', 'Defending', 'Defending in the middle third'],
  'Defending in the middle third': ['Pressing', 'Defending', 'Rest Defense'],
  Defending: [
    'Pressing',
    '1v1',
    'Defending in the defensive third',
    'Defending in the middle third',
  ],
  Dribbling: ['Ball mastery', '1v1'],
  'First touch': ['Ball mastery', 'Passing', 'Rondos'],
  'Fitness & Endurance': ['Relay', 'Pressing', '1v1'],
  Fun: ['Relay', 'Shooting', '1v1'],
  Goalkeeping: ['Shooting', 'Build up in the defensive third'],
  'Outside Back': ['Winger', 'Crossing', 'Build up in the defensive third', 'Defending'],
  Passing: ['Weight of the pass', 'Possession', 'Rondos', 'First touch'],
  'Perception & Awareness': ['First touch', 'Possession', 'Rondos', 'Passing'],
  Possession: ['Rondos', 'Build up in the middle third', 'Passing'],
  Pressing: [
    'Defending in the attacking third',
    'Transition from attacking to defending',
    'Defending',
  ],
  Relay: ['Fitness & Endurance', 'Fun', 'Dribbling'],
  'Rest Defense': ['Transition from attacking to defending', 'Center Back', 'Defending'],
  Rondos: ['Possession', 'Passing', 'First touch'],
  'Set pieces': ['Crossing', 'Attacking in the final third', 'Shooting'],
  Shooting: ['Attacking in the final third', 'Striker', 'Crossing'],
  Striker: ['Shooting', 'Attacking in the final third', 'Timing of the run'],
  'Switching the point of attack': ['Possession', 'Winger', 'Passing'],
  'Third man run': ['Timing of the run', 'Breaking lines', 'Passing'],
  'Timing of the run': ['Third man run', 'Weight of the pass', 'Breaking lines', 'Passing'],
  'Transition from attacking to defending': ['Pressing', 'Rest Defense', 'Defending'],
  'Transition from defending to attacking': ['Counterattack', 'Pressing', 'Breaking lines'],
  'Weight of the pass': ['Passing', 'Timing of the run', 'First touch'],
  Winger: ['Crossing', '1v1', 'Dribbling'],
};

/** The topics to fall back on. A problem names its own. */
export function relatedTo(topic: string | null, problem: Problem | null): readonly string[] {
  if (problem) return problem.categories;
  const category = findCategory(topic ?? '');
  return category ? RELATED[category] : [];
}

/** With a problem, a drill is on topic if it has the problem's tag. Otherwise it needs the category. */
export function isOnTopic(
  drill: PlannableDrill,
  topic: string | null,
  problem: Problem | null,
): boolean {
  if (problem) return drill.tags?.some((tag) => tag.toLowerCase() === problem.tag) ?? false;
  return topic !== null && drill.categories.includes(topic);
}

/** The nearest related topic that a drill teaches. */
export function relatedTopicOf(
  drill: PlannableDrill,
  topic: string | null,
  problem: Problem | null,
): string | null {
  return relatedTo(topic, problem).find((it) => drill.categories.includes(it)) ?? null;
}

/** Tells the coach that a practice is not all on their topic. Null if it is, cool-down aside. */
export function describeFallback(
  drills: readonly PlannableDrill[],
  topic: string | null,
  problem: Problem | null,
): string | null {
  if (topic === null && !problem) return null;
  const others = drills.filter((it) => !isOnTopic(it, topic, problem));
  if (others.every(({ phase }) => phase === 'cool-down')) return null;

  const subject = problem ? 'this problem' : topic;
  const count = drills.length - others.length;
  const share =
    count === 0
      ? `No block is on ${subject}.`
      : `${count} of the ${drills.length} blocks ${count === 1 ? 'is' : 'are'} on ${subject}.`;
  const related = [...new Set(others.flatMap((it) => relatedTopicOf(it, topic, problem) ?? []))];
  if (related.length === 0) return share;
  const topics = new Intl.ListFormat('en').format(related);
  // A problem's first fallback is its own topic, which can't be called a related one.
  if (problem) return `${share} The practice falls back on general work on ${topics}.`;
  const kind = related.length === 1 ? 'a related topic' : 'related topics';
  return `${share} The practice falls back on ${kind}: ${topics}.`;
}
