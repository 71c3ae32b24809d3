/** One tap on one child. A child who was never tapped has no mark. */
export interface Mark {
  playerId: string;
  isPresent: boolean;
  /** When the tap was made, in ISO 8601. */
  at: string;
}

function byTime(a: Mark, b: Mark): number {
  return Date.parse(a.at) - Date.parse(b.at);
}

/**
 * Keeps each child's latest mark, and of two made at the same moment the one that says present. So
 * marks from two phones give the same result in any order. The server stores them by the same rule.
 */
export function mergeMarks(...lists: (readonly Mark[])[]): Mark[] {
  const ordered = lists
    .flat()
    .sort((a, b) => byTime(a, b) || Number(a.isPresent) - Number(b.isPresent));
  const latest = new Map(ordered.map((mark) => [mark.playerId, mark]));
  return [...latest.values()].sort((a, b) => byTime(a, b) || (a.playerId < b.playerId ? -1 : 1));
}

/** The ids of the children who are there, in the order in which they came. */
export function presentIn(marks: readonly Mark[]): string[] {
  return mergeMarks(marks).flatMap(({ playerId, isPresent }) => (isPresent ? playerId : []));
}
