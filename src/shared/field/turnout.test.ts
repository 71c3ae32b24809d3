import fc from 'fast-check';
import { plannable } from '../../../test/support/planning';
import { playersIn } from '../season/named-groups';
import { changeHeadcount, runLate, undo } from './adjust';
import { toKeptPlan } from './kept';
import { newRun, next, previous, readRun, start } from './run';
import { groupsOf, orderUnderWay, withTurnout } from './turnout';

const drill = (id, facts = {}) => plannable(id, { description: '', locked: false, ...facts });
const block = (it) => ({
  ...{ drillId: it.id, title: it.title, phase: it.phase, drill: it },
  ...{ minutes: 10, notes: '', drillRemoved: false },
});
const plan = toKeptPlan(
  {
    ...{ id: 'plan', updatedAt: '2026-01-01', title: 'Tuesday', date: null, time: null, notes: '' },
    ...{ age: 9, players: 12, category: null, equipment: null },
    blocks: [
      block(drill('Squares', { playersMin: 2, playersMax: 5 })),
      block(drill('Big Rondo', { playersMin: 11, playersMax: 30 })),
      block(drill('Match', { phase: 'game', playersMin: 2, playersMax: 30 })),
    ],
  },
  [drill('Small Rondo', { playersMin: 2, playersMax: 30 })],
  { memberId: 'coach', keptAt: 0 },
);

const children = (count: number) => Array.from({ length: count }, (_, at) => `child-${at}`);
const ready = newRun(plan, 0);
const startedWith = (present) => withTurnout(start(withTurnout(ready, present), 0), present);
const titles = (run) => orderUnderWay(run).blocks.map(({ title }) => title);
const namesIn = (run, present) =>
  groupsOf(run, { practiceId: 'practice', present, spareTurns: {} })[run.at].map(playersIn);

it("keeps the plan's headcount until two children are marked", () => {
  expect(withTurnout(ready, children(1))).toBe(ready);
  expect(titles(withTurnout(ready, children(10)))).toEqual(['Squares', 'Small Rondo', 'Match']);
});

it('puts a late child into a group, moves nobody else, and refits only the blocks to come', () => {
  const before = startedWith(children(10));
  const after = withTurnout(readRun(JSON.parse(JSON.stringify(before)))!, children(11));
  const groups = namesIn(after, children(11));
  expect(groups.flat()).toContain('child-10');
  expect(groups.map((ids) => ids.filter((id) => id !== 'child-10').sort())).toEqual(
    namesIn(before, children(10)).map((ids) => ids.sort()),
  );
  expect(orderUnderWay(after).blocks[0].groups).toEqual([5, 5]);
  expect(titles(after)).toEqual(['Squares', 'Big Rondo', 'Match']);
});

it('regroups the block when most of the team is marked after the start', () => {
  const run = withTurnout(startedWith(children(3)), children(12));
  expect(namesIn(run, children(12)).map((ids) => ids.length)).toEqual([4, 4, 4]);
});

it('lets the marks overrule plus and minus, and any undo', () => {
  const counted = runLate(changeHeadcount(ready, -4, 0), 5, 0);
  const run = withTurnout(counted, children(10));
  expect(run.adjustments.map(({ kind }) => kind)).toEqual(['late']);
  expect(withTurnout(undo(run, 0), children(10)).arrangement.players).toBe(10);
});

it('has every child who is there in one group, whoever comes and goes', () => {
  const turnout = fc.shuffledSubarray(children(14), { minLength: 2 });
  const step = fc.tuple(turnout, fc.constantFrom(next, previous, start));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      let run = start(ready, 0);
      for (const [present, move] of steps) {
        run = withTurnout(start(move(run, 0), 0), present);
        expect(withTurnout(run, present)).toBe(run);
        expect(namesIn(run, present).flat().sort()).toEqual(present.toSorted());
      }
    }),
    { seed: 16, numRuns: 100 },
  );
});
