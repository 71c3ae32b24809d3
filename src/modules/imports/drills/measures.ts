// Ages, players, minutes and areas as coaches type them.
import type { Area } from '../../catalog';
import { CellError, isNull, parseJson, quoted } from '../tables';

export interface Range {
  min: number | null;
  max: number | null;
}

export type Warn = (message: string) => void;

const MONTH = '(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jui|jul|aug|sep|o[ck]t|nov|de[cz])\\p{L}*\\.?';
// The last is a date's serial number, which shows once the cell is formatted as a number again.
const DATE = new RegExp(
  `^(?:\\d{4}-\\d\\d-\\d\\d.*|\\d\\d?[./]\\d\\d?[./]\\d{2,4}|\\d\\d?-\\d\\d?-\\d{4}|\\d\\d?[-./ ]+${MONTH}(?:[-./ ]\\d+)?|${MONTH}[-./ ]+\\d+|[34]\\d{4})$`,
  'iu',
);

/** Whether a cell says that there is no value. */
export function isBlank(text: string): boolean {
  return isNull(text) || /^(?:[-–—]|n\/a|none)$/i.test(text);
}

/** Whether a cell says that every value will do. */
export function isAny(text: string): boolean {
  return isBlank(text) || /^(?:all|any)(?: (?:ages?|number|levels?|positions?))?$/i.test(text);
}

function tidied(text: string): string {
  if (DATE.test(text)) {
    throw new CellError(
      `${quoted(text)} is a date: the spreadsheet probably made it from a range such as 6-12. Type the range again as "6 to 12".`,
    );
  }
  // No measure is this long, and the patterns below need not face one that is.
  return (text.length > 100 ? '?' : text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/(\d)[.,]0+(?!\d)/g, '$1');
}

function rangeIn(text: string): Range | null {
  const [, min, max = min] = /^(?:from )?(\d+)(?: ?(?:-|to|\.\.) ?(\d+))?$/.exec(text) ?? [];
  if (min && !/^from \d+$/.test(text)) return { min: Number(min), max: Number(max) };
  const number = Number(/\d+/.exec(text)?.[0]);
  if (
    /^(?:\d+ ?(?:\+|(?:and|or|&) (?:up|over|older|above|more))|(?:from|at least|min\.?|>=|≥) ?\d+)$/.test(
      text,
    )
  )
    return { min: number, max: null };
  if (/^(?:(?:up to|max\.?|<=|≤) ?\d+|\d+ (?:and|or|&) (?:under|younger|fewer|less))$/.test(text))
    return { min: null, max: number };
  return null;
}

export function parseAges(cell: string): Range {
  if (isAny(cell)) return { min: null, max: null };
  const text = tidied(cell).replace(/^ages? | ?(?:years?|yrs?)(?: old)?/g, '');
  if (/^u-?\d+(?: ?[,;/] ?u-?\d+)+$/.test(text)) {
    const groups = (text.match(/\d+/g) ?? []).map(Number);
    return { min: Math.min(...groups), max: Math.max(...groups) };
  }
  const range = rangeIn(text.replace(/\b(?:u|under)[- ]?(\d+)s?|(\d+)u\b/g, '$1$2'));
  if (range) return range;
  throw new CellError(`${quoted(cell)} is not an age. Write 10, 6 to 10, U6-U10 or U10+.`);
}

export function parsePlayers(cell: string): Range {
  if (isAny(cell)) return { min: null, max: null };
  const text = tidied(cell).replace(/ ?players?\b/, '');
  if (/^\d+(?: ?vs?\.? ?\d+)+(?: ?\+ ?\d+)*$/.test(text)) {
    const all = (text.match(/\d+/g) ?? []).reduce((sum, side) => sum + Number(side), 0);
    return { min: all, max: all };
  }
  const range = rangeIn(text);
  if (range) return range;
  throw new CellError(`${quoted(cell)} is not a number of players. Write 8, 6 to 12, 8+ or 4v4.`);
}

/** One end of a range, in a column of its own. */
export function parseBound(cell: string): number | null {
  if (isAny(cell)) return null;
  const [, number] = /^u?-?(\d+)$/.exec(tidied(cell).replace(/^-/, '?')) ?? [];
  if (number) return Number(number);
  throw new CellError(`${quoted(cell)} is not a whole number.`);
}

function decimal(text = '0'): number {
  return Number(text.replace(',', '.'));
}

export function parseMinutes(cell: string, warn: Warn): number | null {
  if (isBlank(cell)) return null;
  // A workbook keeps a length of time as that time on its day zero.
  const clock = /^(?:1899-12-3\dT)?(0?0|0?[1-3](?=:\d\d:)):([0-5]\d)(?::00)?$/.exec(cell);
  if (clock) return Number(clock[1]) * 60 + Number(clock[2]);
  if (/^(?:1899-12-3\dT)?\d+:\d\d/.test(cell))
    throw new CellError('A time such as 10:00 could be hours or minutes. Write it as "10 min".');

  const text = tidied(cell).replace(/ ?(?:minutes?|mins?\.?|m|['’′])(?= ?-| to|$)/g, '');
  const hours = /^(\d+(?:[.,]\d\d?)?) ?(?:h|hrs?|hours?)(?: ?(\d+))?$/.exec(text);
  if (hours) return Math.round(decimal(hours[1]) * 60) + decimal(hours[2]);
  const { min = null, max = null } = rangeIn(text) ?? {};
  if (min === null || max === null || min > max)
    throw new CellError(`${quoted(cell)} is not a whole number of minutes. Write 10 or 10 min.`);
  if (min < max) warn(`A drill has one duration, so ${quoted(cell)} is taken as ${max} minutes.`);
  return max;
}

const LENGTH = '(\\d+(?:[.,]\\d+)?) ?(m|met(?:er|re)s?|y|yds?|yards?|ft|feet)?\\.?';
const AREA = new RegExp(`^${LENGTH} ?(?:[x×*]|by) ?${LENGTH}(?: (?:grid|area))?$`);
const METRES: Record<string, number> = { y: 0.9144, f: 0.3048 };

/** Without a unit in the cell, it is the one in the column's heading, or else metres. */
export function parseArea(cell: string, heading = ''): Area | null {
  if (isBlank(cell)) return null;
  if (cell.startsWith('{')) return parseJson(cell) as Area;
  const match = AREA.exec(tidied(cell));
  if (!match) throw new CellError(`${quoted(cell)} is not an area. Write 20x30 m or 20x30 yd.`);
  const [, length, lengthUnit, width, widthUnit] = match;
  const usual = /\b(?:yds?|yards?|ft|feet)\b/.exec(heading.toLowerCase())?.[0] ?? 'm';
  const metres = (number: string | undefined, unit = usual): number => {
    const factor = METRES[unit.charAt(0)];
    return factor ? Math.round(decimal(number) * factor * 10) / 10 : decimal(number);
  };
  return {
    length: metres(length, lengthUnit ?? widthUnit),
    width: metres(width, widthUnit ?? lengthUnit),
  };
}
