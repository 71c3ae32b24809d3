import type { Diagram } from '@shared/diagram/document';
import { factsOf } from '@shared/diagram/facts';
import type { Area } from '@shared/drills/area';
import { DEFAULT_UNITS, describeArea, firstAreaIn, type Units } from '@shared/format/units';
import { LIMITS } from '@shared/input/limits';
import { toNumber } from '@/lib/parse-input';
import type { DrillValues } from './form-values';

export type Facts = Pick<
  DrillValues,
  'areaLength' | 'areaWidth' | 'playersMin' | 'playersMax' | 'equipment'
>;

/** A fact in which the drawing differs from the form. */
export interface Suggestion {
  fact: 'area' | 'players' | 'equipment';
  /** What the drawing says. */
  words: string;
  /** Whether the form holds nothing of the owner's own, so that filling it in loses nothing. */
  isBlank: boolean;
  values: Partial<Facts>;
}

/** "Mini goal" and "mini-goals" are one item. */
const itemKey = (item: string): string =>
  item.toLowerCase().replace(/[\s-]/g, '').replace(/s$/, '');

/** The same area may be drawn either way round. Cones are measured to a tenth of a metre. */
function hasSides({ length, width }: Area, [a, b]: (number | null)[]): boolean {
  const is = (side: number | null | undefined, metres: number): boolean =>
    Math.abs((side ?? NaN) - metres) < 0.06;
  return (is(a, length) && is(b, width)) || (is(a, width) && is(b, length));
}

/**
 * A drill usually allows more or fewer players than are drawn, so a range that includes the drawn
 * number is kept.
 */
function playersFor(drawn: number, form: Facts): Partial<Facts> | null {
  if (drawn < 1 || drawn > LIMITS.players) return null;
  const [min, max] = [toNumber(form.playersMin), toNumber(form.playersMax)];
  const text = String(drawn);
  if (min === max) return min === drawn ? null : { playersMin: text, playersMax: text };
  if (min !== null && drawn < min) return { playersMin: text };
  return max !== null && drawn > max ? { playersMax: text } : null;
}

/**
 * `before` is the drawing before this edit. If the form's player count came from it, the count
 * follows the new drawing.
 */
export function suggestionsFrom(
  diagram: Diagram,
  form: Facts & Pick<DrillValues, 'setup'>,
  before: Diagram | null = null,
  units: Units = DEFAULT_UNITS,
): Suggestion[] {
  const { area: marked, players, equipment } = factsOf(diagram);
  // Gates and lanes can form a rectangle too. If the setup names the whole canvas, they bound nothing.
  const named = firstAreaIn(form.setup);
  // The canvas has a size in yards to the centimetre, which the cones on its corners don't.
  const { length, width } = diagram.pitch;
  const drawnArea = hasSides(marked, [length, width]) ? { length, width } : marked;
  const area = named && hasSides(diagram.pitch, [named.length, named.width]) ? named : drawnArea;
  const suggestions: Suggestion[] = [];

  const sides = [toNumber(form.areaLength), toNumber(form.areaWidth)];
  if (!hasSides(area, sides)) {
    suggestions.push({
      fact: 'area',
      words: describeArea(area, units),
      isBlank: sides.every((side) => side === null),
      values: { areaLength: String(area.length), areaWidth: String(area.width) },
    });
  }

  const range = playersFor(players, form);
  if (range) {
    const [min, max] = [toNumber(form.playersMin), toNumber(form.playersMax)];
    const drawnBefore = before && factsOf(before).players;
    const isOurs = min === max && (min === null || min === drawnBefore);
    suggestions.push({ fact: 'players', words: String(players), isBlank: isOurs, values: range });
  }

  const listed = form.equipment.filter(({ item }) => item.trim());
  const drawn = Object.entries(equipment);
  const rows = [...listed];
  for (const [item, count] of drawn) {
    const row = rows.find((it) => itemKey(it.item) === itemKey(item));
    const stated = toNumber(row?.count ?? '');
    // "Cones" and "a ball each" hold for any number that is drawn.
    if (row && (stated === null || row.by !== 'group')) continue;
    // Spare balls are brought along, not drawn.
    const agrees = item === 'balls' ? (stated ?? 0) >= count : stated === count;
    if (!row) rows.push({ item, count: String(count), by: 'group', isOptional: false });
    else if (!agrees) rows[rows.indexOf(row)] = { ...row, count: String(count) };
  }
  if (rows.some((row) => !listed.includes(row))) {
    suggestions.push({
      fact: 'equipment',
      words: drawn.map(([item, n]) => `${n} ${n === 1 ? item.slice(0, -1) : item}`).join(', '),
      isBlank: listed.length === 0,
      values: { equipment: rows },
    });
  }
  return suggestions;
}
