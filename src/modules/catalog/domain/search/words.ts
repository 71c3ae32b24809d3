// Turns text into the words that search compares. Drills and searches both pass through here, so
// "Three v Two" in a title and "3 vs. 2" in a search come out the same.
import { stem } from 'porter2';
import { fold } from '../search-text';

export interface Word {
  text: string;
  stem: string;
}

const NUMBERS = new Map(
  `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
   seventeen eighteen nineteen twenty`
    .split(/\s+/)
    .map((name, at) => [name, at + 1]),
).set('thirty', 30);

/** A pattern for a number in digits or as a word. */
export const NUMBER = `(?:\\d{1,3}|${[...NUMBERS.keys()].toReversed().join('|')})`;

export function numberOf(text: string): number {
  return NUMBERS.get(text.toLowerCase()) ?? Number(text);
}

const SIDE = `(1[01]|\\d|${[...NUMBERS.keys()].slice(0, 11).join('|')})`;
const WHO = '(?: (?:attackers?|defenders?|players?))?';
const VERSUS = '[ -]?(?:versus|vs?\\.?|on|against|x|×)[ -]?';
/** Every way to write 3v2. */
export const SIDES = new RegExp(`\\b${SIDE}${WHO}${VERSUS}${SIDE}(?:'?s)?${WHO}(?=v\\d|\\b)`, 'gi');
const A_SIDE = new RegExp(`\\b${SIDE}[ -]?a[ -]?side\\b`, 'g');
/** Such as 2-3-1 or 4-4-2. "1-2-3" is counting. */
const FORMATION = /\b[2-5](?:-[1-5]){2,3}\b/g;

/** Left out, so that "beat the defender" is "beating a defender", and "give & go" is "give and go". */
const UNSAID = new Set('a an the and n my our your their his her'.split(' '));

/** Forms that the stemmer can't know: irregular ones, British spellings, and ways to say "not". */
const SAME_AS = new Map(
  Object.entries({
    center: 'centre centres central',
    defense: 'defence defences',
    offense: 'offence',
    practice: 'practise practising',
    travel: 'travelling',
    color: 'colour colours',
    foot: 'feet',
    keep: 'kept',
    win: 'won',
    lose: 'lost',
    catch: 'caught',
    beat: 'beaten',
    dribble: 'dribbler dribblers',
    pass: 'passer passers',
    shoot: 'shooter shooters',
    first: '1st',
    second: '2nd',
    third: '3rd',
    no: 'without',
    not: 'dont doesnt wont cant cannot arent isnt never nobody noone',
  }).flatMap(([word, forms]) => forms.split(' ').map((form) => [form, word])),
);

/** Their stem would be "head", and most drills that say "head" mean "head up". */
const HEADING = new Set(['heading', 'header', 'headers', 'headed']);

export function stemOf(word: string): string {
  if (HEADING.has(word)) return 'heading';
  // The stemmer leaves the plural of a word without a vowel, such as "PKs".
  if (/^[b-df-hj-np-tv-xz]{2,}s$/.test(word)) return word.slice(0, -1);
  return NUMBERS.get(word)?.toString() ?? stem(SAME_AS.get(word) ?? word);
}

export function wordsOf(text: string): Word[] {
  const plain = fold(text)
    .replace(SIDES, (_, us: string, them: string) => `${numberOf(us)}v${numberOf(them)} `)
    .replace(A_SIDE, (_, side: string) => `${numberOf(side)}v${numberOf(side)}`)
    .replace(FORMATION, 'formation')
    .replace(/\bno[ -]one\b/g, 'nobody')
    .replaceAll("'", '');
  return (plain.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [])
    .filter((word) => !UNSAID.has(word))
    .map((word) => ({ text: word, stem: stemOf(word) }));
}

/** Stems with spaces between them, which is how phrases are compared. */
export function phraseOf(words: string | readonly Word[]): string {
  return (typeof words === 'string' ? wordsOf(words) : words).map((word) => word.stem).join(' ');
}
