import stored from '../../../test/fixtures/kept-offline-1.json';
import { readDiagram } from '../diagram/validate';
import { undo } from './adjust';
import { readKept, toKeptFavorites } from './kept';
import { formatTimeLeft, readRun, timeLeft } from './run';

const ADDED_LATER = {
  ...{ tags: [], playersAtOnce: null, areaSizes: [], optionalKit: [], preventsInjury: false },
  ...{ keyWords: [], questions: [] },
};
const opened = (record) => ({
  ...record,
  drills: record.drills.map((drill) => ({ ...drill, ...ADDED_LATER })),
});

// The fixture is what phones hold. A new format gets a new fixture, and this one must still open.
describe('what version 1 stored', () => {
  it('opens whole', () => {
    expect(readKept(stored.plan)).toEqual(opened(stored.plan));
    expect(readKept(stored.favorites)).toEqual(opened(stored.favorites));
    expect(readDiagram(readKept(stored.plan).drills[0].diagram).steps).toHaveLength(1);
  });

  it('carries on a practice', () => {
    const run = readRun({ ...stored.runWithoutItsPlan, plan: stored.plan });
    const now = run.runningSince + 30_000;
    expect(formatTimeLeft(timeLeft(run, now))).toBe('13:30');
    expect(undo(run, now).arrangement.players).toBe(11);
  });
});

it.each([null, 'text', {}, { ...stored.plan, version: 2 }, { ...stored.plan, blocks: null }])(
  'does not open a damaged or later record (%#)',
  (record) => {
    expect(readKept(record)).toBeNull();
    expect(readRun({ ...stored.runWithoutItsPlan, plan: record })).toBeNull();
  },
);

it('stores only the fields of the format, and a term that it does not know as unknown', () => {
  const [drill] = stored.favorites.drills;
  const fromApi = { ...drill, pdf: 'private/key.pdf', phase: 'half-time', steps: undefined };
  expect(toKeptFavorites([fromApi], { memberId: 'coach', keptAt: 1 }).drills).toEqual([
    { ...drill, ...ADDED_LATER },
  ]);
});

it('keeps what scales a drill to the squad, and what to say', () => {
  const drill = {
    ...stored.favorites.drills[0],
    ...{ tags: ['support'], playersAtOnce: 4, optionalKit: ['goals'], preventsInjury: true },
    areaSizes: [{ ageMax: 9, length: 15, width: 12 }],
    keyWords: ['Head up'],
    questions: [{ question: 'Where is the space?', answer: 'Out wide.' }],
  };
  const kept = toKeptFavorites([drill], { memberId: 'coach', keptAt: 1 });
  expect(readKept(structuredClone(kept)).drills).toEqual([drill]);
});
