// Cells that hold words from a fixed set, and lists.
import { distance } from 'fastest-levenshtein';
import { CATEGORIES } from '../../../shared/categories';
import { LEVELS, ODD_ROLES, type OddRole, PHASES, POSITIONS } from '../../../shared/drill-terms';
import { LIMITS } from '../../../shared/limits';
import {
  CellError,
  parseArray,
  parseBoolean,
  parseJson,
  parseList,
  plain,
  quoted,
} from '../tables';
import { isAny, isBlank, type Warn } from './measures';

const termKey = (text: string): string => plain(text.replaceAll('&', 'and'));

function nearest(text: string, choices: readonly string[]): string | undefined {
  const key = termKey(text).slice(0, LIMITS.tag);
  const [best] = choices
    .map((choice) => ({ choice, edits: distance(key, termKey(choice)) }))
    .filter(({ choice, edits }) => {
      const other = termKey(choice);
      return (
        edits <= key.length / 3 || (key.length > 3 && (other.includes(key) || key.includes(other)))
      );
    })
    .sort((a, b) => a.edits - b.edits);
  return best?.choice;
}

function suggestion(text: string, choices: readonly string[]): string {
  const choice = nearest(text, choices);
  return choice ? ` Did you mean "${choice}"?` : '';
}

function choiceOf<T extends string>(
  choices: readonly T[],
  synonyms: Record<string, T> = {},
): (text: string) => T | null {
  const known = new Map([
    ...choices.map((it) => [plain(it), it] as const),
    ...Object.entries(synonyms),
  ]);
  return (text) => {
    if (isAny(text)) return null;
    const choice = known.get(plain(text));
    if (choice) return choice;
    throw new CellError(
      `${quoted(text)} is not one of ${choices.join(', ')}.${suggestion(text, choices)}`,
    );
  };
}

export const parseLevel = choiceOf(LEVELS);
export const parsePhase = choiceOf(PHASES);
export const parsePosition = choiceOf(POSITIONS, {
  forwards: 'Forward',
  midfielder: 'Midfield',
  midfielders: 'Midfield',
  defenders: 'Defender',
  goalkeepers: 'Goalkeeper',
  keeper: 'Goalkeeper',
  gk: 'Goalkeeper',
});

const parseOddChoice = choiceOf(ODD_ROLES, {
  neutralplayer: 'neutral',
  joker: 'neutral',
  floater: 'neutral',
  serves: 'server',
  feeder: 'server',
  feeds: 'server',
  rotate: 'rotating',
  rotates: 'rotating',
  rotatesin: 'rotating',
  rotation: 'rotating',
  sub: 'rotating',
  substitute: 'rotating',
});

/** Here "none" and "any" are an answer, where other columns take them for an empty cell. */
export function parseOddRole(text: string): OddRole | null {
  const worksWithAny = ['none', 'any', 'anynumber', 'workswithanynumber', 'notneeded'];
  return worksWithAny.includes(plain(text)) ? 'none' : parseOddChoice(text);
}

const CATEGORY_KEYS = new Map(CATEGORIES.map((category) => [termKey(category), category]));

export function parseCategories(text: string): string[] {
  const items = isBlank(text) ? [] : parseList(text, /[,;|/\r\n]/);
  const found = items.map((item) => CATEGORY_KEYS.get(termKey(item)));
  const faults = items
    .filter((_, at) => !found[at])
    .slice(0, 5)
    .map(
      (item) =>
        `${quoted(item)} is not one of the ${CATEGORIES.length} categories.${suggestion(item, CATEGORIES)}`,
    );
  if (faults.length > 0) throw new CellError(faults.join(' '));
  return found.filter((category) => category !== undefined);
}

const BULLET = /^(?:[-*•–]|\d\d?[.)])\s+/;

/** One item a line, so that a sentence can hold commas. The site adds its own bullets and numbers. */
export function parseSentences(text: string): string[] {
  const items = parseList(text, /[\r\n]| \| /);
  const isBulleted = items.every((item) => BULLET.test(item)) && parseArray(text) === null;
  return isBulleted ? items.map((item) => item.replace(BULLET, '')) : items;
}

function yesOrNo(yes: string[], no: string[]): (text: string) => boolean | null {
  return (text) => {
    const word = text.toLowerCase();
    if (yes.includes(word) || no.includes(word)) return yes.includes(word);
    return isBlank(text) ? null : parseBoolean(text);
  };
}

export const parseYesNo = yesOrNo([], []);
export const parsePro = yesOrNo(['pro', 'premium', 'paid'], ['free']);
export const parsePublished = yesOrNo(['published', 'live'], ['draft', 'unpublished', 'hidden']);

// "2 m poles" starts with a number too, so a count at the end is looked for first.
const COUNTED = [
  /^(?<item>.+?)(?: ?[:=×] ?| x ?| \(x?)(?<count>\d+)\)?$/i,
  /^(?<count>\d+)(?: ?[x×])? (?<item>.+)$/i,
];

/** "8 cones, balls x4, bibs: 6", or a JSON object of item and count. */
export function parseEquipment(text: string, warn: Warn): unknown {
  if (isBlank(text)) return {};
  if (/^\{\s*(?:"(?:[^"\\]|\\.)*"\s*:|\}$)/s.test(text)) return parseJson(text);
  const counts = new Map<string, number>();
  const uncounted: string[] = [];
  for (const entry of parseList(text)) {
    const { item = entry, count } =
      COUNTED.map((pattern) => pattern.exec(entry)).find(Boolean)?.groups ?? {};
    if (count === undefined) uncounted.push(entry);
    counts.set(item.trim(), (counts.get(item.trim()) ?? 0) + Number(count ?? 1));
  }
  if (uncounted.length > 0)
    warn(`No count was found for ${quoted(uncounted.join(', '))}, so it is 1. Write "8 cones".`);
  return Object.fromEntries(counts);
}
