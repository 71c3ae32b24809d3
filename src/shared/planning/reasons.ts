import { type Candidate, likenessToAMatch, type Taste } from './preferences';
import { isSameArea } from './space';
import type { PlannableDrill } from './terms';
import { isOnTopic, relatedTopicOf } from './topics';

/** One line that tells the coach why a drill was chosen. It gives only reasons that are true. */
export function reasonFor(
  { drill, organization }: Candidate,
  before: Candidate | undefined,
  taste: Taste,
): string {
  const isFresh = taste.recent.size > 0 && !taste.recent.has(drill.id);
  const extras = [
    before &&
      isSameArea(organization.area, before.organization.area) &&
      'on the same area as the block before',
    isFresh && 'not in your last plans',
  ];
  return `${[purposeOf(drill, before?.drill, taste), ...extras].filter(Boolean).join(', ')}.`;
}

function purposeOf(
  drill: PlannableDrill,
  before: PlannableDrill | undefined,
  { topic, isTopicAsked, problem }: Taste,
): string {
  const isAsked = isTopicAsked && isOnTopic(drill, topic, problem);
  const related = isTopicAsked && !isAsked ? relatedTopicOf(drill, topic, problem) : null;
  const skills = drill.categories.filter((it) => !WAYS_OF_PLAYING.includes(it));
  const theme = !isTopicAsked && topic !== null && skills.includes(topic) ? topic : null;
  const carriedOn = skills.find((it) => before?.categories.includes(it));
  const category = related ?? theme ?? carriedOn ?? skills[0];
  const named =
    category &&
    `${inASentence(category)}${related && related !== topic ? ' (a related topic)' : ''}`;
  const subject = isAsked ? `your ${problem ? 'aim' : 'topic'}` : named;
  const followsOn = isAsked
    ? !!before && isOnTopic(before, topic, problem)
    : !!category && !!before?.categories.includes(category);

  switch (drill.phase) {
    case 'warm-up': {
      const start = drill.preventsInjury
        ? 'Warms up in a way that guards against injury'
        : 'Gets everyone moving';
      return subject ? `${start}, with a focus on ${subject}` : start;
    }
    case 'game':
      if (isAsked || theme || followsOn) return `Takes the work on ${subject} into a game`;
      return related
        ? `A game about ${subject}`
        : 'A game that suits this age and number, so that everyone plays';
    case 'cool-down':
      return 'Winds down a long practice';
    default:
      if (!subject) return 'Suits this age and number';
      if (before?.phase !== 'practice') return `Starts the work on ${subject}`;
      if (!followsOn) return `${isAsked ? 'Works on' : 'Moves on to'} ${subject}`;
      return likenessToAMatch(drill) > likenessToAMatch(before)
        ? `Takes ${subject} a step closer to a match`
        : `More work on ${subject}`;
  }
}

/** Categories that name no skill to work on. */
const WAYS_OF_PLAYING = ['Fun', 'Relay'];
const POSITIONS = ['Center Back', 'Center Mid', 'Outside Back', 'Striker', 'Winger'];

function inASentence(category: string): string {
  const words = category.toLowerCase().replace('&', 'and');
  return POSITIONS.includes(category) ? `the ${words}'s job` : words;
}
