// Thousands of drills have the same tags, kit and area. The mirror keeps one copy of each, which is
// safe because nothing changes a summary.
import type { DrillSummary } from '../domain/drill-summary';

/** Gives the first value that it was given that equals this one. */
export type Share = <Value>(value: Value) => Value;

export function sharing(): Share {
  const seen = new Map<string, unknown>();
  return <Value>(value: Value): Value => {
    const key = JSON.stringify(value);
    if (!seen.has(key)) seen.set(key, value);
    return seen.get(key) as Value;
  };
}

export function withSharedValues(drill: DrillSummary, share: Share): DrillSummary {
  // A drill's dates are mostly one and the same moment.
  const { createdAt } = drill;
  const once = <Moment extends Date | null>(date: Moment): Moment | Date =>
    date?.getTime() === createdAt.getTime() ? createdAt : date;
  return Object.assign(drill, {
    tags: drill.tags.map(share),
    categories: share(drill.categories),
    phase: share(drill.phase),
    level: share(drill.level),
    area: share(drill.area),
    areaSizes: share(drill.areaSizes),
    equipment: share(drill.equipment),
    equipmentCounting: share(drill.equipmentCounting),
    optionalKit: share(drill.optionalKit),
    contents: share(drill.contents),
    updatedAt: once(drill.updatedAt),
    publishedAt: once(drill.publishedAt),
    firstPublishedAt: once(drill.firstPublishedAt),
  });
}
