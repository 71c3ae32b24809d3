import { at, draw, player, run } from '../../../test/support/draw';
import { layoutOf } from './layout';
import { sceneAt } from './scene';

const diagram = draw([player('a', 2, 5)], [run('a', at(12, 5))]);

it("stops a run's arrow short of its ghost, which goes under the players", () => {
  const { scale, radius } = layoutOf(diagram.pitch);
  const ghost = { d: 'M0 0' };
  const { shapes } = sceneAt(diagram, 0, { ghosts: [ghost] });
  const head = shapes[shapes.indexOf(ghost) - 1];
  const tip = Number(/L([\d.]+)/.exec(head.d)[1]);
  expect((12 * scale - tip) / radius).toBeCloseTo(1.4, 0);
  expect(shapes.at(-1)).toMatchObject({ text: expect.stringMatching(/a/i) });
});

it.each([
  [18, 14],
  [105, 68],
])("keeps the size of a %i by %i area well inside the picture's edge", (length, width) => {
  const size = `${length} × ${width} m`;
  const { view, shapes } = sceneAt({ ...diagram, pitch: { kind: 'custom', length, width } }, 0, {
    size,
  });
  const label = shapes.find(({ text }) => text === size);
  expect(view.y + view.height - label.y).toBeGreaterThan(label.fontSize * 0.75);
});
