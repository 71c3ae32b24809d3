import fc from 'fast-check';
import { KICK_OFF, phone } from '../../../test/support/matches';
import type { Action } from './events';
import { longestPeriod } from './periods';
import { positionsFor } from './positions';
import { matchState } from './state';

const SEEDED = { seed: 17, numRuns: 80 };
const roster = [...'abcdefg'].map((id) => ({ id }));
const format = { onField: 4, hasKeeper: true, periods: 2, periodMinutes: 12, shiftsPerPeriod: 3 };
const positions = positionsFor(format).map(({ id }) => id);

const playerId = fc.constantFrom(...roster.map(({ id }) => id));
const lineup = fc
  .shuffledSubarray(roster, { minLength: 4, maxLength: 4 })
  .map((side) => Object.fromEntries(side.map(({ id }, at) => [positions[at], id])));
const typed = (type: string, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }) as fc.Arbitrary<Action>;

/** These leave the side full and the clock alone. */
const calmAction = fc.oneof(
  typed('change', { lineup, shift: fc.constant(null) }),
  typed('swap', { playerId, position: fc.constantFrom(...positions) }),
  typed('goal', { side: fc.constantFrom('us', 'them') }),
);
const anyAction = fc.oneof(
  { weight: 3, arbitrary: calmAction },
  typed('start', { lineup }),
  typed('change', { lineup, shift: fc.nat(5) }),
  typed('swap', { playerId, position: fc.constant('RF') }),
  typed('out', { playerId }),
  typed('here', { playerId }),
  typed('clock', { to: fc.nat(2000) }),
  fc.constantFrom('pause', 'resume', 'end').chain((type) => typed(type)),
);

/** Three phones tap anything at any time, undo things, and now and then hear of each other. */
const chaos = fc
  .record({
    skews: fc.array(fc.integer({ min: -900, max: 900 }), { minLength: 3, maxLength: 3 }),
    steps: fc.array(
      fc.record({
        by: fc.nat(2),
        wait: fc.oneof(fc.nat(10), fc.nat(400)),
        action: fc.oneof({ weight: 6, arbitrary: anyAction }, fc.constant('hear'), fc.nat(20)),
      }),
      { minLength: 5, maxLength: 40, size: 'max' },
    ),
  })
  .map(({ skews, steps }) => {
    const phones = skews.map((skew) => phone(format, roster, skew));
    for (const coach of phones) {
      coach.gather();
      coach.confirm(0);
    }
    let time = 0;
    for (const { by, wait, action } of steps) {
      time += wait;
      const coach = phones[by];
      if (action === 'hear') coach.hear(phones[(by + 1) % 3]);
      else if (typeof action !== 'number') coach.tap(time, action as Action);
      else {
        const entry = coach.state(time).history.toReversed()[action];
        if (entry?.canUndo) coach.tap(time, { type: 'undo', undoes: entry.ids });
      }
    }
    return { phones, time, events: phones.flatMap(({ events }) => events) };
  });

const total = ({ played }, field = 'seconds') =>
  Object.values<object>(played).reduce((sum, it) => sum + it[field], 0);

test('the order of arrival and repeats make no difference', () => {
  fc.assert(
    fc.property(chaos, fc.infiniteStream(fc.nat()), ({ events, time }, random) => {
      const moment = { now: KICK_OFF + time * 1000 };
      const shuffled = [...events, ...events.slice(-9)]
        .map((event) => ({ event, key: random.next().value }))
        .sort((a, b) => a.key - b.key)
        .map(({ event }) => event);
      expect(matchState({ format, events: shuffled }, moment)).toEqual(
        matchState({ format, events }, moment),
      );
    }),
    SEEDED,
  );
});

test('whatever is tapped, the pitch never holds too many and nobody plays longer than the match', () => {
  fc.assert(
    fc.property(chaos, ({ events }) => {
      const state = matchState({ format, events }, { now: Infinity });
      const longest = state.period * longestPeriod(format);
      for (const side of [state, ...state.shifts].map((it) => Object.values(it.lineup))) {
        expect(side.length).toBeLessThanOrEqual(format.onField);
        expect(new Set(side).size).toBe(side.length);
      }
      for (const id of Object.values(state.lineup)) expect(state.present).toHaveProperty(id);
      for (const { seconds, secondsInGoal } of Object.values(state.played))
        expect([0 <= secondsInGoal, secondsInGoal <= seconds, seconds <= longest]).not.toContain(
          false,
        );
      expect(total(state)).toBeLessThanOrEqual(format.onField * longest);
    }),
    SEEDED,
  );
});

test('whatever was tapped, confirming what is next brings the match to its end', () => {
  fc.assert(
    fc.property(chaos, ({ phones: [coach], events, time }) => {
      coach.events = events;
      let taps = 0;
      for (let at = time; coach.plan(at).next; at += 61) {
        coach.confirm(at);
        expect((taps += 1)).toBeLessThan(20);
      }
    }),
    { ...SEEDED, numRuns: 25 },
  );
});

const script = fc.array(
  fc.record({ wait: fc.integer({ min: 20, max: 60 }), lag: fc.nat(9), action: calmAction }),
  { maxLength: 11, size: 'max' },
);

test("minutes are those of a stopwatch on each child, and add up to the side's", () => {
  fc.assert(
    fc.property(lineup, script, (first, steps) => {
      const coach = phone(format, roster);
      coach.gather();
      coach.tap(0, { type: 'start', lineup: first });
      const watches = Object.fromEntries(roster.map(({ id }) => [id, 0]));
      let [time, side] = [0, positions.map((it) => first[it])];
      for (const { wait, action } of steps) {
        for (const id of side) watches[id] += wait;
        coach.tap((time += wait), action);
        if (action.type === 'change') side = positions.map((it) => action.lineup[it]);
        if (action.type !== 'swap') continue;
        const pair = [action.playerId, side[positions.indexOf(action.position)]];
        side = side.map((id) => (pair.includes(id) ? pair[1 - pair.indexOf(id)] : id));
      }
      const state = coach.state(time);
      for (const { id } of roster) expect(state.played[id]?.seconds ?? 0).toBe(watches[id]);
      expect([total(state), total(state, 'secondsInGoal')]).toEqual([4 * time, time]);
    }),
    SEEDED,
  );
});

test('a second coach who taps the same things seconds later changes nothing, whatever their clock says', () => {
  fc.assert(
    fc.property(lineup, script, fc.integer({ min: -7200, max: 7200 }), (first, steps, skew) => {
      const phones = [phone(format, roster), phone(format, roster, skew)];
      for (const [isSecond, coach] of phones.entries()) {
        coach.gather();
        coach.tap(0, { type: 'start', lineup: first });
        let time = 0;
        for (const { wait, lag, action } of steps)
          coach.tap((time += wait) + isSecond * lag, action);
        coach.tap(720 + isSecond * 5, { type: 'end' });
      }
      const { played, score, lineup: side } = phones[0].state(800);
      phones[0].hear(phones[1]);
      const merged = phones[0].state(800);
      expect([merged.played, merged.score, merged.lineup]).toEqual([played, score, side]);
    }),
    SEEDED,
  );
});
