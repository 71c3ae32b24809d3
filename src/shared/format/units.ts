// Distances as a reader sees them. Whatever is stored, and every number in the API, is in metres.
import type { Area } from '../drills/area';

export const UNITS = ['metres', 'yards'] as const;
export type Units = (typeof UNITS)[number];

export const DEFAULT_UNITS: Units = 'metres';
export const METRES_PER_YARD = 0.9144;

export const UNIT_SYMBOLS: Record<Units, string> = { metres: 'm', yards: 'yd' };
const WORDS: Record<Units, string> = { metres: 'metre', yards: 'yard' };
// The US, the UK, their territories, Liberia and Myanmar.
const YARD_REGIONS = 'US AS GU MP PR UM VI GB GG IM JE LR MM'.split(' ');

/** What coaches use in a locale's region. For a bare language, its likeliest region is used. */
export function unitsForLocale(locale: string): Units {
  try {
    const { region = '' } = new Intl.Locale(locale).maximize();
    return YARD_REGIONS.includes(region) ? 'yards' : 'metres';
  } catch {
    return DEFAULT_UNITS;
  }
}

function toNearest(step: number, value: number): number {
  return Math.round(value / step) * step;
}

/** Nobody paces out 49 yards. Long distances go by fives, and only the shortest by halves. */
function rounded(length: number): number {
  if (length === 0) return 0;
  return Math.max(0.5, toNearest(length < 2 ? 0.5 : length < 40 ? 1 : 5, length));
}

/** The number that a coach would say for a distance. */
export function lengthIn(metres: number, units: Units): number {
  const yards = metres / METRES_PER_YARD;
  // 18.3 m is how an import stores 20 yards. Nobody chose that number of metres.
  const beganAsYards =
    !Number.isInteger(metres * 2) && Math.abs(yards - Math.round(yards)) < 0.06 && yards > 0.5;
  if (units === 'yards') return beganAsYards ? Math.round(yards) : rounded(yards);
  return beganAsYards ? rounded(metres) : metres;
}

/** "20 m" or "22 yd". */
export function describeLength(metres: number, units: Units): string {
  return `${lengthIn(metres, units)} ${UNIT_SYMBOLS[units]}`;
}

/** "20 × 15 m" or "22 × 16 yd". */
export function describeArea({ length, width }: Area, units: Units): string {
  return `${lengthIn(length, units)} × ${describeLength(width, units)}`;
}

// Every repeat in these patterns has a bound, so a search takes linear time.
const NUMBER = String.raw`\d{1,3}(?:[.,]\d{1,2})?`;
/** Not the end of "U10", "4v4", "1,500" or "1/2". The second half of "20mx15m" is a number. */
const START = String.raw`(?:(?<![\p{L}\d.]|\d[,/])|(?<=[ m]x|\p{L}\.))`;
/** Numbers that share the unit of the next one: "4 to ", "20x", "between 4 and ", "5, 10 or ". */
const LEADING = [
  String.raw`(?:${NUMBER}, ){1,4}${NUMBER},? (?:and|or) `,
  String.raw`(?<=between )${NUMBER} and `,
  String.raw`${NUMBER}(?:[ -](?:to|or|by)[ -]| ?[-–x×] ?)`,
].join('|');
/** Not the start of "min", "m²" or "m/s". */
const END = String.raw`(?:(?![\p{L}\d²]|/(?:s|sec|min|h)\b)|(?=x\d))`;

function distancesIn(unit: string): RegExp {
  return new RegExp(`${START}(${LEADING})?(${NUMBER})([ \u00a0-]?)(${unit})${END}`, 'giu');
}

/** For each reader, the distances that are in the other units. */
const FOREIGN: Record<Units, RegExp> = {
  yards: distancesIn('met(?:re|er)s?|m'),
  metres: distancesIn('yards?|yds?'),
};
const NUMBERS = new RegExp(NUMBER, 'g');
/** The "18-yard box" is a name. */
const PITCH_MARKING = /^(?:6|18)[ -]?(?:yard|yd) (?:box|line|area)/i;
/** In "6 x 20 m sprints", the 6 is a count. */
const REPEATS = /^\d+ ?[x×] ?\d+ ?\p{L}+ (?:sprint|run|shuttle|dash|rep)/iu;

function convert(written: string, units: Units): string {
  const number = Number(written.replace(',', '.'));
  // Yards become what an import would store, so that a text agrees with the drill's area.
  const metres = units === 'yards' ? number : Math.round(number * METRES_PER_YARD * 10) / 10;
  return String(lengthIn(metres, units));
}

/** A text with its distances in the reader's units. Those that already are stay as written. */
export function inUnits(text: string, units: Units): string {
  return text.replace(
    FOREIGN[units],
    (whole, leading: string | undefined, last: string, gap: string, unit: string, at: number) => {
      const ahead = text.slice(at, at + whole.length + 10);
      // A capital M on its own is a player's label.
      if (PITCH_MARKING.test(ahead) || (unit === 'M' && gap)) return whole;
      const before = REPEATS.test(ahead)
        ? leading
        : leading?.replace(NUMBERS, (it) => convert(it, units));
      const length = convert(last, units);
      if (unit.length <= 3) return `${before ?? ''}${length} ${UNIT_SYMBOLS[units]}`;
      const plural = length !== '1' && /s$/i.test(unit) ? 's' : '';
      return `${before ?? ''}${length}${gap || ' '}${WORDS[units]}${plural}`;
    },
  );
}

const SIDES = new RegExp(
  String.raw`${START}(${NUMBER})(?: ?(?:met(?:re|er)s?|m))?(?: long)? ?(?:by|[x×]) ?(${NUMBER}) ?(?:met(?:re|er)s?|m)${END}`,
  'iu',
);

/** The first size that a text names, such as "20 m by 15 m" or "20x15 yds", in metres. */
export function firstAreaIn(text: string): Area | null {
  const [, ...sides] = SIDES.exec(inUnits(text, 'metres')) ?? [];
  const [length, width] = sides.map((side) => Number(side.replace(',', '.')));
  return length && width ? { length, width } : null;
}
