// Reads ages, headcounts, phases, minutes and "free" out of a search's words.
import type { Phase } from '../../../../shared/drills/terms';
import { LIMITS } from '../../../../shared/input/limits';
import type { Facts } from './facts';
import { NUMBER, numberOf, phraseOf, SIDES } from './words';

export const WORD_FILTER_NAMES = ['age', 'players', 'phase', 'minutes', 'free'] as const;

/** A filter that was read from the words, as the coach sees it. */
export interface ShownFilter {
  name: (typeof WORD_FILTER_NAMES)[number];
  value: string;
  label: string;
  qWithout: string;
}

export interface WordFilter extends ShownFilter {
  /** A drill must have all of these. A range of ages gives one for each end. */
  facts: Facts[];
  /** A title or tag that says one of these will do as well, since many drills state no facts. */
  saidAs: string[];
}

type Meaning = Omit<WordFilter, 'qWithout'>;
type Rule = [pattern: RegExp, meaning: (...numbers: number[]) => Meaning | null, source: string];

function ages(...given: number[]): Meaning | null {
  const [from, to] = [Math.min(...given), Math.max(...given)];
  if (from < 1 || to > LIMITS.age) return null;
  const ends = [...new Set([from, to])];
  return {
    name: 'age',
    value: String(from),
    label: from === to ? `Age ${from}` : `Ages ${from} to ${to}`,
    facts: ends.map((age) => ({ age })),
    saidAs: ends.map((age) => `u${age + 1}`),
  };
}

/** U10 means age 9. */
function ageGroups(...groups: number[]): Meaning | null {
  const meaning = ages(...groups.map((group) => group - 1));
  const names = groups.map((group) => `U${group}`).join(' to ');
  return meaning && { ...meaning, label: `${names} (${meaning.label.toLowerCase()})` };
}

/** Few drills have larger groups than this, so a larger headcount is a squad that will be split. */
const LARGEST_USUAL_GROUP = 12;

function players(...given: number[]): Meaning | null {
  const [from, to] = [Math.min(...given), Math.max(...given)];
  if (from < 1 || to > LIMITS.players) return null;
  const label = from === to ? `${from} player${from === 1 ? '' : 's'}` : `${from} to ${to} players`;
  const isSquad = to > LARGEST_USUAL_GROUP;
  return {
    name: 'players',
    value: String(from),
    label: isSquad ? `${label}, in groups` : label,
    facts: [from, to].map((count) => (isSquad ? { squad: count } : { players: count })),
    saidAs: isSquad ? [phraseOf('large group')] : [],
  };
}

function minutes(...given: number[]): Meaning | null {
  const most = Math.max(...given);
  if (most < 1 || most > LIMITS.minutes) return null;
  const label = `Up to ${most} min`;
  return { name: 'minutes', value: String(most), label, facts: [{ minutes: most }], saidAs: [] };
}

function phase(value: Phase, label: string, ...saidAs: string[]): () => Meaning {
  return () => ({ name: 'phase', value, label, facts: [{ phase: value }], saidAs });
}

function free(): Meaning {
  return { name: 'free', value: 'true', label: 'Free', facts: [{ free: true }], saidAs: [] };
}

/** In a pattern, `#` is a number, `~` is an optional space or hyphen, and `…` joins a range's ends. */
function rule(pattern: string, meaning: Rule[1]): Rule {
  const source = pattern
    .replaceAll('#', `(${NUMBER})`)
    .replaceAll('~', '[ -]?')
    .replaceAll('…', ' ?(?:-|–|/|&|to|and|or) ?');
  return [wholeWords(source, 'giu'), meaning, source];
}

function wholeWords(source: string, flags: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${source})(?![\\p{L}\\p{N}])`, flags);
}

const PLURAL = "(?:['’]?s)?";
const PEOPLE = '(?:players?|kids?|child(?:ren)?|people|boys|girls|persons?)';
const NOT_THE_PHASE = {
  before: '(?<!(?:sided?|numbers|pre|first|before|during|in)[ -](?:a |the )?)',
  after: '(?![ -](?:day|management|like|speed|situations?|realistic))',
};

/** In order: "under 10 minutes" must be read before "under 10" is. */
const RULES: Rule[] = [
  rule(
    '(?:(?:under|up to|less than|at most|about|max) )?(?:#~…)?#~min(?:ute)?s?(?: or less| long)?',
    minutes,
  ),
  rule('(?:half~(?:an~)?|1/2~)hour', () => minutes(30)),
  rule('(?<![\\d.] ?)(?:1|one|an)~(?:hour|hr)(?:~long)?', () => minutes(60)),
  rule(`(?:only |just )?(?:#…)?#~${PEOPLE}(?! (?:years?|yrs?))`, players),
  rule('(?<=for )#$', players),
  rule('(?:groups?|teams?|squad) of #(?!~(?:…#~)?(?:y/?o|years?|yrs?))', players),
  rule('(?:age[ds]? )?(?:#~…)?#~(?:y[/.]?os?|(?:years?|yrs?)(?:~olds?| of age)?)', ages),
  rule('age[ds]?:?~#(?:…#)?', ages),
  rule(`(?:u|under)~#${PLURAL}(?:…(?:u|under)?~#${PLURAL})?`, ageGroups),
  rule('(\\d{1,2})~(?:u|and under)', ageGroups),
  // American grades, and English school years.
  rule('(\\d{1,2})(?:st|nd|rd|th)~grade(?:rs?)?|grade #', (grade) => ages(grade + 5)),
  ...['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'].map((nth, at) =>
    rule(`${nth}~grade(?:rs?)?`, () => ages(at + 6)),
  ),
  rule('year #s?', (year) => ages(year + 4)),
  rule('(?:ks|key stage)~([123])', (stage) => ages(3 + 3 * stage)),
  rule('toddlers?|tots|little kickers|pre~school(?:ers?)?|pre~k|nursery', () => ages(4)),
  // Alone, "reception" may be of the ball.
  rule('reception (?:aged?|class|year|kids|children)', () => ages(4)),
  rule('mini~soccer|foundation phase|(?:primary|elementary)~school(?:ers?)?', () => ages(8)),
  rule('kinderg[ae]r[td]e?n(?:ers?)?', () => ages(5)),
  rule('middle~school(?:ers?)?', () => ages(12)),
  rule('teens?|teenagers?|(?:high|secondary)~school(?:ers?)?|(?:junior )?varsity|jv', () =>
    ages(15),
  ),
  rule('adults?', () => ages(18)),
  rule('warm(?:ing)?~ups?', phase('warm-up', 'Warm-up', 'warm up', 'warmup')),
  rule(
    '(?:cool(?:ing)?|warm|wind)~downs?',
    phase('cool-down', 'Cool-down', 'cool down', 'cooldown'),
  ),
  rule('main (?:part|activity|practice)', phase('practice', 'Practice')),
  // Only the singular: "dribbling games" is how coaches of small children say "drills".
  rule(`${NOT_THE_PHASE.before}game${NOT_THE_PHASE.after}`, phase('game', 'Game', 'game')),
  // Not "free kicks" or "get free".
  rule(
    '^free(?![ -](?:k|play|man|space|run|role))(?: only)?|(?<=for )free$|free(?= drills?| only)(?: only)?',
    free,
  ),
];

/** Most searches have no filter, and one pass tells that sooner than a pass for each rule. */
const ANY_RULE = wholeWords(RULES.map(([, , source]) => source).join('|'), 'iu');

/** Leads to a filter's words, and would be left hanging without them. */
const LEAD_IN = /(?:^| )(?:for|with|of|in|at)(?: (?:my|our|an?|the))? $/i;

/** The filters in the order in which they were typed, and the words that are left. */
export function readWordFilters(
  query: string,
  isGameAWord = false,
): { filters: WordFilter[]; rest: string } {
  const text = query.trim().replace(/\s+/g, ' ');
  // What has been read is blanked out in place, so that positions hold. The 2 of "3 v 2 players" is no headcount.
  let unread = text.replace(SIDES, (sides) => '\0'.repeat(sides.length));
  if (!ANY_RULE.test(unread)) return { filters: [], rest: text.replaceAll('\0', ' ') };
  let rest = text;
  const found: [at: number, filter: WordFilter][] = [];
  for (const [pattern, meaningOf] of RULES) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(unread); match; match = pattern.exec(unread)) {
      const meaning = meaningOf(...match.slice(1).filter(Boolean).map(numberOf));
      if (!meaning) continue;
      // A "warm-up game" is a warm-up.
      const hasPhase = found.some(([, { name }]) => name === 'phase');
      if (meaning.value === 'game' && (isGameAWord || hasPhase)) continue;
      const [start, end] = [match.index, pattern.lastIndex];
      const blank = (whole: string): string =>
        whole.slice(0, start) + '\0'.repeat(end - start) + whole.slice(end);
      [unread, rest] = [blank(unread), blank(rest)];
      const qWithout = `${text.slice(0, start).replace(LEAD_IN, '')} ${text.slice(end)}`
        .replace(/ +/g, ' ')
        .replace(/^[ ,]+|[ ,]+$/g, '');
      found.push([start, { ...meaning, qWithout }]);
    }
  }
  return {
    filters: found.sort(([a], [b]) => a - b).map(([, filter]) => filter),
    rest: rest.replaceAll('\0', ' '),
  };
}
