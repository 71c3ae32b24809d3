import fc from 'fast-check';
import { plannable } from '../../../test/support/planning';
import { outlineOf } from '../planning/outline';
import { mergeMarks, presentIn } from './attendance';
import { nameGroups, playersIn, spareTurnsAfter } from './named-groups';

const RUNS = { seed: 16, numRuns: 80 };
const children = (count: number) => Array.from({ length: count }, (_, at) => `child-${at}`);
const practiceOf = (drills, present, fields = {}) => ({
  ...{ id: 'practice', squad: { age: 9 }, present, spareTurns: {} },
  blocks: drills.map((drill) => ({ drill })),
  ...fields,
});
const sparesIn = (groups) => groups.flatMap(({ spare }) => spare?.playerId ?? []);
const pairsIn = (lists) =>
  lists.flatMap((ids) => ids.flatMap((a) => ids.filter((b) => a < b).map((b) => `${a} ${b}`)));
const game = plannable('Match', { phase: 'game', playersMin: 4, playersMax: 14 });

const anyDrill = fc
  .record({
    playersMin: fc.integer({ min: 2, max: 6 }),
    more: fc.integer({ min: 1, max: 10 }),
    phase: fc.constantFrom('practice', 'game'),
    oddRole: fc.constantFrom(null, 'none', 'neutral', 'server', 'rotating'),
  })
  .map(({ more, ...facts }) =>
    plannable('drill', { ...facts, playersMax: facts.playersMin + more }),
  );
const anyPractice = fc
  .tuple(
    fc.array(anyDrill, { minLength: 1, maxLength: 5 }),
    fc.integer({ min: 2, max: 24 }),
    fc.uuid(),
  )
  .map(([drills, count, id]) => practiceOf(drills, children(count), { id }));

function expectEvenSides({ sides }, drill) {
  expect(sides).toHaveLength(drill.phase === 'game' ? 2 : 1);
  expect(Math.abs(sides[0].length - sides.at(-1).length)).toBeLessThanOrEqual(1);
}

describe('named groups', () => {
  it('hold each child once, in the sizes and roles that the plan gives, with two sides in a game', () => {
    fc.assert(
      fc.property(anyPractice, (practice) => {
        const blocks = practice.blocks.map((it) => ({ ...it, minutes: 10 }));
        const outline = outlineOf(blocks, { age: 9, players: practice.present.length });
        nameGroups(practice).forEach((groups, at) => {
          expect(groups.map((it) => playersIn(it).length)).toEqual(outline.blocks[at].groups);
          expect(groups.map((it) => it.spare?.role ?? null)).toEqual(outline.blocks[at].roles);
          if (groups.length > 0)
            expect(groups.flatMap(playersIn).sort()).toEqual(practice.present.toSorted());
          for (const group of groups) expectEvenSides(group, blocks[at].drill);
        });
      }),
      RUNS,
    );
  });

  it('are left out for free text, for nobody, and for too few', () => {
    expect(nameGroups(practiceOf([null, game], children(3)))).toEqual([[], []]);
    expect(nameGroups(practiceOf([game], []))).toEqual([[]]);
  });

  it('are the same on a phone where the children were tapped in another order', () => {
    fc.assert(
      fc.property(anyPractice, (practice) => {
        const present = practice.present.toReversed();
        expect(nameGroups({ ...practice, present })).toEqual(nameGroups(practice));
      }),
      RUNS,
    );
  });

  it.each([
    // The last figure is the fewest pairs that any two such splits can have in common.
    ['pairs', 12, { playersMax: 2 }, 0],
    ['threes', 15, { playersMin: 3, playersMax: 3 }, 0],
    ['two groups of four', 8, { playersMax: 4 }, 4],
    ['the sides of a game', 12, { phase: 'game' }, 12],
  ])('mix %s as much as they can be from one block to the next', (_, count, facts, fewest) => {
    fc.assert(
      fc.property(fc.uuid(), (id) => {
        const drills = Array(2).fill(plannable('drill', facts));
        const [first, second] = nameGroups(practiceOf(drills, children(count), { id })).map(
          (groups) => pairsIn(groups.flatMap(({ sides }) => sides)),
        );
        expect(second.filter((pair) => first.includes(pair))).toHaveLength(fewest);
      }),
      RUNS,
    );
  });

  it('never repeat a split in five blocks, or begin every practice alike', () => {
    const splitOf = (groups) =>
      pairsIn(groups.flatMap(({ sides }) => sides))
        .sort()
        .join();
    fc.assert(
      fc.property(fc.uuid(), fc.integer({ min: 8, max: 24 }), (id, count) => {
        const drills = Array(5).fill(plannable('drill', { playersMax: 4 }));
        const blocks = nameGroups(practiceOf(drills, children(count), { id }));
        expect(new Set(blocks.map(splitOf)).size).toBe(5);
      }),
      RUNS,
    );
    const openings = children(10).map((id) => nameGroups(practiceOf([game], children(12), { id })));
    expect(new Set(openings.map(([groups]) => splitOf(groups))).size).toBe(10);
  });
});

describe('the spare', () => {
  const anySeason = fc.array(fc.array(anyDrill, { maxLength: 4 }), {
    minLength: 10,
    maxLength: 20,
  });

  it('is every child equally often in a season that all attend, to within one turn', () => {
    fc.assert(
      fc.property(anySeason, fc.integer({ min: 5, max: 19 }), (season, count) => {
        let spareTurns = {};
        for (const [at, drills] of season.entries()) {
          const practice = practiceOf(drills, children(count), { id: `${at}`, spareTurns });
          spareTurns = spareTurnsAfter(practice);
          const turns = children(count).map((id) => spareTurns[id] ?? 0);
          expect(Math.max(...turns) - Math.min(...turns)).toBeLessThanOrEqual(1);
        }
      }),
      RUNS,
    );
  });

  it('is always one of those present who have had the fewest turns, as the season counts them', () => {
    const anyTurnout = fc.infiniteStream(fc.subarray(children(13), { minLength: 7 }));
    fc.assert(
      fc.property(anySeason, anyTurnout, (season, turnouts) => {
        const seen = {};
        for (const [at, drills] of season.entries()) {
          const present = turnouts.next().value;
          const practice = practiceOf(drills, present, { id: `${at}`, spareTurns: { ...seen } });
          for (const spares of nameGroups(practice).map(sparesIn)) {
            const turnsOf = (ids) => ids.map((id) => seen[id] ?? 0);
            const others = present.filter((id) => !spares.includes(id));
            expect(Math.max(...turnsOf(spares))).toBeLessThanOrEqual(Math.min(...turnsOf(others)));
            for (const id of spares) seen[id] = (seen[id] ?? 0) + 1;
          }
          expect(spareTurnsAfter(practice)).toEqual(seen);
        }
      }),
      { ...RUNS, numRuns: 20 },
    );
  });
});

describe('while a block runs', () => {
  const running = (practice, present) => {
    const blocks = practice.blocks.with(0, { ...practice.blocks[0], beganWith: practice.present });
    return nameGroups({ ...practice, blocks, present });
  };
  const placeOf = (groups, id) => {
    const group = groups.findIndex((it) => playersIn(it).includes(id));
    return { group, side: groups[group].sides.findIndex((side) => side.includes(id)) };
  };

  it('late children join one by one, and nobody changes group or side', () => {
    fc.assert(
      fc.property(anyPractice, (practice) => {
        let [before] = nameGroups(practice);
        fc.pre(before.length > 0);
        const present = [...practice.present];
        for (const late of ['late-c', 'late-a', 'late-b']) {
          present.push(late);
          const [now, ...later] = running(practice, present);
          for (const id of before.flatMap(playersIn)) {
            const { group, side } = placeOf(before, id);
            expect(placeOf(now, id)).toMatchObject(side < 0 ? { group } : { group, side });
          }
          for (const groups of [now, ...later.filter((it) => it.length > 0)])
            expect(groups.flatMap(playersIn).sort()).toEqual(present.toSorted());
          for (const group of now) expectEvenSides(group, practice.blocks[0].drill);
          before = now;
        }
      }),
      RUNS,
    );
  });

  it('a late child and the spare take a side each, and the next one is the spare', () => {
    const practice = practiceOf([game], children(9));
    const [[{ sides, spare }]] = nameGroups(practice);
    const evened = [
      [...sides[0], spare.playerId],
      [...sides[1], 'late'],
    ];
    expect(running(practice, [...children(9), 'late'])).toEqual([[{ sides: evened, spare: null }]]);
    expect(running(practice, [...children(9), 'late', 'later'])).toEqual([
      [{ sides: evened, spare: { playerId: 'later', role: 'neutral' } }],
    ]);
  });

  it('children who leave are taken out, and the rest stay in their groups with even sides', () => {
    fc.assert(
      fc.property(anyPractice, fc.subarray(children(24), { maxLength: 4 }), (practice, gone) => {
        const present = practice.present.filter((id) => !gone.includes(id));
        const [now] = running(practice, present);
        const stayed = nameGroups(practice)[0]
          .map((it) =>
            playersIn(it)
              .filter((id) => !gone.includes(id))
              .sort(),
          )
          .filter((ids) => ids.length > 0);
        expect(now.map((it) => playersIn(it).sort())).toEqual(stayed);
        for (const group of now) expectEvenSides(group, practice.blocks[0].drill);
      }),
      RUNS,
    );
  });
});

describe('marks', () => {
  const mark = (playerId, isPresent, second) => ({
    ...{ playerId, isPresent },
    at: new Date(second * 1000).toISOString(),
  });

  it('say who is there by each child’s latest, in the order of arrival', () => {
    const marks = [mark('a', true, 9), mark('b', true, 1), mark('b', false, 2), mark('c', true, 3)];
    expect(presentIn([...marks, mark('a', false, 4), mark('c', false, 3)])).toEqual(['c', 'a']);
  });

  it('from two phones merge alike in any order, however often they are sent', () => {
    const anyMarks = fc.array(
      fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.boolean(), fc.nat(3)).map((it) => mark(...it)),
    );
    fc.assert(
      fc.property(anyMarks, anyMarks, (mine, theirs) => {
        expect(mergeMarks(mergeMarks(theirs), mine, theirs)).toEqual(mergeMarks(mine, theirs));
      }),
      RUNS,
    );
  });
});
