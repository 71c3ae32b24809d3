// How the drill page and the printed card word a drill's facts.
import { ageSpan, span } from '../format/span';
import { describeArea, type Units } from '../format/units';
import { LIMITS } from '../input/limits';
import { itemsOf } from '../planning/kit';
import type { AreaSize, DrillAreas } from './area';
import type { OddRole } from './terms';

export const ODD_ROLE_WORDS: Record<OddRole, string> = {
  neutral: 'The spare player helps whoever has the ball',
  server: 'The spare player serves the balls',
  rotating: 'The spare player rotates in',
  none: 'Works with any number',
};

/** "4 play at once", or "All play at once" if even the largest group has nobody waiting. */
export function describeAtOnce({
  playersAtOnce,
  playersMax,
}: Record<'playersAtOnce' | 'playersMax', number | null>): string | null {
  if (playersAtOnce === null) return null;
  if (playersAtOnce === 1) return '1 plays at a time';
  return `${playersAtOnce >= (playersMax ?? LIMITS.players) ? 'All' : playersAtOnce} play at once`;
}

/** Whom a size is for, such as "Ages 13+, 9+ players". */
export function describeSizeLimits(size: AreaSize): string {
  const ages = ageSpan(size.ageMin ?? null, size.ageMax ?? null);
  const players = span(size.playersMin ?? null, size.playersMax ?? null);
  const limits = [
    ages && (/^(?:up to )?\d+$/.test(ages) ? ages.replace(/\d+/, 'age $&') : `ages ${ages}`),
    players && `${players} players`,
  ];
  return (limits.filter(Boolean).join(', ') || 'any group').replace(/^./, (it) => it.toUpperCase());
}

/** A drill's sizes in the order in which they are tried, with its usual one last. */
export function sizeRows(
  { area, areaSizes = [] }: DrillAreas,
  units: Units,
): [group: string, size: string][] {
  const rows = areaSizes.map((it): [string, string] => [
    describeSizeLimits(it),
    describeArea(it, units),
  ]);
  return area && rows.length > 0 ? [...rows, ['Otherwise', describeArea(area, units)]] : rows;
}

const STAND_INS = new Map([
  ['goals', 'or cones'],
  ['mini-goals', 'or cones'],
  ['poles', 'or cones'],
  ['bibs', 'or light and dark shirts'],
]);

/** What to say after an item that the coach can do without. Null for one that they need. */
export function standInFor(item: string, optionalKit: readonly string[]): string | null {
  if (!optionalKit.includes(item)) return null;
  const [usualName = item] = itemsOf({ [item]: 1 }).keys();
  return STAND_INS.get(usualName) ?? 'optional';
}
