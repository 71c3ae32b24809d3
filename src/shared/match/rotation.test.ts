import { changeBetween } from './changes';
import { formatError, formatForAge } from './format';
import { obstacleTo } from './obstacles';
import { positionOf, positionsFor } from './positions';
import { planRotation } from './rotation';

/** Seven a side, in eight shifts of five minutes. */
const FORMAT = { onField: 7, hasKeeper: true, periods: 2, periodMinutes: 20, shiftsPerPeriod: 4 };

const squad = (size, changes = {}) =>
  [...'abcdefghijklmnopqrstuv'.slice(0, size)].map((id) => ({
    id,
    ...changes.all,
    ...changes[id],
  }));
const plan = (players, rest = {}) => planRotation({ format: FORMAT, players, ...rest });
const minutesOf = ({ players }) =>
  Object.fromEntries(players.map(({ id, minutes }) => [id, minutes]));
const differentMinutes = ({ players }, but = '') =>
  [...new Set(players.filter(({ id }) => !but.includes(id)).map(({ minutes }) => minutes))].sort();
const keepersOf = ({ shifts }) => shifts.map(({ keeper }) => keeper).join('');
const pinned = (playerId, place, shifts) => shifts.map((shift) => ({ playerId, place, shift }));
const ALL_SHIFTS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The match as it stands at a minute if it has gone to plan. */
function asPlanned({ shifts, players }, minute) {
  const begun = shifts.filter(({ start }) => start < minute);
  const timeIn = (some) =>
    some.reduce((sum, it) => sum + Math.min(it.minutes, minute - it.start), 0);
  const played = players.map(({ id }) => {
    const kept = begun.filter(({ keeper }) => keeper === id);
    const minutes = timeIn(begun.filter(({ onField }) => onField.includes(id)));
    return [
      id,
      {
        minutes,
        minutesInGoal: timeIn(kept),
        turnsInGoal: new Set(kept.map((it) => it.period)).size,
      },
    ];
  });
  const justSat = shifts.findLast(({ start, minutes }) => start + minutes <= minute)?.bench ?? [];
  return { minute, played: Object.fromEntries(played), lineup: begun.at(-1).lineup, justSat };
}

describe('formats', () => {
  it.each([
    [7, 4, false],
    [8, 7, true],
    [9, 7, true],
    [10, 9, true],
    [11, 9, true],
    [12, 11, true],
    [18, 11, true],
  ])('age %i plays %i a side', (age, onField, hasKeeper) => {
    expect(formatForAge(age)).toMatchObject({ onField, hasKeeper });
    expect(formatError(formatForAge(age))).toBeNull();
  });

  it('every side has a place of its own on the pitch for each player', () => {
    for (let onField = 3; onField <= 11; onField++)
      for (const hasKeeper of [true, false]) {
        const positions = positionsFor({ onField, hasKeeper });
        expect(new Set(positions.map(({ x, y }) => `${x} ${y}`)).size).toBe(onField);
        expect(positions.some(({ id }) => id === 'GK')).toBe(hasKeeper);
      }
  });

  it('a format past a limit is told the limit', () => {
    expect(formatError({ ...FORMAT, onField: 12 }).message).toBe(
      'Players a side must be a whole number from 3 to 11.',
    );
    expect(formatError({ ...FORMAT, periods: 4, shiftsPerPeriod: 9 }).message).toBe(
      'A match has at most 32 shifts, so 4 periods can have 8 each.',
    );
  });
});

describe('before a match', () => {
  it('ten players are within a shift, never sit twice, and two keep for a half each and also play outfield', () => {
    const rotation = plan(squad(10));
    expect(differentMinutes(rotation)).toEqual([25, 30]);
    expect(rotation.players.filter(({ sitsTwice }) => sitsTwice)).toEqual([]);
    expect(keepersOf(rotation)).toMatch(/^(.)\1{3}(?!\1)(.)\2{3}$/);
    expect(rotation.unfair).toEqual([]);
    expect(plan(squad(10))).toEqual(rotation);
  });

  it('keepers change inside a half when a whole half would be unfair or make them sit twice', () => {
    const rotation = plan(squad(13));
    expect(differentMinutes(rotation)).toEqual([20, 25]);
    expect(rotation.players.filter(({ sitsTwice }) => sitsTwice)).toEqual([]);
    expect(keepersOf(rotation)).not.toMatch(/^(.)\1{3}(.)\2{3}$/);
  });

  it('the only willing keeper keeps throughout, and the rest are level', () => {
    const rotation = plan(squad(10, { all: { canKeep: false }, c: { canKeep: true } }));
    expect(keepersOf(rotation)).toBe('cccccccc');
    expect(differentMinutes(rotation, 'c')).toEqual([25, 30]);
    expect(rotation.unfair).toEqual([{ playerId: 'c', gets: 'more', reason: 'keeping' }]);
  });

  it('those who come late or leave early play every whole shift that they are there for', () => {
    const rotation = plan(squad(11, { a: { from: 22 }, b: { until: 14 } }));
    expect(minutesOf(rotation)).toMatchObject({ a: 15, b: 10 });
    expect(differentMinutes(rotation, 'ab')).toEqual([25, 30]);
    expect(rotation.unfair).toEqual([
      { playerId: 'a', gets: 'fewer', reason: 'arrival' },
      { playerId: 'b', gets: 'fewer', reason: 'leaving' },
    ]);
  });

  it('a shift that ends on a third of a minute counts as within the time of one who leaves then', () => {
    const format = { ...FORMAT, periodMinutes: 25, shiftsPerPeriod: 3 };
    const { shifts } = plan(squad(9, { a: { until: 25 } }), { format });
    expect(shifts.map(({ onField }) => onField.includes('a'))).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it('the most players and shifts are still level and rested', () => {
    const format = { ...FORMAT, onField: 11, periods: 4, periodMinutes: 8, shiftsPerPeriod: 8 };
    const rotation = plan(squad(17), { format });
    expect(differentMinutes(rotation)).toEqual([20, 21]);
    expect(rotation.players.filter(({ sitsTwice }) => sitsTwice)).toEqual([]);
    expect(keepersOf(rotation)).toMatch(/^(?:(.)\1{7}){4}$/);
  });

  it('over ten matches, minutes, starts and turns in goal even out', () => {
    const players = squad(9).map(({ id }) => ({
      id,
      season: { minutes: 0, starts: 0, turnsInGoal: 0 },
    }));
    for (let match = 0; match < 10; match++) {
      const rotation = plan(players);
      const { played } = asPlanned(rotation, 40);
      for (const { id, season } of players) {
        season.minutes += played[id].minutes;
        season.turnsInGoal += played[id].turnsInGoal;
        season.starts += Number(rotation.shifts[0].onField.includes(id));
      }
    }
    const spread = (total) => {
      const all = players.map(({ season }) => season[total]);
      return Math.max(...all) - Math.min(...all);
    };
    expect([spread('minutes'), spread('starts'), spread('turnsInGoal')]).toEqual([5, 1, 1]);
  });
});

describe('positions', () => {
  const linesOf = ({ shifts }, id) =>
    new Set(
      shifts.flatMap(
        ({ lineup }) => positionsFor(FORMAT).find((it) => lineup[it.id] === id)?.line ?? [],
      ),
    );

  it.each([7, 8, 10, 12])(
    'with %i players, nobody moves during a half and positions vary',
    (size) => {
      const rotation = plan(squad(size));
      const midHalf = rotation.shifts.filter(({ index }) => index % 4 > 0);
      const moves = midHalf.flatMap(({ change, keeper }, at) =>
        keeper === rotation.shifts[midHalf[at].index - 1].keeper ? change.moves : [],
      );
      expect(moves).toEqual([]);
      // With a bench of one, whoever comes on has no choice of position.
      const inOneLine = rotation.players.filter(({ id }) => linesOf(rotation, id).size < 2);
      expect(inOneLine.length).toBeLessThanOrEqual(size === 8 ? 1 : 0);
    },
  );

  it('a player who will be pinned to a position comes on there, so that nobody has to move', () => {
    const pins = [...pinned('j', 'on', [0, 1]), ...pinned('j', 'CF', [2])];
    const { shifts } = plan(squad(10), { pins });
    expect(shifts.slice(0, 3).map(({ lineup }) => lineup.CF)).toEqual(['j', 'j', 'j']);
  });

  it('a new keeper from outfield makes a move, and the old one goes off for whoever takes their place', () => {
    expect(changeBetween({ GK: 'a', CB: 'b', CF: 'c' }, { GK: 'b', CB: 'd', CF: 'c' })).toEqual({
      swaps: [{ on: 'd', off: 'a', position: 'CB' }],
      moves: [{ playerId: 'b', from: 'CB', to: 'GK' }],
    });
  });
});

describe('pins', () => {
  it.each([
    ['on', 'more'],
    ['GK', 'more'],
    ['off', 'fewer'],
  ])('one who is pinned %s throughout is named, and the rest are level', (place, gets) => {
    const rotation = plan(squad(10), { pins: pinned('d', place, ALL_SHIFTS) });
    expect(rotation.unfair).toEqual([{ playerId: 'd', gets, reason: 'pins' }]);
    expect(differentMinutes(rotation, 'd')).toHaveLength(2);
  });

  it('a pin changes no more of what the coach has seen than it must', () => {
    const format = { ...FORMAT, hasKeeper: false };
    const { shifts: seen } = plan(squad(9), { format });
    const { shifts } = plan(squad(9), { format, seen, pins: pinned(seen[3].bench[0], 'on', [3]) });
    const newlyOn = shifts.flatMap(({ onField }, at) =>
      onField.filter((id) => !seen[at].onField.includes(id)),
    );
    expect(newlyOn).toContain(seen[3].bench[0]);
    expect(newlyOn.length).toBeLessThanOrEqual(2);
  });
});

describe('during a match', () => {
  const players = squad(10);
  const before = plan(players);
  const seen = before.shifts;

  it.each([5, 12, 20, 35])(
    'at minute %i of a match that goes to plan, the plan stands',
    (minute) => {
      const { shifts } = plan(players, { seen, soFar: asPlanned(before, minute) });
      expect(shifts.map(({ lineup }) => lineup)).toEqual(
        seen.slice(Math.floor(minute / 5)).map(({ lineup }) => lineup),
      );
    },
  );

  it('a change made twenty seconds late changes nothing', () => {
    const soFar = asPlanned(before, 10);
    for (const { on, off } of seen[1].change.swaps) {
      soFar.played[on].minutes -= 1 / 3;
      soFar.played[off].minutes += 1 / 3;
    }
    expect(plan(players, { seen, soFar }).shifts).toEqual(seen.slice(2));
  });

  it.each(['LB', 'GK'])(
    'when the player at %s is out, one comes on for the rest of the shift and the others end level',
    (position) => {
      const out = seen[2].lineup[position];
      const rotation = plan(squad(10, { [out]: { until: 12 } }), {
        seen,
        soFar: asPlanned(before, 12),
      });
      const [now] = rotation.shifts;
      expect(now).toMatchObject({ index: 2, start: 12, minutes: 3 });
      expect(now.change.swaps).toEqual([
        expect.objectContaining({ on: expect.any(String), off: out }),
      ]);
      const minutes = differentMinutes(rotation, out);
      expect(minutes.at(-1) - minutes[0]).toBeLessThanOrEqual(5);
      expect(rotation.unfair).toEqual([{ playerId: out, gets: 'fewer', reason: 'leaving' }]);
    },
  );

  it('a late arrival waits for the next change, and then plays on', () => {
    const { shifts } = plan(squad(11, { k: { from: 17 } }), { seen, soFar: asPlanned(before, 17) });
    expect(shifts[0].change).toEqual({ swaps: [], moves: [] });
    expect(shifts.map(({ lineup }) => positionOf(lineup, 'k') !== undefined)).toEqual([
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  it('a side with nobody left on the bench plays short, with a keeper', () => {
    const start = plan(squad(7));
    const out = start.shifts[0].keeper;
    const { shifts } = plan(squad(7, { [out]: { until: 3 } }), { soFar: asPlanned(start, 3) });
    expect(shifts.map(({ onField }) => onField.length)).toEqual(Array(8).fill(6));
    expect(shifts.filter(({ keeper }) => keeper === null)).toEqual([]);
  });
});

describe('impossible input', () => {
  const nobodyKeeps = { all: { canKeep: false } };
  it.each([
    [squad(5), [], '7 a side takes 7 players, and only 5 are there. Play 5 a side.'],
    [
      squad(7, { a: { from: 8 } }),
      [],
      '7 a side takes 7 players, and only 6 are there for the shifts from minute 0 to 10. Play 6 a side.',
    ],
    [squad(9, nobodyKeeps), [], 'Nobody is willing to keep goal. Let everyone take turns in goal.'],
    [
      squad(9, { ...nobodyKeeps, a: { canKeep: true, until: 30 } }),
      [],
      'Nobody is willing to keep goal for the shifts from minute 30 to 40. Let everyone take turns in goal.',
    ],
    [
      squad(5, nobodyKeeps),
      [],
      '7 a side takes 7 players, and only 5 are there. Nobody is willing to keep goal. Play 5 a side and let everyone take turns in goal.',
    ],
    [
      squad(9),
      [...'abcdefgh'].flatMap((id) => pinned(id, 'on', [1])),
      'In shift 2, more than 7 are pinned on. Remove 1 pin.',
    ],
    [
      squad(8),
      [...'abc'].flatMap((id) => pinned(id, 'off', [0])),
      'In shift 1, so many are pinned off that fewer than 7 could play. Remove 2 pins.',
    ],
    [
      squad(9),
      [...'ab'].flatMap((id) => pinned(id, 'GK', [0])),
      'In shift 1, two players are pinned to the same position. Remove 1 pin.',
    ],
    [
      squad(9, { ...nobodyKeeps, a: { canKeep: true } }),
      pinned('a', 'CF', [0]),
      'In shift 1, the pins leave nobody to keep goal. Remove 1 pin.',
    ],
    [
      squad(9, { a: { from: 3 } }),
      pinned('a', 'on', [0]),
      'In shift 1, a player is pinned on who is not there for all of it. Remove 1 pin.',
    ],
  ])('gets a message and a request that works: %#', (players, pins, message) => {
    const obstacle = obstacleTo({ format: FORMAT, players, pins });
    expect(obstacle.message).toBe(message);
    expect(obstacleTo(obstacle.nearest.request)).toBeNull();
  });

  it.each([0, 2])('%i players are told how many more to find', (size) => {
    expect(obstacleTo({ format: FORMAT, players: squad(size) })).toMatchObject({
      message: expect.stringContaining(`find ${3 - size} more player`),
      nearest: null,
    });
    expect(plan(squad(size)).shifts[0].onField).toHaveLength(size);
  });
});
