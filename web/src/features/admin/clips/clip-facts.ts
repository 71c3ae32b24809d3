import { CATEGORIES } from '@shared/drills/categories';
import { ageSpan, span } from '@shared/format/span';
import { LIMITS } from '@shared/input/limits';
import { atMost } from '@/features/drill-form/rules';
import type { Drill } from '../admin-api';

/** The review form, as it is typed. */
export interface ClipValues {
  title: string;
  topics: string;
  ages: string;
  players: string;
  isPro: boolean;
}

export type ClipText = Exclude<keyof ClipValues, 'isPro'>;
export type ClipFacts = Pick<
  Drill,
  'title' | 'categories' | 'ageMin' | 'ageMax' | 'playersMin' | 'playersMax' | 'isPro'
>;
type Range = [min: number | null, max: number | null];

/** What a field's text was taken to mean, or what is wrong with it. */
export type Reading<Value> = { value: Value; words: string | null } | { fault: string };

export function valuesOf(drill: ClipFacts): ClipValues {
  const plain = (text: string | null): string => text?.replace('–', '-') ?? '';
  return {
    title: drill.title,
    topics: drill.categories.join(', '),
    ages: plain(ageSpan(drill.ageMin, drill.ageMax)),
    players: plain(span(drill.playersMin, drill.playersMax)),
    isPro: drill.isPro,
  };
}

/** The shortest topic that begins with the text, or else has a word that does. */
function topicFor(text: string): string | undefined {
  const shortestFirst = CATEGORIES.toSorted((a, b) => a.length - b.length);
  return (
    shortestFirst.find((it) => it.toLowerCase().startsWith(text)) ??
    shortestFirst.find((it) => it.toLowerCase().includes(` ${text}`))
  );
}

export function readTopics(text: string): Reading<string[]> {
  const topics = new Set<string>();
  for (const part of text.split(/[,;]/).map((it) => it.trim())) {
    if (!part) continue;
    const topic = topicFor(part.toLowerCase());
    if (!topic) return { fault: `No topic begins with “${part}”.` };
    topics.add(topic);
  }
  return { value: [...topics], words: [...topics].join(', ') || null };
}

function readRange(text: string, most: number): Range | null {
  if (!text) return [null, null];
  const [isRange, from, to] = /^(\d+)(?:\s*(?:-|–|to|\s)\s*(\d+))?$/.exec(text) ?? [];
  const [, andUp] = /^(\d+)\s*(?:\+|and up)$/.exec(text) ?? [];
  const [, upTo] = /^up to\s*(\d+)$/.exec(text) ?? [];
  let range: Range;
  if (isRange) range = [Number(from), Number(to ?? from)];
  else if (andUp) range = [Number(andUp), null];
  else if (upTo) range = [null, Number(upTo)];
  else return null;
  const [min, max] = [range[0] ?? 1, range[1] ?? most];
  return min >= 1 && min <= max && max <= most ? range : null;
}

export function readAges(text: string): Reading<Range> {
  const typed = text.trim().toLowerCase();
  // U10 means age 9, and "U8-10" means U8 to U10.
  const inYears = /^u\s*\d/.test(typed)
    ? typed.replace(/u?\s*(\d+)s?/g, (_, age: string) => ` ${Number(age) - 1}`).trim()
    : typed;
  const range: Range | null = typed === 'any' ? [null, LIMITS.age] : readRange(inYears, LIMITS.age);
  if (!range) return { fault: 'Enter ages such as 8-10, 12+ or U9.' };
  // The planner skips a drill without an oldest age, so "and up" is stored as the highest.
  const value: Range = range[0] === null ? range : [range[0], range[1] ?? LIMITS.age];
  const words = ageSpan(...value);
  return { value, words: words && `${value[0] === value[1] ? 'Age' : 'Ages'} ${words}` };
}

export function readPlayers(text: string): Reading<Range> {
  const typed = text.trim().toLowerCase();
  const sides = /^\d+(\s*v\s*\d+)+$/.test(typed) ? typed.split('v') : null;
  const total = sides?.reduce((sum, side) => sum + Number(side), 0);
  const value = readRange(total === undefined ? typed : String(total), LIMITS.players);
  if (!value) return { fault: 'Enter players such as 6, 6-10 or 4v4.' };
  const words = span(...value);
  return { value, words: words && `${words} in a group` };
}

export function readValues(
  values: ClipValues,
): { facts: ClipFacts } | { faults: Partial<Record<ClipText, string>> } {
  const title = values.title.trim();
  const titleFault = title ? atMost(LIMITS.title)(title) : 'Enter a title.';
  const [topics, ages, players] = [
    readTopics(values.topics),
    readAges(values.ages),
    readPlayers(values.players),
  ];
  if (titleFault || 'fault' in topics || 'fault' in ages || 'fault' in players) {
    const faultOf = (it: Reading<unknown>): string | undefined =>
      'fault' in it ? it.fault : undefined;
    return {
      faults: {
        title: titleFault,
        topics: faultOf(topics),
        ages: faultOf(ages),
        players: faultOf(players),
      },
    };
  }
  const [[ageMin, ageMax], [playersMin, playersMax]] = [ages.value, players.value];
  const { isPro } = values;
  return {
    facts: { title, categories: topics.value, ageMin, ageMax, playersMin, playersMax, isPro },
  };
}
