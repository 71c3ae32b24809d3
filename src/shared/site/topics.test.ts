import fc from 'fast-check';
import { CATEGORIES } from '../drills/categories';
import { readFilters } from '../drills/filters';
import { slugify } from '../drills/slug';
import { libraryPage } from './library-page';
import { TOPIC_AGES, topicAt, topicId, topicPath, topicTitle } from './topics';

const TOPICS = [undefined, ...CATEGORIES]
  .flatMap((category) => [undefined, ...TOPIC_AGES].map((age) => ({ category, age })))
  .slice(1);

it('gives every topic an address, an id and a title of its own', () => {
  expect(TOPICS.map((topic) => topicAt(topicPath(topic)))).toEqual(TOPICS);
  for (const nameOf of [topicPath, topicId, topicTitle])
    expect(new Set(TOPICS.map(nameOf)).size).toBe(TOPICS.length);
  for (const category of CATEGORIES)
    expect(topicPath({ category })).toBe(`/drills/${slugify(category)}`);
});

it.each([
  ['u10/passing', 'passing/u10'],
  ['Passing-Drills/Under-10s/', 'passing/u10'],
  ['10U', 'u10'],
  ['u08', 'u8'],
  ['first%20touch', 'first-touch'],
  ['fitness-and-endurance', 'fitness-endurance'],
  ['centre_backs', 'center-back'],
  ['rondo', 'rondos'],
  ['1-vs-1', '1v1'],
  ['u99', null],
  ['u3', null],
  ['drills', null],
  ['u8/u10', null],
  ['passing/shooting', null],
  ['passing/cooking', null],
  ['passing/u10/more', null],
])('reads /drills/%s as %s', (typed, right) => {
  const topic = topicAt(`/drills/${typed}`);
  expect(topic && topicPath(topic)).toBe(right && `/drills/${right}`);
});

it('leads any address to no topic, or to one whose own address is final', () => {
  const pieces = fc.constantFrom('u', '1', '0', '-', '/', 's', 'Passing', 'fun', '%', 'under');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 7 }), (parts) => {
      const topic = topicAt(`/drills/${parts.join('')}`);
      expect(topic && topicAt(topicPath(topic))).toEqual(topic);
    }),
    { seed: 19, numRuns: 500 },
  );
});

it.each([
  ['sort=title&utm_source=mail', 'Drill Library', undefined, true],
  ['category=Passing&age=9', 'U10 Passing Drills for Soccer', '/drills/passing/u10', true],
  ['age=7&sort=title', 'U8 Soccer Drills', '/drills/u8', true],
  ['age=40', 'Filtered Soccer Drills', '/drills?age=40', undefined],
  ['age=7&players=4', 'U8 Soccer Drills', '/drills?age=7&players=4', undefined],
  ['q=tag+games', '“tag games” in Soccer Drills', '/drills?q=tag+games', undefined],
  ['tag=indoor', 'Soccer Drills Tagged “indoor”', '/drills?tag=indoor', undefined],
])('titles /drills?%s', (query, ...tags) => {
  const { title, canonical, indexed } = libraryPage(readFilters(new URLSearchParams(query)));
  expect([title, canonical, indexed]).toEqual(tags);
});
