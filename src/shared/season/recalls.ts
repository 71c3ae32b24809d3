// Finds the coming practice in which a rated drill is brought back.
import { findProblem } from '../planning/problems';
import { isOnTopic, relatedTopicOf } from '../planning/topics';
import type { SeasonDrill } from './history';
import type { Topic } from './shelves';

interface Opening {
  /** Its place in the season. */
  at: number;
  topic: Topic;
  /** The drills that it has so far. */
  drillIds: readonly string[];
}

/** A coach who liked everything should still not get the same practice twice. */
const MOST_IN_A_PRACTICE = 2;

/**
 * For each practice, the rated drills to bring back in it. A drill that is already in a later practice
 * stays there. Any other goes into the next one on its topic or, without one, on a related topic.
 */
export function placeRecalls<T extends SeasonDrill>(
  rated: readonly { drill: T; at: number }[],
  openings: readonly Opening[],
): Map<number, T[]> {
  const recalls = new Map<number, T[]>();
  let waiting = rated;
  const place = (suits: (drill: T, opening: Opening) => boolean, isNew: boolean): void => {
    waiting = waiting.filter(({ drill, at }) => {
      const opening = openings.find(
        (it) =>
          it.at > at && suits(drill, it) && (!isNew || hasRoom(recalls.get(it.at) ?? [], drill)),
      );
      if (opening) recalls.set(opening.at, [...(recalls.get(opening.at) ?? []), drill]);
      return !opening;
    });
  };
  place((drill, { drillIds }) => drillIds.includes(drill.id), false);
  place((drill, { topic }) => isOnTopic(drill, topic.category, findProblem(topic.problem)), true);
  place(
    (drill, { at, topic }) =>
      !recalls.has(at) &&
      relatedTopicOf(drill, topic.category, findProblem(topic.problem)) !== null,
    true,
  );
  return recalls;
}

function hasRoom(recalled: SeasonDrill[], { phase }: SeasonDrill): boolean {
  return recalled.length < MOST_IN_A_PRACTICE && recalled.every((it) => it.phase !== phase);
}
