import { phone } from '../../../test/support/matches';
import { formatForAge } from './format';
import { planMatch } from './next';
import type { PositionId } from './positions';

/** Seven a side, in six shifts of 500 seconds. */
const format = formatForAge(9);
const SHIFT = 500;
const roster = [...'abcdefghij'].map((id) => ({ id }));

function kickedOff(there = roster) {
  const coach = phone(format, roster);
  coach.gather(there);
  coach.confirm(0);
  return coach;
}

function spreadOf({ played }, without = []) {
  const seconds = roster.flatMap(({ id }) => (without.includes(id) ? [] : played[id].seconds));
  return Math.max(...seconds) - Math.min(...seconds);
}

const sidesOf = (shifts) => shifts.map(({ lineup }) => Object.values(lineup).sort());

test('before kick-off it plans for those who are there, and says what stands in the way', () => {
  const coach = phone(format, roster);
  expect(coach.plan(0).obstacle).toMatchObject({ code: 'too_few_players' });
  coach.tap(0, ...roster.slice(1).map(({ id }) => ({ type: 'here' as const, playerId: id })));
  expect(coach.plan(0).obstacle).toMatchObject({ code: 'no_keeper' });
  coach.tap(0, { type: 'keeps', playerId: 'b', canKeep: true });
  coach.tap(0, { type: 'pin', playerId: 'c', shift: 0, place: 'CF' });
  coach.tap(0, { type: 'pin', playerId: 'a', shift: 0, place: 'GK' });
  const { obstacle, rotation, next } = coach.plan(0);
  expect(obstacle).toBeNull();
  expect(rotation.players).toHaveLength(9);
  expect(next.action).toMatchObject({ type: 'start', lineup: { GK: 'b', CF: 'c' } });
});

test('a child who has left the roster is not planned for', () => {
  const coach = phone(format, roster);
  coach.gather();
  const { rotation } = planMatch(
    { ...coach, roster: roster.slice(1), earlier: {} },
    coach.state(0),
  );
  expect(rotation.players.map(({ id }) => id)).toEqual([...'bcdefghij']);
});

test('a match that is played on time follows the printed rotation', () => {
  const coach = phone(format, roster);
  coach.gather();
  const printed = coach.plan(0).rotation;
  const state = coach.state(coach.playOut(0));
  expect(sidesOf(state.shifts)).toEqual(sidesOf(printed.shifts));
  for (const { id, minutes } of printed.players)
    expect(state.played[id].seconds).toBeCloseTo(minutes * 60);
});

test('pinning cell after cell as it stands changes nothing else, however many there are', () => {
  const coach = phone(format, roster);
  coach.gather();
  coach.tap(-500, {
    type: 'pin',
    playerId: coach.plan(0).next.shift.keeper,
    shift: 1,
    place: 'off',
  });
  coach.tap(-499, { type: 'pin', playerId: 'j', shift: 4, place: 'GK' });
  const { shifts } = coach.plan(0).rotation;
  const cells = shifts.flatMap(({ index, bench }) =>
    bench.map((playerId) => ({ playerId, shift: index })),
  );
  for (const [at, cell] of cells.entries()) {
    coach.tap(at - 400, { type: 'pin', ...cell, place: 'off' });
    expect(sidesOf(coach.plan(0).rotation.shifts)).toEqual(sidesOf(shifts));
  }
});

test('a child who arrives at half-time goes on, though a swap had held the side', () => {
  const coach = kickedOff(roster.slice(1));
  for (const time of [500, 1000, 1500]) coach.confirm(time);
  const { lineup, bench } = coach.plan(1600).next.shift;
  const { CF: rested, ...others } = lineup as Record<PositionId, string>;
  const pin = { type: 'pin', shift: 3 } as const;
  coach.tap(
    1600,
    { ...pin, playerId: rested, place: 'off' },
    { ...pin, playerId: bench[0], place: 'CF' },
    ...Object.entries(others).map(([place, playerId]) => ({
      ...pin,
      playerId,
      place: place as PositionId,
      isHold: true,
    })),
  );
  const swapped = { ...others, CF: bench[0] };
  expect(coach.plan(1600).next.shift.lineup).toEqual(swapped);

  coach.tap(1700, { type: 'here', playerId: 'a' });
  const { shift } = coach.plan(1700).next;
  expect(shift.onField).toContain('a');
  expect([shift.lineup.CF, shift.bench.includes(rested)]).toEqual([bench[0], true]);
  coach.undo(1710, 'here');
  expect(coach.plan(1710).next.shift.lineup).toEqual(swapped);
});

test('the coming change stays the same while it waits for the ball to go out', () => {
  const coach = kickedOff();
  const { next } = coach.plan(1);
  expect(next).toMatchObject({ action: { type: 'change', shift: 1 }, dueSeconds: SHIFT });
  coach.tap(300, { type: 'goal', side: 'us' });
  for (const time of [440, 500, 620, 999]) expect(coach.plan(time).next).toEqual(next);
  expect(coach.plan(1000).next).toMatchObject({ action: { shift: 2 }, dueSeconds: 1000 });
});

test('changes that are all late end within the longest shift of each other', () => {
  const coach = kickedOff();
  expect(spreadOf(coach.state(coach.playOut(0, 70)))).toBeLessThanOrEqual(SHIFT + 70);
});

test('a late child goes on at the next change', () => {
  const coach = kickedOff(roster.slice(1));
  coach.confirm(SHIFT);
  coach.tap(700, { type: 'here', playerId: 'a' });
  expect(coach.plan(700).next.shift.onField).toContain('a');
  expect(spreadOf(coach.state(coach.playOut(700)))).toBeLessThanOrEqual(SHIFT);
});

test.each(['CF', 'GK'])('when the %s is out, a replacement is due at once', (position) => {
  const coach = kickedOff();
  const { [position]: hurt, ...others } = coach.state(200).lineup as Record<string, string>;
  coach.tap(200, { type: 'out', playerId: hurt });
  const { next } = coach.plan(230);
  expect(next).toMatchObject({ action: { type: 'change', shift: null }, dueSeconds: 200 });
  expect(next.shift.onField).toEqual(expect.arrayContaining(Object.values(others)));
  expect(next.shift.onField).toHaveLength(7);

  coach.confirm(230);
  expect(coach.plan(230).next).toMatchObject({ action: { shift: 1 }, dueSeconds: SHIFT });
  const state = coach.state(coach.playOut(230));
  expect(state.played[hurt].seconds).toBe(200);
  expect(spreadOf(state, [hurt])).toBeLessThanOrEqual(SHIFT);
});

test('an empty place just before a change is filled by that change', () => {
  const coach = kickedOff();
  coach.tap(480, { type: 'out', playerId: coach.state(480).lineup.CF });
  expect(coach.plan(480).next).toMatchObject({ action: { shift: 1 }, dueSeconds: SHIFT });
});

test("a child who won't go on is left out of the change", () => {
  const coach = kickedOff();
  const [{ on }] = coach.plan(490).next.shift.change.swaps;
  coach.tap(510, { type: 'pin', playerId: on, shift: 1, place: 'off' });
  const { onField } = coach.plan(510).next.shift;
  expect(onField).toHaveLength(7);
  expect(onField).not.toContain(on);
});

test('with nobody on the bench, the next thing is the end of the period, even a player short', () => {
  const coach = kickedOff(roster.slice(0, 7));
  const end = { action: { type: 'end' }, dueSeconds: 1500, shift: { index: 3 } };
  expect(coach.plan(10).next).toMatchObject(end);
  const hurt = coach.state(20).lineup.CF;
  coach.tap(20, { type: 'out', playerId: hurt });
  expect(coach.plan(30).next).toMatchObject(end);
  coach.tap(90, { type: 'here', playerId: hurt });
  expect(coach.plan(90).next).toMatchObject({ action: { lineup: { CF: hurt } }, dueSeconds: 90 });
});

test.each([{ onField: 5 }, { shiftsPerPeriod: 2 }, { periods: 1 }, { periodMinutes: 5 }])(
  'a match goes on to its end after its format changes to %j in the second half',
  (changes) => {
    const coach = kickedOff();
    for (const time of [500, 1000, 1500, 1800]) coach.confirm(time);
    coach.format = { ...format, ...changes };
    const { phase, lineup } = coach.state(coach.playOut(1900));
    expect([phase, Object.keys(lineup).length]).toEqual(['over', coach.format.onField]);
  },
);
