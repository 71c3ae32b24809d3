import { readdirSync, readFileSync } from 'node:fs';
import { at, draw, player, run } from '../../../../../test/support/draw';
import { startingPositions } from '../../../../shared/diagram/document';
import { layoutOf, widen } from '../../../../shared/diagram/layout';
import { floodlitLineUp } from './floodlit-line-up';
import { FRAME } from './frame';
import { wholePattern } from './whole-pattern';

const starters = readdirSync('samples/drills').map((id) =>
  JSON.parse(readFileSync(`samples/drills/${id}/drill.json`, 'utf8')),
);
const labelsOf = (shapes) => shapes.filter((it) => 'text' in it);

it('shows every player of every starter drill inside the frame, in both looks', () => {
  for (const { id, diagram } of starters) {
    const players = diagram.elements.filter(({ kind, label }) => kind === 'player' && label);
    for (const shapes of [wholePattern(diagram), floodlitLineUp(diagram)]) {
      const shown = labelsOf(shapes)
        .filter(({ x, y }) => x > 20 && x < FRAME.width - 20 && y > 20 && y < FRAME.height - 10)
        .map(({ text }) => text);
      expect([id, players.filter(({ label }) => !shown.includes(label))]).toEqual([id, []]);
    }
  }
});

it("draws the same line-up whatever a diagram's steps and notes are", () => {
  for (const { diagram } of starters)
    expect(floodlitLineUp(diagram)).toEqual(floodlitLineUp(startingPositions(diagram)));
});

it('leaves out a note that states a distance, and keeps the others', () => {
  const notes = ['10 m', '12 yards', 'Lake'].map((text, n) => ({
    kind: 'text',
    id: `t${n}`,
    text,
    ...at(5, 5),
  }));
  const shown = labelsOf(wholePattern(draw(notes)));
  expect(shown.map(({ text }) => text)).toEqual(['Lake']);
});

it('draws the moves of every step', () => {
  const steps = [[run('a', at(12, 5))], [run('a', at(12, 9))], [run('a', at(4, 9))]];
  const shapes = wholePattern(draw([player('a', 2, 5)], ...steps));
  expect(shapes.filter((it) => it.strokeDasharray)).toHaveLength(3);
});

it('crops to action in a corner of a large pitch, with larger players', () => {
  const pitch = { kind: 'full', length: 105, width: 68 };
  const diagram = { ...draw([player('a', 2, 5), player('b', 30, 5)], [run('a', at(9, 9))]), pitch };
  const [a, b] = labelsOf(wholePattern(diagram));
  const { radius, view } = layoutOf(pitch);
  expect(b.x - a.x).toBeGreaterThan(FRAME.width * 0.6);
  expect(a.fontSize / FRAME.width).toBeGreaterThan((2 * radius) / widen(view, 16 / 9).width);
});

it.each([
  ['nothing', []],
  ['one player', [player('a', 2, 5)]],
  ['players on one spot', [player('a', 2, 5), player('b', 2, 5), player('c', 2, 5)]],
])('draws a diagram with %s', (_, elements) => {
  for (const shapes of [wholePattern(draw(elements)), floodlitLineUp(draw(elements))]) {
    expect(JSON.stringify(shapes)).not.toMatch(/NaN|Infinity|null/);
    expect(new Set(labelsOf(shapes).map(({ x }) => x)).size).toBe(elements.length);
  }
});
