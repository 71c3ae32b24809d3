import fc from 'fast-check';
import { layOutGrids } from './grid-layout';
import { gridPictures } from './grid-pictures';
import { areaWithin, GYM } from './space';

const block = (length: number, width: number, count: number) => ({
  area: { length, width },
  groups: Array(count).fill(4),
});
const staying = ({ blocks }) => blocks.map((it) => it?.corners.filter(({ stays }) => stays).length);

it('keeps every grid whole, inside the space and clear of the others', () => {
  const side = fc.integer({ min: 4, max: 45 });
  const anySpace = fc.record({
    length: fc.integer({ min: 15, max: 100 }),
    width: fc.integer({ min: 15, max: 64 }),
  });
  const anyBlock = fc.tuple(side, side, fc.integer({ min: 1, max: 10 })).map((it) => block(...it));
  fc.assert(
    fc.property(fc.array(anyBlock, { maxLength: 5 }), fc.option(anySpace), (blocks, space) => {
      const { ground, blocks: laidOut } = layOutGrids(blocks, space);
      const faults = blocks.flatMap(({ area, groups }, at) => {
        const grids = laidOut[at]?.grids ?? [];
        const fits = !space || areaWithin(space, area, groups.length, 1) !== null;
        if (grids.length !== (fits ? groups.length : 0)) return 'count';
        return grids.flatMap((a, index) => [
          a.across * a.down !== area.length * area.width && 'size',
          (a.x < 0 || a.y < 0 || a.x + a.across > ground.length || a.y + a.down > ground.width) &&
            'outside',
          grids
            .slice(index + 1)
            .some(
              (b) =>
                a.x < b.x + b.across + 2 &&
                b.x < a.x + a.across + 2 &&
                a.y < b.y + b.down + 2 &&
                b.y < a.y + a.down + 2,
            ) && 'too close',
        ]);
      });
      expect(faults.filter(Boolean)).toEqual([]);
    }),
    { seed: 7, numRuns: 100 },
  );
});

it('moves no cone between blocks on the same area, whichever way round it is given', () => {
  expect(staying(layOutGrids([block(20, 15, 2), block(15, 20, 2)], null))).toEqual([0, 8]);
});

it('puts small grids in the corners of the large one before them', () => {
  const blocks = [block(30, 25, 1), block(10, 10, 4)];
  expect(staying(layOutGrids(blocks, { length: 50, width: 32 }))).toEqual([0, 4]);
});

it('leaves the cones standing through a block without an area', () => {
  const blocks = [block(20, 15, 1), { area: null, groups: [] }, block(20, 15, 1)];
  expect(staying(layOutGrids(blocks, null))).toEqual([0, undefined, 4]);
});

it('sets grids with shots side by side, though end to end would move fewer cones', () => {
  const blocks = [block(42, 12, 1), { ...block(20, 12, 2), hasShots: true }];
  const [a, b] = layOutGrids(blocks, null).blocks[1].grids;
  expect(a.across === 20 ? [a.x, b.across] : [a.y, b.down]).toEqual([
    a.across === 20 ? b.x : b.y,
    20,
  ]);
  expect(staying(layOutGrids([blocks[0], block(20, 12, 2)], null))).toEqual([0, 4]);
});

it('still draws grids with shots where they fit only end to end', () => {
  const blocks = [{ ...block(20, 12, 2), hasShots: true }];
  expect(layOutGrids(blocks, { length: 45, width: 15 }).blocks[0].grids).toHaveLength(2);
});

it.each([
  [GYM, 4, 'Keep 2 m clear of the walls.'],
  [{ length: 40, width: 30 }, 2, 'Corners need cones only where the setup says so.'],
])('the note for %j and %i cones says "%s"', (space, cones, said) => {
  const blocks = [{ ...block(10, 8, 1), title: 'Tag', drill: null, equipment: { cones } }];
  expect(gridPictures(blocks, space, 'metres').note).toBe(
    `Each picture shows the same 10 × 8 m of your space. ${said}`,
  );
});
