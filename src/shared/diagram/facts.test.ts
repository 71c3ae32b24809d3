import { ball, draw, GOAL, player } from '../../../test/support/draw';
import type { Team } from './document';
import { factsOf } from './facts';

it.each<[Team[], number, number | undefined]>([
  [[], 0, undefined],
  [['a', 'a', 'coach'], 2, undefined],
  [['b', 'b', 'keeper'], 3, undefined],
  [['a', 'a', 'b', 'b'], 4, 2],
  [['a', 'b', 'b', 'b', 'c', 'neutral'], 6, 3],
])('counts %j as %d players, with %s bibs', (teams, players, bibs) => {
  const facts = factsOf(draw(teams.map((team, index) => player(`${index}`, index, 1, team))));
  expect([facts.players, facts.equipment.bibs]).toEqual([players, bibs]);
});

it('gives the area, and only the equipment that is drawn', () => {
  const diagram = draw([
    ball(1, 1),
    ball(2, 1, 'spare'),
    GOAL,
    { kind: 'mini-goal', id: 'mini', x: 0, y: 5, facing: 0 },
    { kind: 'pole', id: 'pole', x: 3, y: 3 },
    { kind: 'zone', id: 'zone', x: 5, y: 5, length: 2, width: 2 },
  ]);
  expect(factsOf(diagram)).toEqual({
    area: { length: 30, width: 20 },
    players: 0,
    equipment: { balls: 2, poles: 1, goals: 1, 'mini-goals': 1 },
  });
});

it.each([
  ['four corners inside the canvas', '5 2, 25 2, 5 17, 25 17', [20, 15]],
  ['a field with a halfway line', '0 2, 12 2, 24 2, 0 18, 12 18, 24 18', [24, 16]],
  ['a field with cone goals', '3 0, 27 0, 3 20, 27 20, 1 9, 1 11, 29 9, 29 11', [24, 20]],
  ['two gates, which are no boundary', '2 9, 2 11, 28 9, 28 11', [30, 20]],
  ['a triangle', '5 2, 25 2, 5 17', [30, 20]],
])('finds the area that is marked out by %s', (_, spots, [length, width]) => {
  const cones = spots.split(', ').map((spot) => {
    const [x, y] = spot.split(' ').map(Number);
    return { kind: 'cone', id: spot, x, y } as const;
  });
  expect(factsOf(draw(cones)).area).toEqual({ length, width });
});
