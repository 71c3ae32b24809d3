import { at, ball, draw, dribble, GOAL, pass, player, run, shot } from '../../../test/support/draw';
import { checkDiagram, readDiagram } from './validate';

const CAST = [player('A', 5, 5), player('B', 20, 5), ball(6, 5), GOAL];
const valid = draw(CAST, [pass('A', 'B'), run('A', at(15, 15))], [shot('B', 'goal')]);

const withPitch = (pitch: object) => ({ ...draw([]), pitch: { ...valid.pitch, ...pitch } });
const withElement = (element: object) => ({
  ...draw([]),
  elements: [{ id: 'it', x: 5, y: 5, ...element }],
});
const withMove = (move: unknown) => ({ ...valid, steps: [{ caption: '', moves: [move] }] });
const many = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

it('accepts a diagram as it is', () => {
  expect(checkDiagram(valid)).toEqual({ diagram: valid });
});

it.each<[string, unknown]>([
  ['It must be an object', null],
  ['It must be an object', 'diagram'],
  ['format is missing', {}],
  ['format must be "drillbook-diagram"', { ...valid, format: 'other' }],
  ['version must be 1, the only version that this release can read', { ...valid, version: 2 }],
  ['colour is not a field of a diagram', { ...valid, colour: 'red' }],
  ['constructor is not a field of a diagram', { ...valid, constructor: 'red' }],
  ['pitch.__proto__ is not a field of a diagram', withPitch(JSON.parse('{"__proto__": 1}'))],
  ['pitch.kind must be one of full, half, custom', withPitch({ kind: 'futsal' })],
  ['pitch.length must be a number from 4 to 200', withPitch({ length: '30' })],
  ['pitch.width must be a number from 4 to 200', withPitch({ width: NaN })],
  ['pitch.penaltyArea must be true or false', withPitch({ penaltyArea: 1 })],
  ['elements must be a list', { ...valid, elements: {} }],
  [
    'elements.0.kind must be a player, ball, cone, pole, goal, mini-goal, zone or text',
    withElement({ kind: 'ladder' }),
  ],
  ["elements.0.id can't be empty", withElement({ kind: 'cone', id: '' })],
  ['elements.0.x must be a number from 0 to 200', withElement({ kind: 'cone', x: -1 })],
  ['elements.0.label is missing', withElement({ kind: 'player', team: 'a' })],
  [
    'elements.0.team must be one of a, b, c, neutral, keeper, coach',
    withElement({ kind: 'player', team: 'd', label: '' }),
  ],
  ['elements.0.text must be text', withElement({ kind: 'text', text: 7 })],
  ['elements.0.team is not a field of a diagram', withElement({ kind: 'cone', team: 'a' })],
  ['elements.0 is outside the area of 30 × 20 m', withElement({ kind: 'cone', y: 20.1 })],
  [
    'elements.0 is outside the area of 30 × 20 m',
    withElement({ kind: 'zone', length: 11, width: 2 }),
  ],
  ['elements.1.id "A" is used twice', draw([player('A', 1, 1), ball(2, 2, 'A')])],
  ['steps.0.moves.0 must be an object', withMove(null)],
  [
    'steps.0.moves.0.kind must be one of pass, run, dribble, shot',
    withMove({ ...pass('A', 'B'), kind: 'header' }),
  ],
  ['steps.0.moves.0.by is not the id of a player', withMove(pass('Z', 'B'))],
  ['steps.0.moves.0.by is not the id of a player', withMove(pass('ball', 'B'))],
  ['steps.0.moves.0.to is not the id of another player or of a goal', withMove(pass('A', 'A'))],
  ['steps.0.moves.0.to is not the id of another player or of a goal', withMove(pass('A', 'ball'))],
  ['steps.0.moves.0.to is not the id of another player or of a goal', withMove(shot('A', 'Z'))],
  ['steps.0.moves.0.to must be a spot, with x and y, for a run', withMove(run('A', 'B'))],
  [
    'steps.0.moves.0.to must be a spot, with x and y, for a dribble',
    withMove(dribble('A', 'goal')),
  ],
  ['steps.0.moves.0.to.y is missing', withMove({ ...run('A', ''), to: { x: 1 } })],
  ['steps.0.moves.0.to is outside the area of 30 × 20 m', withMove(run('A', at(31, 5)))],
])('says "%s"', (fault, value) => {
  expect(checkDiagram(value)).toEqual({ fault });
});

// Emoji, because a limit counts characters and not UTF-16 units.
const letters = (count: number) => '🥅'.repeat(count);

it.each<[fault: string, allowed: number, refused: number, (size: number) => unknown]>([
  ['pitch.length must be a number from 4 to 200', 4, 3.9, (length) => withPitch({ length })],
  ['pitch.width must be a number from 4 to 200', 200, 200.1, (width) => withPitch({ width })],
  [
    'elements can have at most 150 items',
    150,
    151,
    (n) => draw(many(n, (id) => ball(1, 1, `${id}`))),
  ],
  ['steps can have at most 20 items', 20, 21, (n) => draw([], ...many(n, () => []))],
  [
    'steps.0.moves can have at most 40 items',
    40,
    41,
    (n) =>
      draw(
        CAST,
        many(n, () => pass('A', 'B')),
      ),
  ],
  [
    'steps.0.caption can have at most 200 characters',
    200,
    201,
    (n) => ({ ...valid, steps: [{ caption: letters(n), moves: [] }] }),
  ],
  [
    'elements.0.id can have at most 24 characters',
    24,
    25,
    (n) => withElement({ kind: 'cone', id: letters(n) }),
  ],
  [
    'elements.0.label can have at most 3 characters',
    3,
    4,
    (n) => withElement({ kind: 'player', team: 'a', label: letters(n) }),
  ],
  [
    'elements.0.text can have at most 40 characters',
    40,
    41,
    (n) => withElement({ kind: 'text', text: letters(n) }),
  ],
  [
    'elements.0.width must be a number from 0.5 to 10',
    10,
    10.1,
    (width) => withElement({ kind: 'goal', facing: 0, width }),
  ],
  [
    'elements.0.facing must be a number from 0 to 360',
    360,
    361,
    (facing) => withElement({ kind: 'mini-goal', facing }),
  ],
  [
    'elements.0.length must be a number from 0.5 to 200',
    0.5,
    0.4,
    (length) => withElement({ kind: 'zone', length, width: 1 }),
  ],
  [
    'steps.0.moves.0.bend must be a number from -1 to 1',
    -1,
    -1.1,
    (bend) => withMove({ ...pass('A', 'B'), bend }),
  ],
])('holds that %s', (fault, allowed, refused, make) => {
  expect(checkDiagram(make(allowed)).fault).toBeUndefined();
  expect(checkDiagram(make(refused))).toEqual({ fault });
});

it('allows for the rounding of a zone that touches the edge', () => {
  const zone = { kind: 'zone', x: 30 - 0.7 / 2, length: 0.7, width: 1 };
  expect(checkDiagram(withElement(zone)).fault).toBeUndefined();
});

it('reads only what is marked as a diagram and is valid', () => {
  expect(readDiagram(valid)).toEqual(valid);
  for (const other of [undefined, null, { shapes: [] }, { ...valid, version: 2 }])
    expect(readDiagram(other)).toBeNull();
});
