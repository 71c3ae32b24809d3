import { fits } from '../../../shared/planning/fit';
import {
  NO_HEADING_UP_TO,
  type PlannableDrill,
  type PracticeRequest,
  type Squad,
} from '../../../shared/planning/terms';
import type { Condition, Unmet } from '../../../shared/planning/unmet';

/** A drill that the library lacks. Its words come from numbers and fixed lists, never from a user. */
export interface Gap {
  condition: Condition | 'topic';
  wanted: string;
}

/** Names only the facts that stood in the way, so that similar requests are counted together. */
export function gapOf(
  { condition, lacking }: Unmet,
  { age, players, minutes }: PracticeRequest,
  withPro: boolean,
): Gap {
  const free = withPro ? '' : 'free ';
  const drill = `A ${free}${lacking ?? 'drill'}`;
  const squad = `${players} players aged ${age}`;
  const wanted = {
    library: `${drill} with its ages, group size and length filled in`,
    age: `${drill} for age ${age}${age <= NO_HEADING_UP_TO ? ', marked as without heading' : ''}`,
    players: `${drill} for ${squad}`,
    equipment: `${drill} with a short kit list for ${squad}`,
    space: `${drill} on a small area for ${squad}`,
    minutes: `More ${free}drills for ${squad}, to fill ${minutes} minutes`,
  }[condition];
  return { condition, wanted };
}

/** Null without a topic, or if some drill on it fits. */
export function topicGapOf(
  drills: readonly PlannableDrill[],
  request: PracticeRequest,
  withPro: boolean,
): Gap | null {
  const { category, age, players, equipment } = request;
  if (!category) return null;
  const onTopic = drills.filter(({ categories }) => categories.includes(category));
  const anyFits = (squad: Squad): boolean => onTopic.some((drill) => fits(drill, squad));
  if (anyFits(request)) return null;
  let kind = '';
  if (anyFits({ age, players, equipment })) kind = ' for a small area,';
  else if (anyFits({ age, players })) kind = ' with a short kit list';
  const wanted = `A ${withPro ? '' : 'free '}drill on ${category}${kind} for ${players} players aged ${age}`;
  return { condition: 'topic', wanted };
}

/** What coaches asked for and did not get. The analytics module reports on it. */
export abstract class UnmetRequests {
  /** Keeps at most `mostKept` gaps, dropping the rarest and oldest. */
  abstract count(gap: Gap, now: Date, mostKept: number): Promise<void>;
}
