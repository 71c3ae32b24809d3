import fc from 'fast-check';
import { plannable } from '../../../test/support/planning';
import { organize } from './organization';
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
    fc.property(
      size,
      size,
      fc.option(size),
      fc.integer({ min: 1, max: 60 }),
      (a, b, playersAtOnce, players) => {
        const [min, max] = [Math.min(a, b), Math.max(a, b)];
        const drill = plannable('drill', { playersMin: min, playersMax: max, playersAtOnce });
        const { groups } = organize(drill, { age: 9, players });
        const possible = [...Array(61).keys()].some(
          (n) => n * min <= players && players <= n * max,
        );
        expect(groups.reduce((sum, it) => sum + it, 0)).toBe(possible ? players : 0);
        expect(groups.filter((it) => it < min || it > max)).toEqual([]);
      },
    ),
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
  [{ ageMin: 12, ageMax: 99 }, {}, /ages 12 and up/],
  [{}, { space: { length: 28, width: 15 } }, /more room/],
  [{ area: null }, { space: { length: 28, width: 15 } }, /area isn't given/],
])('warns of %j %j', (facts, squad, warning) => {
  expect(outline(facts, 11, squad).warning).toMatch(warning);
});

const duel = { playersMin: 2, playersMax: 6, playersAtOnce: 2, area: { length: 10, width: 8 } };

it.each([
  [{}, [3, 2, 2, 2, 2], 10, []],
  [{ equipment: { balls: 4, cones: 99 } }, [3, 3, 3, 2], 8, []],
  [
    { space: { length: 22, width: 8 } },
    [6, 5],
    4,
    ['Only 4 of the 11 play at once, so keep the turns short.'],
  ],
])(
  'splits a queue into as many groups as %j allows',
  (squad, groups, playersActive, adaptations) => {
    expect(outline({ ...duel, oddRole: 'none' }, 11, squad)).toMatchObject({
      groups,
      playersActive,
      adaptations,
      warning: null,
    });
  },
);

it.each([
  [7, 6, [15, 10]],
  [12, 6, [20, 20]],
  [12, 11, [30, 25]],
])('gives age %i with %i players their own area', (age, players, [length, width]) => {
  const areaSizes = [
    { ageMax: 8, length: 15, width: 10 },
    { playersMin: 10, length: 30, width: 25 },
  ];
  expect(outline({ areaSizes }, players, { age }).area).toEqual({ length, width });
});

it('makes a game smaller to fit a gym, and says so', () => {
  const game = { phase: 'game', area: { length: 30, width: 20 } };
  expect(outline(game, 10, { space: { length: 15, width: 28 } })).toMatchObject({
    area: { length: 28, width: 15 },
    adaptations: ['The area is made smaller to fit your space.'],
    warning: null,
  });
});

it.each([
  [['mini-goals', 'Pinnies'], { cones: 8 }, { cones: 8 }, null],
  [
    ['mini-goals', 'bibs'],
    { cones: 8, 'mini-goals': 1, bibs: 9 },
    { cones: 6, 'mini-goals': 1, bibs: 5 },
    null,
  ],
  [['mini-goals', 'bibs'], { cones: 7 }, { cones: 8 }, 'It needs more kit than you have.'],
  [['bibs'], { cones: 8 }, { cones: 4, 'mini-goals': 2 }, 'It needs more kit than you have.'],
])('does without %j for a coach with %j', (optionalKit, equipment, used, warning) => {
  const facts = { equipment: { cones: 4, 'mini-goals': 2, bibs: 5 }, optionalKit };
  const block = outline(facts, 10, { equipment });
  expect([block.equipment, block.warning]).toEqual([used, warning]);
});

it.each([
  [6, ['Place the goals so that no group shoots toward another.']],
  [12, []],
])('keeps shots away from other groups of up to %i', (playersMax, adaptations) => {
  expect(outline({ categories: ['Shooting'], playersMax }, 11).adaptations).toEqual(adaptations);
});
