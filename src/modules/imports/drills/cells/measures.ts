// Durations and areas as coaches type them.
import type { Area } from '../../../../shared/drills/area';
import { METRES_PER_YARD } from '../../../../shared/format/units';
import { CellError, parseJson, quoted } from '../../tables';
import { isAny, type Warn } from './blanks';
import { decimal, rangeIn, tidied, withoutRemark } from './numbers';

/** Excel stores a duration as a time of day on its day zero, in December 1899. */
const CLOCK = /^(?:1899-12-3\dT)?(\d\d?):([0-5]\d)(:\d\d)?$/;

function minutesIn(text: string): number | null {
  if (/^half an? hour$/.test(text)) return 30;
  const hours = /^(\d+(?:[.,]\d\d?)?|an) ?(?:h|hrs?|hours?)(?: ?(\d+))?$/.exec(text);
  if (hours) return decimal(hours[1]?.replace('an', '1')) * 60 + decimal(hours[2]);
  const [, seconds] = /^(\d+) ?(?:s|secs?|seconds?)$/.exec(text) ?? [];
  if (seconds) return Number(seconds) / 60;
  return /^\d+(?:[.,]\d\d?)?$/.test(text) ? decimal(text) : null;
}

export function parseMinutes(cell: string, warn: Warn): number | null {
  if (isAny(cell)) return null;
  const assumed = (minutes: number, why = ''): number => {
    warn(`${why}${quoted(cell)} is taken as ${minutes} minutes.`);
    return minutes;
  };
  const [, first, second, third] = CLOCK.exec(cell) ?? [];
  // No drill takes ten hours, so 10:00 is minutes and seconds.
  if (first && Number(first) <= (third ? 3 : 0)) return Number(first) * 60 + Number(second);
  if (first) return assumed(Math.round(Number(first) + Number(second) / 60));

  const text = withoutRemark(tidied(cell))
    .replace(/(?<=\d)[- ]?(?:minutes?|mins?\.?|m|['’′])(?![a-z])/g, '')
    .replace(/ (?:each|total|games?|halves|rounds?)$/, '');
  const [, rounds = '1', each = text] =
    /^(\d+) ?(?:[x×*]|(?:rounds|sets|games|halves) (?:of|x)) ?(.+)$/.exec(text) ?? [];
  const exact = minutesIn(each);
  if (exact !== null) {
    const minutes = Number(rounds) * exact;
    return Number.isInteger(minutes) ? minutes : assumed(Math.ceil(minutes));
  }
  const range = rangeIn(each);
  const longest = range?.max ?? range?.min;
  if (!longest) throw new CellError(`${quoted(cell)} is not a duration. Write 10 or 10 min.`);
  return assumed(Number(rounds) * longest, 'A drill has one duration, so ');
}

const UNIT = `(?:(m|met(?:er|re)s?|y|yds?|yards?|paces|steps|ft|feet|foot)\\b\\.?|(['’′]))`;
const LENGTH = `(\\d+(?:[.,]\\d+)?)[- ]?${UNIT}?(?: (?:long|wide))?`;
const SIDES = new RegExp(`(?<![\\d.,-])${LENGTH} ?(?:[x×*]|by) ?${LENGTH}(?!\\d|-\\d)`);
const SQUARE = new RegExp(`^${LENGTH} (?:square|box|grid)$`);
const SHAPE = /\b(?:an?|grid|area|box|square|rectangle|pitch|field)\b|\W/g;
/** By a unit's first letter. A pace or a step is about a yard. */
const METRES: Record<string, number> = {
  y: METRES_PER_YARD,
  p: METRES_PER_YARD,
  s: METRES_PER_YARD,
  f: 0.3048,
};

interface AreaReading {
  area: Area | null;
  /** False if the cell says more than a length and a width, or something else. */
  isWhole: boolean;
}

/** Without a unit in the cell, it is the one in the column's heading, or else metres. */
export function parseArea(cell: string, heading = ''): AreaReading {
  if (isAny(cell)) return { area: null, isWhole: true };
  if (cell.startsWith('{')) return { area: parseJson(cell) as Area, isWhole: true };
  const text = tidied(cell)
    .replace(/(?<=\d ?(?:m|y|yds?|ft))x(?= ?\d)/, ' x')
    .replace(SQUARE, '$1 x $1 $2$3');
  const match = SIDES.exec(text);
  if (!match) return { area: null, isWhole: false };
  const [sides, length, lengthWord, lengthTick, width, widthWord, widthTick] = match;
  const rest = text.replace(sides, '');
  const unitIn = (words: string): string | undefined =>
    /\b(?:yds?|yards?|ft|feet|m|met(?:er|re)s)\b/.exec(words)?.[0];
  const [lengthUnit, widthUnit] = [lengthTick ? 'ft' : lengthWord, widthTick ? 'ft' : widthWord];
  const usual = unitIn(rest) ?? unitIn(heading.toLowerCase()) ?? 'm';
  const metres = (number: string | undefined, unit = usual): number => {
    const factor = METRES[unit.charAt(0)];
    return factor ? Math.round(decimal(number) * factor * 10) / 10 : decimal(number);
  };
  return {
    area: {
      length: metres(length, lengthUnit ?? widthUnit),
      width: metres(width, widthUnit ?? lengthUnit),
    },
    isWhole: rest.replace(usual, '').replace(SHAPE, '') === '',
  };
}
