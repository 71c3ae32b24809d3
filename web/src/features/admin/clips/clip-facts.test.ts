import { CATEGORIES } from '@shared/drills/categories';
import fc from 'fast-check';
import { readAges, readPlayers, readTopics, readValues, valuesOf } from './clip-facts';

it.each([
  [readAges, '8-10', [8, 10]],
  [readAges, '8 to 10', [8, 10]],
  [readAges, '12+', [12, 99]],
  [readAges, 'U9', [8, 8]],
  [readAges, 'u8-10', [7, 9]],
  [readAges, 'U8 – U12s', [7, 11]],
  [readAges, '', [null, null]],
  [readPlayers, '6 10', [6, 10]],
  [readPlayers, '4v4', [8, 8]],
  [readTopics, 'pass, touch,', ['Passing', 'First touch']],
  [readTopics, 'def', ['Defending']],
])('%p reads "%s" as %j', (read, text, value) => {
  expect(read(text)).toMatchObject({ value });
});

it.each([
  [readAges, '10-8'],
  [readAges, '0'],
  [readAges, 'kids'],
  [readPlayers, '100'],
  [readTopics, 'pass, juggling'],
])('%p refuses "%s"', (read, text) => {
  expect(read(text)).toHaveProperty('fault');
});

it('reads back what it shows of a drill', () => {
  const range = fc
    .tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 }))
    .map((it) => it.toSorted((a, b) => a - b));
  fc.assert(
    fc.property(
      fc.subarray([...CATEGORIES]),
      range,
      range,
      (categories, [ageMin, ageMax], [playersMin, playersMax]) => {
        const facts = {
          title: 'Rondo',
          isPro: true,
          categories,
          ageMin,
          ageMax,
          playersMin,
          playersMax,
        };
        expect(readValues(valuesOf(facts))).toEqual({ facts });
      },
    ),
    { seed: 1 },
  );
});
