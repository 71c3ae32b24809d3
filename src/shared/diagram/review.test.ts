import { at, ball, draw, dribble, GOAL, pass, player, run, shot } from '../../../test/support/draw';
import type { Move } from './document';
import { reviewDiagram } from './review';

const CAST = [
  player('A', 5, 5),
  player('B', 20, 5),
  player('C', 12, 15, 'coach'),
  ball(6, 5),
  GOAL,
];

it.each<[string, Move[][]]>([
  ['a pass and a shot', [[pass('A', 'B')], [shot('B', 'goal')]]],
  ['a through ball', [[pass('A', at(25, 5)), run('B', at(26, 5))]]],
  [
    'a through ball that is hit first time',
    [[pass('A', at(25, 5)), run('B', at(26, 5)), shot('B', 'goal')]],
  ],
  ['a pass into a goal', [[pass('A', 'goal')]]],
  ['a shot that misses', [[shot('A', at(30, 2))]]],
  ['two players who change places', [[dribble('A', at(20, 5)), run('B', at(5, 5))]]],
])('finds nothing wrong with %s', (_, steps) => {
  expect(reviewDiagram(draw(CAST, ...steps))).toEqual([]);
});

it.each<[string, string, number, Move[][]]>([
  ['Player B has no ball to pass.', 'no-ball', 0, [[pass('B', 'A')]]],
  ['Player A has no ball to shoot.', 'no-ball', 1, [[pass('A', 'B')], [shot('A', 'goal')]]],
  ['The coach has no ball to dribble.', 'no-ball', 0, [[dribble('C', at(12, 10))]]],
  ["Player A's pass goes to nobody.", 'to-nobody', 0, [[pass('A', at(25, 18))]]],
  ["Player A's pass goes to nobody.", 'to-nobody', 0, [[pass('A', 'B'), run('B', at(25, 18))]]],
  ['Player B and the coach overlap.', 'overlap', 1, [[], [run('B', at(13, 15))], []]],
])('says "%s" once', (message, kind, step, steps) => {
  expect(reviewDiagram(draw(CAST, ...steps))).toEqual([{ kind, step, message }]);
});

it('finds players who overlap from the start', () => {
  expect(reviewDiagram(draw([player('A', 5, 5), player('B', 6, 5)], []))).toEqual([
    { kind: 'overlap', step: -1, message: 'Player A and player B overlap.' },
  ]);
});
