import fc from 'fast-check';
import {
  type Diagram,
  type DiagramElement,
  isGoal,
  isPlayer,
  type Move,
  MOVE_KINDS,
  type Pitch,
  PITCH_KINDS,
  TEAMS,
} from '../../src/shared/diagram/document';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
// Mostly from a coarse grid, so that players coincide, balls are in reach and moves have no length.
const share = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(0, 0.5, 0.52, 1) },
  { weight: 1, arbitrary: between(0, 1) },
);
const side = fc.oneof(fc.integer({ min: 4, max: 200 }), between(4, 200));

function elementOn({ length, width }: Pitch) {
  const spot = { x: share.map((it) => it * length), y: share.map((it) => it * width) };
  const kind = <const T>(...kinds: T[]) => fc.constantFrom(...kinds);
  return fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        kind: kind('player'),
        ...spot,
        team: kind(...TEAMS),
        label: kind('', '9', 'GK', 'Ω10'),
      }),
    },
    { weight: 2, arbitrary: fc.record({ kind: kind('ball'), ...spot }) },
    fc.record({ kind: kind('cone', 'pole'), ...spot }),
    fc.record({
      kind: kind('goal', 'mini-goal'),
      ...spot,
      facing: between(0, 360),
      width: between(0.5, 10),
    }),
    fc.record({ kind: kind('text'), ...spot, text: kind('', 'End zone') }),
    fc.record({
      kind: kind('zone'),
      x: kind(length / 2),
      y: kind(width / 2),
      length: between(0.5, length),
      width: between(0.5, width),
      round: fc.boolean(),
    }),
  );
}

function moveAmong(elements: DiagramElement[], { length, width }: Pitch): fc.Arbitrary<Move> {
  const targets = elements.filter((it) => isPlayer(it) || isGoal(it));
  return fc
    .record({
      kind: fc.constantFrom(...MOVE_KINDS),
      by: fc.constantFrom(...elements.filter(isPlayer).map(({ id }) => id)),
      target: fc.constantFrom(null, ...targets.map(({ id }) => id)),
      spot: fc.record({ x: share.map((it) => it * length), y: share.map((it) => it * width) }),
      bend: fc.oneof(fc.constant(0), between(-1, 1)),
    })
    .map(({ target, spot, ...move }) => {
      const kicks = move.kind === 'pass' || move.kind === 'shot';
      return { ...move, to: kicks && target !== null && target !== move.by ? target : spot };
    });
}

/** Valid, but seldom sensible. */
export const anyDiagram: fc.Arbitrary<Diagram> = fc
  .record({
    kind: fc.constantFrom(...PITCH_KINDS),
    length: side,
    width: side,
    penaltyArea: fc.boolean(),
  })
  .chain((pitch) =>
    fc.array(elementOn(pitch), { maxLength: 14, size: 'max' }).chain((drawn) => {
      const elements = drawn.map((it, index) => ({ ...it, id: `e${index}` }) as DiagramElement);
      const moves = elements.some(isPlayer)
        ? fc.array(moveAmong(elements, pitch), { maxLength: 6 })
        : fc.constant([]);
      return fc
        .array(fc.record({ caption: fc.string(), moves }), { maxLength: 4 })
        .map(
          (steps) =>
            ({ format: 'drillbook-diagram', version: 1, pitch, elements, steps }) as Diagram,
        );
    }),
  );
