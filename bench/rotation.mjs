// Planning a match's rotation, in this process as a browser does it, and once over HTTP.
import { planRotation } from '../dist/shared/match/rotation.js';
import { interleaved, printTable, timed } from './measure.mjs';

const TARGET_MS = 20;
/** Anyone may ask for the largest match, and the server does nothing else meanwhile. */
const LARGEST_MS = 100;

const format = (onField, periods, shiftsPerPeriod) => ({
  onField,
  hasKeeper: true,
  periods,
  periodMinutes: 80 / periods,
  shiftsPerPeriod,
});

const squad = (size) => Array.from({ length: size }, (_, n) => ({ id: `p${n}` }));

/** With a season behind them, a third willing to keep, two who come late and one who leaves early. */
const mixedSquad = (size) =>
  squad(size).map(({ id }, n) => ({
    id,
    canKeep: n % 3 === 0,
    from: { 1: 12, 5: 31 }[n],
    until: { 7: 55 }[n],
    season: { minutes: 200 + ((n * 37) % 90), starts: n % 4, turnsInGoal: n % 5 },
  }));

const PINS = ['on', 'off', 'GK', 'CF'].map((place, n) => ({
  playerId: `p${n * 3}`,
  shift: n * 4 + 1,
  place,
}));

/** The request as it stands when an outfield player is out two minutes into the second shift. */
function withAPlayerOut(request, { shifts }) {
  const [first, { lineup, start }] = shifts;
  const minute = start + 2;
  const played = request.players.map(({ id }) => {
    const minutes = start * first.onField.includes(id) + 2 * Object.values(lineup).includes(id);
    const minutesInGoal = start * (first.keeper === id) + 2 * (lineup.GK === id);
    return [id, { minutes, minutesInGoal, turnsInGoal: Math.sign(minutesInGoal) }];
  });
  return {
    ...request,
    players: request.players.map((it) => (it.id === lineup.CF ? { ...it, until: minute } : it)),
    soFar: { minute, lineup, played: Object.fromEntries(played), justSat: first.bench },
    seen: shifts,
  };
}

export async function rotation({ url }, { rounds, only }) {
  const planning = (request) => () => timed(() => planRotation(request));
  const asking = (request) => () =>
    timed(async () => {
      const response = await fetch(`${url}/api/matches/rotation`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ ...request.format, players: request.players }),
      });
      const text = await response.text();
      if (!response.ok) throw new Error(`The rotation answered ${response.status}: ${text}`);
    });

  const plain = { format: format(11, 2, 8), players: squad(22) };
  const mixed = { format: format(11, 4, 4), players: mixedSquad(22), pins: PINS };
  const largest = (onField, periods) => ({
    format: format(onField, periods, 32 / periods),
    players: mixedSquad(40),
  });
  const groups = [
    {
      name: '22 players, 16 shifts',
      limit: TARGET_MS,
      cases: {
        '11 a side': planning(plain),
        '9 a side': planning({ ...plain, format: format(9, 4, 4) }),
        'with a season, pins and late arrivals': planning(mixed),
        'replanned with a player out': planning(withAPlayerOut(mixed, planRotation(mixed))),
      },
    },
    {
      name: '40 players, 32 shifts',
      limit: LARGEST_MS,
      cases: {
        '11 a side': planning(largest(11, 2)),
        '3 a side, one period': planning(largest(3, 1)),
        '11 a side, over HTTP': asking({ ...largest(11, 8), players: squad(40) }),
      },
    },
  ];

  const rows = [];
  const targets = [];
  for (const { name, limit, cases } of groups) {
    const chosen = Object.entries(cases)
      .map(([kind, run]) => [`${name}, ${kind}`, run])
      .filter(([title]) => only.test(title));
    if (chosen.length === 0) continue;
    const medians = [...(await interleaved(new Map(chosen), rounds))];
    rows.push(...medians.map(([title, { total }]) => [title, total.toFixed(1)]));
    const slowest = Math.max(...medians.map(([, { total }]) => total));
    targets.push({
      name: `Slowest of ${name}`,
      measured: `${slowest.toFixed(0)} ms`,
      target: `Under ${limit} ms`,
      isMet: slowest < limit,
    });
  }
  printTable(['Rotation', 'Median ms'], rows);
  return targets;
}
