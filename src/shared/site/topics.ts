import { CATEGORIES, type Category } from '../drills/categories';

/** What a topic page lists: a category, an age, or a category at one age. Never neither. */
export interface Topic {
  category?: Category;
  age?: number;
}

/** A page with fewer drills is too thin to offer to search engines. */
export const FEWEST_INDEXED = 3;
export const LONGEST_INTRO = 2000;

/** U4 to U19. */
export const TOPIC_AGES: readonly number[] = Array.from({ length: 16 }, (_, at) => at + 3);

/** What stands before "drills", where the category's own name would read badly. */
const KINDS: Partial<Record<Category, string>> = {
  'Attacking in the final third': 'final-third attacking',
  'Breaking lines': 'line-breaking',
  'Build up in the defensive third': 'defensive-third build-up',
  'Build up in the middle third': 'middle-third build-up',
  'Defending in the attacking third': 'attacking-third defending',
  'Defending in the defensive third': 'defensive-third defending',
  'Defending in the middle third': 'middle-third defending',
  'Fitness & Endurance': 'fitness and endurance',
  'Perception & Awareness': 'perception and awareness',
  Rondos: 'rondo',
  'Set pieces': 'set piece',
  'Switching the point of attack': 'switch-of-play',
  'Timing of the run': 'run timing',
  'Transition from attacking to defending': 'attack-to-defense transition',
  'Transition from defending to attacking': 'defense-to-attack transition',
  'Weight of the pass': 'pass weight',
};

/** Nine-year-olds play U10. */
export function ageGroup(age: number): string {
  return `U${age + 1}`;
}

/** Such as "U10 passing", to stand before "drills" or "practice" in a sentence. */
export function topicKind({ category, age }: Topic): string {
  const kind = category ? (KINDS[category] ?? category.toLowerCase()) : 'soccer';
  return age === undefined ? kind : `${ageGroup(age)} ${kind}`;
}

export function topicHeading(topic: Topic): string {
  return `${topicKind(topic)} drills`.replace(/^./, (first) => first.toUpperCase());
}

/** It names the sport, which a list of search results doesn't. */
export function topicTitle(topic: Topic): string {
  const title = topicHeading(topic).replace(/ (?!and )./g, (start) => start.toUpperCase());
  return topic.category ? `${title} for Soccer` : title;
}

function slugsOf({ category, age }: Topic): string[] {
  return [
    ...(category ? [category.toLowerCase().replace(/[^a-z0-9]+/g, '-')] : []),
    ...(age === undefined ? [] : [ageGroup(age).toLowerCase()]),
  ];
}

/** Such as "/drills/passing/u10". */
export function topicPath(topic: Topic): string {
  return `/drills/${slugsOf(topic).join('/')}`;
}

/** Such as "passing-u10". It names the topic in the API and in the database. */
export function topicId(topic: Topic): string {
  return slugsOf(topic).join('-');
}

/** The same for "Centre Backs", "center_back" and "center-back-drills". */
function spellingKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/%20|%26|\band\b|\bdrills\b|[-_+& ]/g, '')
    .replace('centre', 'center')
    .replace('defence', 'defense')
    .replace('1vs1', '1v1')
    .replace(/s$/, '');
}

function readPart(part: string): Topic | null {
  const key = spellingKey(part);
  const [, before, after] = /^(?:(?:u|under)(\d\d?)|(\d\d?)u)$/.exec(key) ?? [];
  const age = Number(before ?? after) - 1;
  if (TOPIC_AGES.includes(age)) return { age };
  const category = CATEGORIES.find((it) => spellingKey(it) === key);
  return category ? { category } : null;
}

/** The topic that an address names, in any spelling and either order. `topicPath` gives the right one. */
export function topicAt(path: string): Topic | null {
  const [, first, second] = /^\/drills\/([^/]+)(?:\/([^/]+))?\/?$/i.exec(path) ?? [];
  const one = first ? readPart(first) : null;
  if (!one || !second) return one;
  const both = { ...one, ...readPart(second) };
  return both.category && both.age ? { category: both.category, age: both.age } : null;
}

/** The way from the library down to a topic, without the topic itself. */
export function trailTo({ category, age }: Topic): { name: string; path: string }[] {
  const library = { name: 'Drill Library', path: '/drills' };
  if (!category || age === undefined) return [library];
  return [library, { name: topicHeading({ category }), path: topicPath({ category }) }];
}

/** What a topic's page lists: the drills that fit it best come first. */
export function topicFilters(topic: Topic): Topic & { sort: 'relevance' } {
  return { ...topic, sort: 'relevance' };
}
