import fc from 'fast-check';
import { bestMarks, marksOf, possibleSides, sum } from '../../../test/support/rotations';
import { obstacleTo } from './obstacles';
import { positionsFor } from './positions';
import { planRotation } from './rotation';

const between = (min, max) => fc.integer({ min, max });
const sometimes = (value) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, value);
const forAll = (values, check, numRuns) =>
  fc.assert(
    fc.property(values, (it) => void check(it)),
    { seed: 17, numRuns },
  );

/** A request with late arrivals, early leavers, unwilling keepers, a season behind it and pins. */
function requests({ onField, bench, periods, shiftsPerPeriod, shiftMinutes }) {
  return fc
    .record({ onField, bench, periods, shiftsPerPeriod, shiftMinutes, goal: between(0, 4) })
    .chain(({ bench, shiftMinutes, goal, ...rest }) => {
      const periodMinutes = Math.ceil(shiftMinutes * rest.shiftsPerPeriod);
      const format = { ...rest, periodMinutes, hasKeeper: goal > 0 };
      const [size, minutes] = [format.onField + bench, format.periods * periodMinutes];
      const player = fc.record({
        canKeep: fc.boolean(),
        from: sometimes(between(0, minutes >> 1)),
        until: sometimes(between(minutes >> 1, minutes)),
        season: fc.record({
          minutes: between(0, 5),
          starts: between(0, 3),
          turnsInGoal: between(0, 3),
        }),
      });
      const pin = fc.record({
        playerId: between(0, size - 1).map((n) => `p${n}`),
        shift: between(0, format.periods * format.shiftsPerPeriod - 1),
        place: fc.constantFrom(
          'on',
          'off',
          ...positionsFor(format)
            .slice(0, 2)
            .map(({ id }) => id),
        ),
      });
      return fc.record({
        format: fc.constant(format),
        players: fc
          .array(player, { minLength: size, maxLength: size })
          .map((all) => all.map((it, n) => ({ ...it, id: `p${n}` }))),
        pins: fc.array(pin, { maxLength: 3 }),
      });
    });
}

const small = requests({
  onField: between(3, 4),
  bench: between(1, 4),
  periods: between(1, 3),
  shiftsPerPeriod: between(1, 4),
  shiftMinutes: between(4, 6),
});
const anySize = requests({
  onField: between(3, 11),
  bench: between(-2, 11),
  periods: between(1, 4),
  shiftsPerPeriod: between(1, 4),
  shiftMinutes: fc.constantFrom(2.5, 5, 8.3),
});

function canAllBeTried(request) {
  const ways = possibleSides(request).reduce((product, sides) => product * sides.length, 1);
  return ways > 1 && ways <= 3000 && obstacleTo(request) === null;
}

describe('against trying every rotation', () => {
  it('none is better by the priorities in their order', () => {
    forAll(
      small.filter(canAllBeTried),
      (request) => expect(marksOf(request, planRotation(request))).toEqual(bestMarks(request)),
      150,
    );
  });

  it('nor for the rest of a match whose first shift went otherwise than planned', () => {
    const replans = fc
      .tuple(small, fc.array(between(0, 8), { minLength: 8, maxLength: 8 }))
      .map(([request, minutes]) => {
        const [{ lineup, bench, keeper, minutes: minute }] = planRotation({
          ...request,
          pins: [],
        }).shifts;
        const played = request.players.map(({ id }, n) => [
          id,
          id === keeper
            ? { minutes: minute, minutesInGoal: minute, turnsInGoal: 1 }
            : { minutes: minutes[n] < 4 ? 0 : minutes[n], minutesInGoal: 0, turnsInGoal: 0 },
        ]);
        return {
          ...request,
          soFar: { minute, lineup, justSat: bench, played: Object.fromEntries(played) },
        };
      });
    forAll(
      replans.filter(canAllBeTried),
      (request) => expect(marksOf(request, planRotation(request))).toEqual(bestMarks(request)),
      60,
    );
  });
});

describe('with up to 22 players and 16 shifts', () => {
  it('a rotation keeps to the side, the times, the keepers and the pins, or else the nearest request does', () => {
    forAll(
      anySize,
      (asked) => {
        const obstacle = obstacleTo(asked);
        if (obstacle?.nearest === null) return expect(planRotation(asked).shifts).not.toEqual([]);
        const request = obstacle?.nearest.request ?? asked;
        expect(obstacleTo(request)).toBeNull();
        const positions = positionsFor(request.format).map(({ id }) => id);
        for (const { index, start, minutes, onField, keeper, lineup } of planRotation(request)
          .shifts) {
          expect(Object.keys(lineup)).toEqual(positions);
          expect(new Set(onField).size).toBe(request.format.onField);
          const pins = new Map(
            request.pins
              .filter(({ shift }) => shift === index)
              .map((it) => [it.playerId, it.place]),
          );
          for (const { id, canKeep, from = 0, until = 999 } of request.players) {
            const pin = pins.get(id);
            if (from > start + 0.001 || until < start + minutes - 0.001 || pin === 'off')
              expect(onField).not.toContain(id);
            else if (pin === 'on') expect(onField).toContain(id);
            else if (positions.includes(pin)) expect(lineup[pin]).toBe(id);
            if (id === keeper && pin !== 'GK') expect(canKeep).toBe(true);
          }
        }
      },
      60,
    );
  });

  it('the changes turn each line-up into the next, and someone is named whenever it is unfair', () => {
    forAll(
      anySize,
      (request) => {
        const { shifts, players, unfair } = planRotation(request);
        for (const [at, { change, onField }] of shifts.slice(1).entries()) {
          const stay = shifts[at].onField.filter(
            (id) => !change.swaps.some(({ off }) => off === id),
          );
          expect([...stay, ...change.swaps.flatMap(({ on }) => on ?? [])].sort()).toEqual(
            onField.toSorted(),
          );
        }
        const isLevel = (some) => {
          const minutes = some.map((it) => it.minutes);
          return Math.max(...minutes) - Math.min(...minutes) < shifts[0].minutes + 0.001;
        };
        expect(unfair.length === 0).toBe(isLevel(players));
        expect(isLevel(players.filter(({ id }) => !unfair.some((it) => it.playerId === id)))).toBe(
          true,
        );
      },
      30,
    );
  });

  // Taking turns in a ring gives level minutes, and nobody sits twice unless two benches outnumber the squad.
  it.each([5, 7, 9, 11])(
    '%i a side does as well as any rotation can when all are there and will keep',
    (onField) => {
      for (const size of [onField + 1, 2 * onField - 1, 2 * onField, 21, 22])
        for (const periods of [2, 4]) {
          const format = {
            onField,
            hasKeeper: true,
            periods,
            periodMinutes: 16,
            shiftsPerPeriod: 16 / periods,
          };
          const request = {
            format,
            players: Array.from({ length: size }, (_, n) => ({ id: `p${n}` })),
          };
          const rotation = planRotation(request);
          const marks = marksOf(request, rotation);
          expect(marks[0] - marks[size - 1]).toBeLessThanOrEqual(periods);
          expect(sum(marks.slice(0, size))).toBe(onField * periods * 16);
          expect(marks[size]).toBe(15 * Math.max(0, size - 2 * onField));
        }
    },
  );
});
