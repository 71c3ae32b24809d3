import fc from 'fast-check';
import { anyLibrary, anyRequest, plannable } from '../../../test/support/planning';
import { fits } from './fit';
import { refit } from './refit';
import { suggestPractice } from './suggest';
import { reservesFor } from './swaps';

const asPlanned = (drills) => drills.map((drill) => ({ planned: drill, drill }));
const squad = { age: 9, players: 11 };
const big = plannable('Big Rondo', { playersMin: 10, playersMax: 12 });
const pairs = plannable('Duels', { playersMax: 6 });
const reserve = plannable('Small Rondo');

it('regroups and swaps what is left, says so, and goes back when the players come', () => {
  const blocks = asPlanned([plannable('Done', { playersMin: 11 }), pairs, null, big]);
  const fewer = refit({ blocks, from: 1, reserves: [reserve], squad, players: 9 });
  expect(fewer.blocks.map(({ drill }) => drill?.id)).toEqual([
    'Done',
    'Duels',
    undefined,
    'Small Rondo',
  ]);
  expect(fewer.changes.map(({ message }) => message)).toEqual([
    'Duels: 1 group of 5 and 1 of 4 instead of 1 group of 6 and 1 of 5.',
    "Big Rondo no longer fits. 9 players don't make groups of 10 to 12. Play Small Rondo instead, in 1 group of 9.",
  ]);

  const nine = { ...squad, players: 9 };
  const again = refit({ ...fewer, from: 2, reserves: [reserve], squad: nine, players: 10 });
  expect(again.changes.map(({ message }) => message)).toEqual([
    'Big Rondo is back in place of Small Rondo, in 1 group of 10.',
  ]);
});

it('keeps a drill that nothing can replace, and says that', () => {
  const reserves = [plannable('Heading', { involvesHeading: true })];
  const { blocks, changes } = refit({
    blocks: asPlanned([big]),
    from: 0,
    reserves,
    squad,
    players: 9,
  });
  expect(blocks[0].drill).toBe(big);
  expect(changes).toMatchObject([{ at: 0, kind: 'no-fit' }]);
});

it('swaps a drill whose extra group would need more kit than there is', () => {
  const kit = { ...squad, equipment: { balls: 2, cones: 8 } };
  const { blocks } = refit({
    blocks: asPlanned([pairs]),
    from: 0,
    reserves: [reserve],
    squad: kit,
    players: 13,
  });
  expect(blocks[0].drill).toBe(reserve);
});

it("swaps a drill that is the coach's own choice only for the headcount", () => {
  const older = plannable('Older', { ageMin: 12, playersMin: 8 });
  const after = (players: number) =>
    refit({ blocks: asPlanned([older]), from: 0, reserves: [reserve], squad, players }).blocks[0]
      .drill;
  expect([after(9), after(7)]).toEqual([older, reserve]);
});

it('does as well with its reserves as with the whole library, and repeats no drill', () => {
  const headcounts = fc.array(fc.integer({ min: 2, max: 14 }), { minLength: 1, maxLength: 4 });
  let swaps = 0;
  fc.assert(
    fc.property(anyLibrary, anyRequest, headcounts, (library, request, counts) => {
      const planned = suggestPractice(library, request)?.map(({ drill }) => drill) ?? [];
      const reserves = reservesFor(library, planned, request);
      let [blocks, present] = [asPlanned(planned), request];
      for (const players of counts) {
        const result = refit({ blocks, from: 0, reserves, squad: present, players });
        [blocks, present] = [result.blocks, { ...present, players }];
        swaps += result.changes.filter(({ kind }) => kind === 'swapped').length;
        const playing = blocks.map(({ drill }) => drill);
        expect(new Set(playing).size).toBe(playing.length);
        for (const misfit of playing.filter((drill) => !fits(drill, present))) {
          const unused = library.filter((it) => !playing.includes(it) && !planned.includes(it));
          expect(unused.filter((it) => it.phase === misfit.phase && fits(it, present))).toEqual([]);
        }
      }
    }),
    { seed: 7, numRuns: 400 },
  );
  expect(swaps).toBeGreaterThan(50);
});
