import { haveSameArea, likenessToAMatch, sharedCategory, type Taste } from './preferences';
import type { PlannableDrill } from './terms';

/** One line on why a drill has its place in a practice. It claims only what is so. */
export function reasonFor(
  drill: PlannableDrill,
  before: PlannableDrill | undefined,
  taste: Taste,
): string {
  const isFresh = taste.recent.size > 0 && !taste.recent.has(drill.id);
  const extras = [
    before && haveSameArea(drill, before) && 'on the same area as the block before',
    isFresh && 'not in your last plans',
  ];
  return `${[purposeOf(drill, before, taste), ...extras].filter(Boolean).join(', ')}.`;
}

function purposeOf(
  drill: PlannableDrill,
  before: PlannableDrill | undefined,
  { topic, isTopicAsked }: Taste,
): string {
  const isOnTopic = topic !== null && drill.categories.includes(topic);
  const carriedOn = before && sharedCategory(drill, before);
  const category = isOnTopic ? topic : (carriedOn ?? drill.categories[0]);
  const subject = category && (isOnTopic && isTopicAsked ? `your topic, ${category}` : category);

  switch (drill.phase) {
    case 'warm-up':
      return subject ? `Gets everyone moving, with a focus on ${subject}` : 'Gets everyone moving';
    case 'game':
      return subject && (isOnTopic || carriedOn)
        ? `Takes the work on ${subject === category ? subject : `${subject},`} into a game`
        : 'A game that suits this age and number, so that everyone plays';
    case 'cool-down':
      return 'Winds down a long practice';
    default:
      if (!subject) return 'Suits this age and number';
      if (before?.phase !== 'practice') return `Starts the work on ${subject}`;
      if (!category || !before.categories.includes(category)) return `Moves on to ${subject}`;
      return likenessToAMatch(drill) > likenessToAMatch(before)
        ? `A step closer to a match in ${subject}`
        : `More practice in ${subject}`;
  }
}
