import { phone } from '../../../test/support/matches';
import type { Action } from './events';

const format = { onField: 3, hasKeeper: true, periods: 2, periodMinutes: 20, shiftsPerPeriod: 2 };
const roster = [...'abcde'].map((id) => ({ id }));
const start: Action = { type: 'start', lineup: { GK: 'a', CB: 'b', CF: 'c' } };
const change: Action = { type: 'change', shift: 1, lineup: { GK: 'a', CB: 'd', CF: 'e' } };
const goal: Action = { type: 'goal', side: 'us' };

function kickedOff(time = 0, skew = 0) {
  const coach = phone(format, roster, skew);
  coach.gather();
  coach.tap(time, start);
  return coach;
}

const secondsOf = ({ played }) =>
  Object.fromEntries(Object.keys(played).map((id) => [id, played[id].seconds]));
const typesIn = ({ history }) => history.flatMap(({ tap }) => (tap.period > 0 ? tap.type : []));

describe('the clock', () => {
  test('needs nothing but the log, and stands still in a pause and a break', () => {
    const coach = kickedOff();
    expect(coach.state(725.9)).toMatchObject({ phase: 'running', period: 1, seconds: 725 });
    coach.tap(730, { type: 'pause' });
    expect(coach.state(9000)).toMatchObject({ phase: 'paused', seconds: 730 });
    coach.tap(9000, { type: 'resume' });
    coach.tap(9500, { type: 'end' });
    expect(coach.state(9800)).toMatchObject({ phase: 'break', seconds: 1230 });
    coach.tap(9800, start);
    coach.tap(11_000, { type: 'end' });
    expect(coach.state(1e6)).toMatchObject({ phase: 'over', played: { a: { seconds: 2430 } } });
  });

  test("runs into added time, but one that was forgotten counts only the period's length", () => {
    const coach = kickedOff();
    expect(coach.state(1500)).toMatchObject({ seconds: 1500, wasLeftRunning: false });
    expect(coach.state(5 * 3600)).toMatchObject({ seconds: 1200, wasLeftRunning: true });
    coach.tap(5 * 3600, { type: 'end' });
    expect(coach.state(6 * 3600).played.a.seconds).toBe(1200);
  });

  test("never goes behind the last tap, even if the phone's own time does", () => {
    const coach = kickedOff();
    coach.tap(600, change);
    expect(coach.state(-86_400).seconds).toBe(600);
  });

  test('set forward, gives the time to those who are on', () => {
    const coach = kickedOff();
    coach.tap(10, { type: 'clock', to: 190 });
    expect(secondsOf(coach.state(20))).toEqual({ a: 200, b: 200, c: 200, d: 0, e: 0 });
  });

  test('set back, takes the taps of the lost time with it', () => {
    const coach = kickedOff();
    coach.tap(700, change);
    coach.tap(720, { type: 'clock', to: 500 });
    coach.tap(730, { type: 'swap', playerId: 'b', position: 'CB' });
    expect(secondsOf(coach.state(750))).toEqual({ a: 530, b: 520, c: 500, d: 10, e: 30 });
  });

  test('set back in the break, shortens a period that was ended late', () => {
    const coach = kickedOff();
    coach.tap(1450, { type: 'end' }, { type: 'clock', to: 1210 });
    expect(coach.state(1500)).toMatchObject({ phase: 'break', played: { a: { seconds: 1210 } } });
  });

  test('a double tap on kick-off starts one period, and a match can end early', () => {
    const coach = kickedOff();
    expect(coach.tap(1, start)).toEqual([]);
    coach.tap(300, { type: 'finish' });
    expect(coach.state(900)).toMatchObject({ phase: 'over', period: 1, seconds: 300 });
  });
});

describe('minutes', () => {
  test('count from the tap, with starts and turns in goal', () => {
    const coach = kickedOff();
    coach.tap(640, change);
    coach.tap(900, { type: 'swap', playerId: 'd', position: 'GK' });
    coach.tap(1000, { type: 'out', playerId: 'e' });
    coach.tap(1030, { type: 'swap', playerId: 'b', position: 'CF' });
    const { played, lineup } = coach.state(1200);
    expect(lineup).toEqual({ GK: 'd', CB: 'a', CF: 'b' });
    expect(played).toEqual({
      a: { seconds: 1200, secondsInGoal: 900, started: true, turnsInGoal: 1 },
      b: { seconds: 810, secondsInGoal: 0, started: true, turnsInGoal: 0 },
      c: { seconds: 640, secondsInGoal: 0, started: true, turnsInGoal: 0 },
      d: { seconds: 560, secondsInGoal: 300, started: false, turnsInGoal: 1 },
      e: { seconds: 360, secondsInGoal: 0, started: false, turnsInGoal: 0 },
    });
  });

  test('are kept when the side is made smaller in mid-match', () => {
    const coach = phone({ ...format, onField: 5 }, roster);
    coach.gather();
    coach.confirm(0);
    coach.format = format;
    expect(secondsOf(coach.state(100))).toEqual({ a: 100, b: 100, c: 100, d: 100, e: 100 });
  });
});

describe('undo', () => {
  test.each<Action>([
    change,
    goal,
    { type: 'out', playerId: 'a' },
    { type: 'here', playerId: 'f' },
    { type: 'keeps', playerId: 'b', canKeep: false },
    { type: 'pin', playerId: 'd', shift: 1, place: 'off' },
    { type: 'swap', playerId: 'd', position: 'GK' },
    { type: 'pause' },
    { type: 'clock', to: 100 },
    { type: 'end' },
    { type: 'finish' },
  ])('of $type leaves the match as if it had not been tapped', (action) => {
    const coach = kickedOff();
    const untouched = coach.state(700);
    coach.tap(600, action);
    expect(coach.state(700)).not.toEqual(untouched);
    coach.undo(650, action.type);
    expect(coach.state(700)).toEqual(untouched);
  });

  test('of a kick-off waits for what followed it, and the next kick-off starts from 0', () => {
    const coach = kickedOff();
    coach.tap(20, { type: 'here', playerId: 'a' }, { type: 'resume' }, goal);
    expect(
      coach
        .state(30)
        .history.slice(-2)
        .map(({ canUndo }) => canUndo),
    ).toEqual([false, true]);
    coach.undo(30, 'goal');
    coach.undo(31, 'start');
    expect(coach.state(40)).toMatchObject({ phase: 'before', played: {} });
    coach.tap(60, start);
    expect(coach.state(70).seconds).toBe(10);
  });
});

describe('two coaches', () => {
  const both = (skew = -100) => [kickedOff(), kickedOff(3, skew)];
  const sync = (a, b) => [a.hear(b), b.hear(a)];

  test.each([-100, 3600])('each keep their clock when the phones are %d seconds apart', (skew) => {
    const [a, b] = both(skew);
    sync(a, b);
    expect([a.state(300).seconds, b.state(300).seconds]).toEqual([300, 297]);
  });

  test('two goals in a minute that both tapped are two, and one that only one saw counts', () => {
    const [a, b] = both();
    for (const time of [100, 130]) a.tap(time, goal);
    for (const time of [110, 150, 400]) b.tap(time, goal);
    a.tap(405, { type: 'goal', side: 'them' });
    sync(a, b);
    expect(a.state(500).score).toEqual({ us: 3, them: 1 });
  });

  test.each([goal, change])("undoing a $type also undoes the other's unseen twin", (action) => {
    const [a, b] = both();
    a.tap(600, action);
    a.undo(602, action.type);
    b.tap(610, action);
    sync(a, b);
    expect(typesIn(b.state(620))).toEqual(['start']);
    b.tap(620, action);
    expect(typesIn(b.state(630))).toEqual(['start', action.type]);
  });

  test("a change that one confirms minutes late does not undo the other's swap", () => {
    const [a, b] = both();
    a.tap(600, change);
    a.tap(650, { type: 'swap', playerId: 'b', position: 'CB' });
    b.tap(800, change);
    sync(a, b);
    expect(a.state(900).lineup).toEqual({ GK: 'a', CB: 'b', CF: 'e' });
    a.undo(900, 'swap');
    a.undo(900, 'change');
    expect(typesIn(a.state(900))).toEqual(['start']);
  });

  test("a tap just after the other's change has arrived does not make the next change", () => {
    const [a, b] = both();
    a.tap(600, change);
    b.hear(a);
    b.tap(606, { ...start, type: 'change', shift: 2 } as Action);
    expect(b.state(700).lineup).toEqual({ GK: 'a', CB: 'd', CF: 'e' });
  });

  test('a swap that they tapped the other way round is one swap', () => {
    const [a, b] = both();
    a.tap(100, { type: 'swap', playerId: 'b', position: 'CF' });
    b.tap(110, { type: 'swap', playerId: 'c', position: 'CB' });
    sync(a, b);
    expect(a.state(200).lineup).toEqual({ GK: 'a', CB: 'c', CF: 'b' });
    a.undo(200, 'swap');
    expect(typesIn(a.state(200))).toEqual(['start']);
  });

  test('the change of the coach who knew that a child is out is the one that counts', () => {
    const [a, b] = both();
    b.tap(300, { type: 'out', playerId: 'e' });
    a.tap(600, change);
    b.tap(610, { type: 'change', shift: 1, lineup: { GK: 'a', CB: 'd', CF: 'c' } });
    sync(a, b);
    expect(secondsOf(a.state(700))).toEqual({ a: 700, b: 600, c: 700, d: 100, e: 0 });
  });

  test("a coach who has the other's taps can overrule them", () => {
    const [a, b] = both();
    a.tap(100, { type: 'out', playerId: 'd' }, { type: 'here', playerId: 'd' });
    b.hear(a);
    b.tap(110, { type: 'out', playerId: 'd' });
    expect(b.state(120).present).not.toHaveProperty('d');
  });

  test('a pause that only one of them ended is over', () => {
    const [a, b] = both();
    for (const coach of [a, b]) coach.tap(100, { type: 'pause' });
    a.tap(200, { type: 'resume' });
    sync(a, b);
    expect(a.state(250)).toMatchObject({ phase: 'running', seconds: 150 });
  });

  test("one coach's slips don't wipe out the match that the other ran", () => {
    const [a, b] = both();
    a.undo(5, 'start');
    const c = kickedOff();
    c.tap(200, { type: 'end' });
    b.tap(603, change);
    b.tap(1203, { type: 'end' });
    for (const other of [a, c]) b.hear(other);
    expect(secondsOf(b.state(1300))).toEqual({ a: 1200, b: 600, c: 600, d: 600, e: 600 });
  });
});
