// Ages and numbers of players as coaches type them.
import { LIMITS } from '../../../../shared/input/limits';
import { CellError, quoted } from '../../tables';
import { isAny, type Warn } from './blanks';
import { type Range, rangeIn, tidied, withoutRemark } from './numbers';

const OPEN: Range = { min: null, max: null };

const NAMED_AGES: [RegExp, string][] = [
  [/(?<=\d) ?(?:-|to) ?(?:adults?|seniors?|open age)\b/, '+'],
  [/\b(?:adults?|seniors?|open age)\b/, '18+'],
  [/\bpre-?(?:k|school)\b/, '3-5'],
  [/\b(?:elementary|primary)(?: school)?\b/, '5-11'],
  [/\bmiddle school\b/, '11-14'],
  [/\bhigh school\b/, '14-18'],
  [/\bteen(?:ager)?s?\b/, '13-18'],
  [/\b(?:ks|key stage) ?1\b/, '5-7'],
  [/\b(?:ks|key stage) ?2\b/, '7-11'],
  [/\b(?:ks|key stage) ?3\b/, '11-14'],
  [/\b(?:ks|key stage) ?4\b/, '14-16'],
];

/** School classes, with the age at which class 0 starts: an American grade, and an English year. */
const CLASSES: [marks: RegExp, startsAt: number][] = [
  [/\b(?:grades?|gr\.|k|kindergarten)(?![a-z])/, 5],
  [/^(?:school )?(?:years?|yrs?|y) ?\d|\breception\b/, 4],
];

function agesOfClasses(text: string): Range | null {
  const [, startsAt] = CLASSES.find(([marks]) => marks.test(text)) ?? [];
  if (startsAt === undefined) return null;
  const classes = rangeIn(
    text
      .replace(/\b(?:k|kindergarten|reception)\b/g, '0')
      .replace(/(?<=\d)(?:st|nd|rd|th)\b| ?\b(?:grades?|gr\.|school|years?|yrs?|y) ?/g, ''),
  );
  return (
    classes && {
      min: classes.min === null ? null : classes.min + startsAt,
      max: classes.max === null ? null : classes.max + startsAt + 1,
    }
  );
}

function describeAges({ min, max }: Range): string {
  if (min === null) return `up to ${max}`;
  return max === null ? `${min} and up` : `${min} to ${max}`;
}

export function parseAges(cell: string, warn: Warn): Range {
  const text = withoutRemark(tidied(cell));
  if (isAny(text)) return OPEN;
  const numbers = text
    .replace(/\bage[sd]? | ?(?:-?years?|yrs?)(?:[- ]olds?)?| ?y\/?o\b| ?\b(?:boys|girls)\b/g, '')
    .replace(/\b[bg]?(?:u|under)[- ]?(\d+)(?:['’]?s|[bg])?\b|(\d+)(?:u|['’]?s)\b/g, '$1$2')
    .trim();
  const ofClasses = agesOfClasses(text);
  const named = NAMED_AGES.reduce((it, [name, ages]) => it.replace(name, ages), numbers);
  const range = ofClasses ?? rangeIn(named);
  if (!range)
    throw new CellError(`${quoted(cell)} is not an age. Write 10, 6 to 10, U6-U10 or U10+.`);
  if (ofClasses || named !== numbers)
    warn(`${quoted(cell)} is taken as ages ${describeAges(range)}.`);
  return range;
}

const NAMED_GROUPS: [RegExp, string][] = [
  [/\b(?:individual(?:s|ly)?|solo|alone)\b/g, '1'],
  [/\b(?:pairs?|partners?|twos)\b/g, '2'],
  [/\b(?:threes|trios?)\b/g, '3'],
  [/\bfours\b/g, '4'],
  [/\bfives\b/g, '5'],
  [/\bsixes\b/g, '6'],
];
const EXTRA = '(gk|keeper|goalkeeper|goalie|neutral|floater|joker|server|target|n)';
// "+ 2 GKs" or "+ GK", where a plural with no number is one for each side.
const EXTRAS = new RegExp(` ?(?:\\+|plus|and|&|with) ?(?:(\\d+)|an?)? ?${EXTRA}(['’]?s)?\\b`, 'g');

function sumOf(text: string): string {
  return String((text.match(/\d+/g) ?? []).reduce((sum, part) => sum + Number(part), 0));
}

export function parsePlayers(cell: string): Range {
  const text = withoutRemark(tidied(cell));
  if (
    isAny(text) ||
    /^(?:(?:whole|full|entire) )?(?:team|squad|group)$|^even(?: numbers?)?$/.test(text)
  )
    return OPEN;
  let extras = 0;
  const counted = text
    .replace(EXTRAS, (_, count?: string, __?: string, plural?: string) => {
      extras += Number(count ?? (plural ? 2 : 1));
      return '';
    })
    .replace(/ ?\b(?:outfield|players?|kids|children|people|total)\b/g, '')
    .replace(/^(?:in )?(?:groups? of )?| ?(?:per |a |\/ ?)(?:group|grid|station|area)$/g, '')
    .replace(/(\d+) ?(?:teams|groups|lines|sides) of (\d+)(?:-(\d+))?/g, (_, teams, min, max) =>
      [min, max ?? min].map((size) => Number(teams) * Number(size)).join('-'),
    )
    .replace(/(\d+) pairs\b/g, (_, pairs) => String(2 * Number(pairs)))
    .replace(/(\d+)[- ]a[- ]?side/g, '$1v$1')
    .replace(/\d+(?: ?(?:vs?\.?|on|\+) ?\d+)+/g, sumOf)
    .trim();
  const range = rangeIn(NAMED_GROUPS.reduce((it, [name, size]) => it.replace(name, size), counted));
  if (!range)
    throw new CellError(`${quoted(cell)} is not a number of players. Write 8, 6 to 12, 8+ or 4v4.`);
  return { min: range.min && range.min + extras, max: range.max && range.max + extras };
}

/** The most who play at once. "All" is as many as any group can have. */
export function parseAtOnce(cell: string): number | null {
  if (/^(?:all|every(?:one|body))(?: play(?:ers)?)?$/i.test(cell)) return LIMITS.players;
  const { min, max } = parsePlayers(cell);
  return max ?? min;
}
