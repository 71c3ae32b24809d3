import fc from 'fast-check';
import { plannable } from '../../../test/support/planning';
import { fitGroups } from './groups';
import { outlineOf } from './outline';

const outline = (facts, players: number, squad = {}) =>
  outlineOf([{ minutes: 10, drill: plannable('drill', facts) }], { age: 9, players, ...squad })
    .blocks[0];

it.each([
  [{ playersMin: 4, playersMax: 12 }, 8, '1 group of 8.'],
  [{ playersMin: 4, playersMax: 8 }, 10, '1 group of 6 and 1 of 4.'],
  [{ playersMin: 4, playersMax: 8, oddRole: 'none' }, 10, '2 groups of 5.'],
  [
    { phase: 'game' },
    9,
    '1 group of 9. One player is neutral and plays for whichever team has the ball.',
  ],
  [
    { playersMax: 6, categories: ['Shooting'] },
    11,
    '1 group of 6 and 1 of 5. In the group of 5, one player is the server and feeds the balls in, swapping every few turns.',
  ],
  [
    { playersMin: 2, playersMax: 3 },
    9,
    '3 groups of 3. In each group of 3, any spare player swaps in at every turn or break.',
  ],
  [{ playersMin: 3, playersMax: 3 }, 9, '3 groups of 3.'],
])('groups %j with %i players', (facts, players, words) => {
  expect(outline(facts, players).grouping).toBe(words);
});

it.each([
  ['three teams of 3', 9, 15, 'rotating', 9, null],
  ['three teams of 5', 9, 15, 'rotating', 15, null],
  ['three teams of 4 and one more', 9, 15, 'rotating', 13, 'rotating'],
  ['three teams, from seven players', 7, 12, 'rotating', 9, null],
  ['two relay teams or three', 6, 12, 'rotating', 9, null],
  ['two relay teams and one more', 4, 9, 'rotating', 7, 'rotating'],
  ['three relay teams', 4, 9, 'rotating', 9, null],
  ['pairs and one more', 4, 12, 'rotating', 9, 'rotating'],
  ['two sides and one more', 6, 12, 'neutral', 9, 'neutral'],
])('tells whether anyone is spare in %s', (_, playersMin, playersMax, oddRole, players, role) => {
  expect(outline({ playersMin, playersMax, oddRole }, players).roles).toEqual([role]);
});

it('finds groups whenever there are any', () => {
  const size = fc.integer({ min: 1, max: 24 });
  fc.assert(
    fc.property(size, size, fc.integer({ min: 1, max: 60 }), (a, b, players) => {
      const [min, max] = [Math.min(a, b), Math.max(a, b)];
      const groups = fitGroups(plannable('drill', { playersMin: min, playersMax: max }), players);
      const possible = [...Array(61).keys()].some((n) => n * min <= players && players <= n * max);
      expect(groups?.reduce((sum, it) => sum + it)).toBe(possible ? players : undefined);
      expect((groups ?? []).filter((it) => it < min || it > max)).toEqual([]);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

it('lists the most of each item that any block needs, however it is spelt', () => {
  const blocks = [
    { minutes: 10, drill: plannable('a', { playersMax: 4, equipment: { Cone: 4, pinnies: 2 } }) },
    { minutes: 5, drill: null },
    { minutes: 20, drill: plannable('b', { equipment: { cones: 8, 'Mini goals': 2, ladder: 1 } }) },
  ];
  expect(outlineOf(blocks, { age: 9, players: 11 })).toMatchObject({
    minutes: 35,
    equipment: { cones: 12, bibs: 6, 'mini-goals': 2, ladder: 1 },
    blocks: [{ startsAt: 0 }, { startsAt: 10, groups: [], warning: null }, { startsAt: 15 }],
  });
});

it.each([
  [{ minutes: null }, {}, /aren't given/],
  [{ ageMin: 12 }, {}, /ages 12 to 18/],
  [{ involvesHeading: true, ageMin: 14 }, {}, /involves heading/],
  [{ involvesHeading: null }, {}, /may involve heading/],
  [{ playersMin: 12 }, {}, /11 players don't make groups of 12/],
  [{}, { equipment: { cones: 4 } }, /more kit/],
])('warns of %j %j', (facts, squad, warning) => {
  expect(outline(facts, 11, squad).warning).toMatch(warning);
});
