import { at, ball, draw, dribble, GOAL, pass, player, run, shot } from '../../../test/support/draw';
import type { Diagram, Move, Point } from './document';
import { distance } from './geometry';
import { positionAt, stepAt, timelineOf } from './timeline';

// A has the ball, B stands across from A, and D defends.
const CAST = [player('A', 5, 5), player('B', 20, 5), player('D', 12, 15, 'b'), ball(6, 5), GOAL];

const legs = (diagram: Diagram, id: string) => timelineOf(diagram).tracks.get(id)!.legs;
const holders = (diagram: Diagram) => Object.fromEntries(timelineOf(diagram).steps.at(-1)!.holders);
const where = (diagram: Diagram, id: string, time = Infinity) =>
  positionAt(
    timelineOf(diagram),
    diagram.elements.find((it) => it.id === id)!,
    time,
  );

describe('who has the ball at the end, and where it lies', () => {
  it.each<[string, Move[][], string | undefined, Point]>([
    ['a pass', [[pass('A', 'B')]], 'B', at(18.6, 5)],
    ['a pass and its return', [[pass('A', 'B'), pass('B', 'A')]], 'A', at(6.4, 5)],
    ['a pass to someone who has run', [[run('B', at(5, 15)), pass('A', 'B')]], 'B', at(5, 13.6)],
    ['a through ball', [[pass('A', at(25, 5)), run('B', at(26, 5))]], 'B', at(24.6, 5)],
    [
      'a through ball that is fetched a step later',
      [[pass('A', at(25, 5))], [run('B', at(26, 5))]],
      'B',
      at(24.6, 5),
    ],
    ['a pass into space', [[pass('A', at(25, 15))]], undefined, at(25, 15)],
    ['a dribble', [[dribble('A', at(15, 5))]], 'A', at(16.4, 5)],
    ['a tackle', [[run('D', at(5, 7.5)), dribble('D', at(5, 15))]], 'D', at(5, 16.4)],
    ['a tackle from too far', [[run('D', at(5, 9)), dribble('D', at(5, 15))]], 'A', at(6.4, 5)],
    ['a run, which leaves the ball', [[run('A', at(5, 15))]], undefined, at(6.4, 5)],
    ['a run away and back', [[run('A', at(5, 15))], [run('A', at(5, 5))]], undefined, at(6.4, 5)],
    ['a shot at a goal', [[shot('A', 'goal')]], undefined, at(30.7, 10)],
    ['a shot into a corner of the goal', [[shot('A', at(30, 12))]], undefined, at(30.7, 12)],
    ['a shot that goes wide', [[shot('A', at(30, 15))]], undefined, at(30, 15)],
    ['a shot that lands beside someone', [[shot('A', at(21, 5))]], undefined, at(21, 5)],
    ['a shot that is caught', [[shot('A', 'B')]], 'B', at(18.6, 5)],
    ['a pass by someone without a ball', [[pass('B', 'D')]], 'A', at(6.4, 5)],
  ])('after %s', (_, steps, holder, spot) => {
    const diagram = draw(CAST, ...steps);
    expect(holders(diagram).ball).toBe(holder);
    expect(distance(where(diagram, 'ball'), spot)).toBeLessThan(0.1);
  });

  it('gives each player the nearest ball at the start, and only one', () => {
    const balls = [ball(6.5, 5, 'spare'), ball(4, 5, 'near'), ball(12, 5, 'far')];
    expect([...timelineOf(draw([player('A', 5, 5), ...balls])).holders]).toEqual([['near', 'A']]);
  });

  it('lets a server play one spare ball after another', () => {
    const diagram = draw([...CAST, ball(3, 5, 'spare')], [pass('A', 'B'), pass('A', 'D')]);
    expect(holders(diagram)).toEqual({ ball: 'B', spare: 'D' });
  });

  it('leaves a second ball behind when its player dribbles off', () => {
    const diagram = draw(
      [...CAST, ball(21, 5, 'second')],
      [pass('A', 'B')],
      [dribble('B', at(20, 18)), shot('B', 'goal')],
      [pass('B', 'A')],
    );
    expect(timelineOf(diagram).steps[2]!.moves[0]!.ball).toBeNull();
    expect(legs(diagram, 'second')).toEqual([]);
  });
});

describe('the order of moves in a step', () => {
  it('pass and follow: the passer sets off as the ball leaves', () => {
    const diagram = draw(CAST, [pass('A', 'B'), run('A', at(17, 8))]);
    expect(legs(diagram, 'A')[0]!.start).toBe(legs(diagram, 'ball')[0]!.start);
    expect(where(diagram, 'A')).toEqual(at(17, 8));
  });

  it('run then pass: the ball arrives with its receiver', () => {
    const diagram = draw(CAST, [run('B', at(10, 18)), pass('A', 'B')]);
    expect(legs(diagram, 'ball').at(-1)!.end).toBeCloseTo(legs(diagram, 'B')[0]!.end);
  });

  it('pass then dribble: the receiver waits for the ball', () => {
    const diagram = draw(CAST, [pass('A', 'B'), dribble('B', at(20, 15))]);
    expect(legs(diagram, 'B')[0]!.start).toBeGreaterThanOrEqual(legs(diagram, 'ball')[0]!.end);
  });

  it('different players move together, and one player in turn', () => {
    const diagram = draw(CAST, [run('B', at(25, 5)), run('B', at(25, 15)), run('D', at(2, 15))]);
    const [first, second] = legs(diagram, 'B');
    expect(legs(diagram, 'D')[0]!.start).toBe(first!.start);
    expect(second).toMatchObject({ start: first!.end, path: { from: at(25, 5) } });
  });
});

it.each<[Move, string | null, boolean]>([
  [shot('A', 'goal'), 'ball', true],
  [pass('A', at(30, 9)), 'ball', true],
  [shot('A', at(30, 15)), 'ball', false],
  [shot('B', 'goal'), null, false],
  [run('A', at(30, 10)), null, false],
])('notes that %j uses %s, and whether it scores (%s)', (move, ball, scores) => {
  expect(timelineOf(draw(CAST, [move])).steps[0]!.moves).toMatchObject([{ ball, scores }]);
});

it.each([
  [0.25, 10],
  [-0.25, 20],
])('a run to the right with a bend of %d passes through y = %d', (bend, y) => {
  const diagram = draw([player('A', 5, 15)], [{ ...run('A', at(25, 15)), bend }]);
  const { start, end } = legs(diagram, 'A')[0]!;
  expect(distance(where(diagram, 'A', (start + end) / 2), at(15, y))).toBeCloseTo(0);
});

describe('steps', () => {
  it('follow one another, and each starts with everyone still', () => {
    const diagram = draw(CAST, [run('B', at(25, 5))], [run('B', at(25, 15))]);
    const timeline = timelineOf(diagram);
    const [first, second] = timeline.steps;
    expect([first!.start, second!.start, second!.end]).toEqual([0, first!.end, timeline.duration]);
    expect(
      [-1, 0, first!.end - 0.01, second!.start, 999].map((time) => stepAt(timeline, time)),
    ).toEqual([0, 0, 0, 1, 1]);
    expect(where(diagram, 'B', second!.start + 0.5)).toEqual(at(25, 5));
  });

  it('last long enough for their caption to be read', () => {
    const diagram = { ...draw(CAST), steps: [{ caption: 'x'.repeat(200), moves: [] }] };
    expect(timelineOf(diagram).duration).toBeGreaterThan(9);
  });

  it('are absent from a still picture', () => {
    const timeline = timelineOf(draw(CAST));
    expect([timeline.duration, stepAt(timeline, 0)]).toEqual([0, -1]);
  });
});
