import fc from 'fast-check';
import { readWordFilters } from './word-filters';
import { phraseOf } from './words';

const labels = (query: string) => readWordFilters(query).filters.map(({ label }) => label);

it.each([
  ['u10, U-10, u 10, U10s, U10’s, under 10, under-tens, 10U, 10 and under', 'U10 (age 9)'],
  ['9 year olds, 9-year-old, nine year olds, 9yo, 9 y/o, 9 yrs, age 9, aged nine', 'Age 9'],
  ['4th graders, fourth grade, grade 4, year 5', 'Age 9'],
  ['ages 7-8, 7 and 8 year olds, 7 to 8 yrs, team of 7-8 year olds', 'Ages 7 to 8'],
  ['u8/u9, U8-9, u8 to u9', 'U8 to U9 (ages 7 to 8)'],
  ['12 players, twelve kids, 12-player, group of 12, only 12 girls, rondos for 12', '12 players'],
  ['16 players, squad of sixteen', '16 players, in groups'],
  ['8-10 players', '8 to 10 players'],
  ['10 min, 10mins, ten-minute, under 10 minutes, 5-10 minutes', 'Up to 10 min'],
  ['1 hour, one-hour, an hour long, 1hr', 'Up to 60 min'],
  ['ks2, Key Stage 2', 'Age 9'],
  ['warmup, Warm-Ups, warming up, pre-game warm up', 'Warm-up'],
  ['cool down, cooldowns, warm-down', 'Cool-down'],
  ['free, free rondos, rondos for free, best free drills', 'Free'],
])('reads each of "%s" as %s', (spellings, label) => {
  for (const spelling of spellings.split(', '))
    expect([spelling, labels(spelling)]).toEqual([spelling, [label]]);
});

it.each([
  'free kicks',
  'get free',
  'small-sided game',
  'game day',
  'dribbling games',
  '3 v 2 players',
  'u1',
  '0 players',
  '999 minutes',
  'menu10',
  'ball reception',
])('reads no filter in "%s"', (query) => {
  expect(labels(query)).toEqual([]);
});

it('leaves the other filters when one is removed', () => {
  const parts = ['U10', 'for 8 players', 'warm-up', 'in 10 minutes', 'passing', '3 v 2'];
  fc.assert(
    fc.property(fc.shuffledSubarray(parts), (words) => {
      const query = words.join(' ');
      for (const { label, qWithout } of readWordFilters(query).filters)
        expect(labels(qWithout)).toEqual(labels(query).filter((it) => it !== label));
    }),
    { seed: 3 },
  );
});

it.each([
  '3V2',
  '3 v 2',
  '3-v-2',
  '3vs2',
  '3 vs. 2',
  '3 versus 2',
  '3 on 2',
  '3x2',
  "3v2's",
  'three against two',
  '3 attackers vs 2 defenders',
])('writes %s as 3v2', (text) => {
  expect(phraseOf(text)).toBe('3v2');
});
