import fc from 'fast-check';
import sharp from 'sharp';
import { anyDiagram } from '../../../test/support/arbitrary-diagrams';
import { at, ball, draw, dribble, pass, player, run } from '../../../test/support/draw';
import { type Diagram, DIAGRAM_LIMITS as MOST, startingPositions, TEAMS } from './document';
import { distance } from './geometry';
import { playerRadius } from './layout';
import { reviewDiagram } from './review';
import { sceneAt } from './scene';
import { toSvg } from './svg';
import { PRINT, SCREEN } from './theme';
import { positionAt, timelineOf } from './timeline';
import { checkDiagram } from './validate';

const forAll = <T>(values: fc.Arbitrary<T>, check: (value: T) => void, numRuns = 200) =>
  fc.assert(fc.property(values, check), { seed: 6, numRuns });
const moments = (diagram: Diagram) => [
  -1,
  Infinity,
  ...timelineOf(diagram).steps.map(({ start, end }) => (start + end) / 2),
];
const NOT_A_NUMBER = /NaN|Infinity|undefined/;

describe('any valid diagram', () => {
  it('passes the validator, also as JSON', () => {
    forAll(anyDiagram, (diagram) => {
      expect(checkDiagram(JSON.parse(JSON.stringify(diagram))).fault).toBeUndefined();
    });
  });

  it('is drawn with real numbers at any time', () => {
    forAll(anyDiagram, (diagram) => {
      for (const time of moments(diagram))
        expect(toSvg(sceneAt(diagram, time, { aspect: 16 / 9 }), 800)).not.toMatch(NOT_A_NUMBER);
    });
  });

  it('gives the same shapes for the same input, and is left unchanged', () => {
    forAll(
      anyDiagram,
      (diagram) => {
        const before = JSON.stringify(diagram);
        const film = (it: Diagram) => JSON.stringify(moments(it).map((time) => sceneAt(it, time)));
        expect(film(JSON.parse(before))).toBe(film(diagram));
        expect(JSON.stringify(diagram)).toBe(before);
      },
      50,
    );
  });

  it('moves nobody and no ball in a jump', () => {
    forAll(anyDiagram, (diagram) => {
      const timeline = timelineOf(diagram);
      // Between these moments a position is a smooth function of time.
      const jumps = diagram.elements.flatMap((it) =>
        (timeline.tracks.get(it.id)?.legs ?? [])
          .flatMap(({ start, end }) => [start, end])
          .map((time) =>
            distance(positionAt(timeline, it, time - 1e-7), positionAt(timeline, it, time + 1e-7)),
          ),
      );
      expect(Math.max(0, ...jumps)).toBeLessThan(0.001);
    });
  });

  it("ends each step at rest, with every held ball at its player's feet", () => {
    forAll(
      anyDiagram,
      (diagram) => {
        const timeline = timelineOf(diagram);
        const legs = [...timeline.tracks.values()].flatMap((track) => track.legs);
        for (const { end, holders } of timeline.steps) {
          expect(legs.filter((leg) => leg.start < end && end < leg.end)).toEqual([]);
          const spot = (id: string) => positionAt(timeline, { id, x: NaN, y: NaN }, end);
          for (const [ball, holder] of holders)
            expect(distance(spot(ball), spot(holder)) / playerRadius(diagram.pitch)).toBeCloseTo(
              1.45,
            );
        }
      },
      500,
    );
  });
});

it('the validator answers any JSON, anywhere in a diagram, without throwing', () => {
  const spoiled = fc.tuple(anyDiagram, fc.nat(), fc.jsonValue({ maxDepth: 2 }));
  forAll(spoiled, ([diagram, pick, junk]) => {
    let values = 0;
    const text = JSON.stringify(diagram, (_, value) => (values++, value));
    let left = pick % values;
    const result = checkDiagram(JSON.parse(text, (_, value) => (left-- === 0 ? junk : value)));
    if (result.diagram) expect(sceneAt(result.diagram, 1).shapes).not.toEqual([]);
    else expect(result.fault).toMatch(/\S \S/);
    expect(checkDiagram(junk).fault).toMatch(/\S \S/);
  });
});

it('the SVG is well-formed whatever the text', async () => {
  const awkward = fc.constantFrom('<', '&', '"', ']]>', '</text>', '\0', '\v', '\uffff', '\ud83e');
  const unit = fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 }));
  const property = fc.asyncProperty(fc.string({ unit, maxLength: 5 }), async (text) => {
    const svg = toSvg(
      sceneAt(draw([{ kind: 'text', id: 'note', x: 5, y: 5, text }]), 0, { size: '30 × 20 m' }),
      40,
    );
    // The note and the area's size, and no element of the text's making.
    expect(svg.match(/<\/text>/g)).toHaveLength(2);
    expect(Buffer.from(svg).toString()).toBe(svg);
    expect(await sharp(Buffer.from(svg)).metadata()).toMatchObject({ format: 'svg', width: 40 });
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

it('the largest diagram is checked, reviewed and drawn', () => {
  const many = <T>(length: number, make: (n: number) => T) =>
    Array.from({ length }, (_, n) => make(n));
  const pairs = many(MOST.elements / 2, (n) => [
    player(`${n}`, n * 2, n),
    ball(n * 2, n, `ball-${n}`),
  ]);
  const steps = many(MOST.steps, (step) =>
    many(MOST.movesPerStep, (n) => ({
      ...dribble(`${n}`, at(step % 2 ? n : 200, step % 2 ? 0 : 200 - n)),
      bend: 1,
    })),
  );
  const diagram: Diagram = {
    ...draw(pairs.flat(), ...steps),
    pitch: { kind: 'full', length: 200, width: 200 },
  };

  expect(checkDiagram(diagram).fault).toBeUndefined();
  expect(reviewDiagram(diagram).map(({ kind }) => kind)).toContain('overlap');
  const scene = sceneAt(diagram, timelineOf(diagram).duration - 1);
  expect(scene.step).toBe(MOST.steps - 1);
  const svg = toSvg(scene, 1200);
  expect(NOT_A_NUMBER.test(svg)).toBe(false);
  expect(svg.length).toBeLessThan(1_000_000);
});

describe('a scene', () => {
  const cast = [player('A', 5, 5), player('B', 20, 5), ball(6, 5)];

  it('has the caption and the lines of its own step', () => {
    const diagram = draw(cast, [pass('A', 'B')], [run('A', at(5, 15))]);
    const seen = timelineOf(diagram).steps.map(({ start }) => {
      const { caption, shapes } = sceneAt(diagram, start);
      const paths = shapes.filter((it) => 'd' in it);
      return {
        caption,
        pass: paths.some((it) => it.stroke === SCREEN.lines.pass),
        run: paths.some((it) => it.strokeDasharray),
      };
    });
    expect(seen).toEqual([
      { caption: 'Caption 1', pass: true, run: false },
      { caption: 'Caption 2', pass: false, run: true },
    ]);
  });

  it('is drawn in the theme that is asked for, whatever was drawn before', () => {
    const diagram = draw(cast, [pass('A', 'B')]);
    sceneAt(diagram, 0);
    expect(toSvg(sceneAt(diagram, 0, { theme: PRINT }), 100)).not.toContain(SCREEN.lines.pass);
  });

  it('gives each team a shape of its own', () => {
    const outlines = TEAMS.map((team) => {
      const { shapes } = sceneAt(draw([player('A', 5, 5, team)]), 0, { theme: PRINT });
      return shapes.findLast((it) => 'd' in it)?.d;
    });
    expect(new Set(outlines).size).toBe(TEAMS.length);
  });

  it('of the starting positions gives away no move and no note', () => {
    const note = { kind: 'text', id: 'note', x: 9, y: 9, text: 'Secret' } as const;
    const locked = startingPositions(draw([...cast, note], [dribble('A', at(5, 15))]));
    expect(sceneAt(locked, 0)).toEqual(sceneAt(draw(cast), 0));
  });
});
