// Suggesting a practice against searching the library, both over HTTP.
import { setTimeout as sleep } from 'node:timers/promises';
import { interleaved, printTable, timed } from './measure.mjs';
import { suggestFlood } from './suggest-flood.mjs';

const TARGET = 20;
const BASELINE = 'Library search';

const SEARCHES = ['passing', 'rondo', 'dribbling game', 'pressing', 'diamond', 'finishing'];
const TOPICS = ['Passing', 'Shooting', 'Dribbling', 'Pressing', 'Rondos'];
const KIT = { balls: 12, cones: 40, bibs: 12 };
const GYM = { length: 26, width: 13 };
/** How many varied requests each case makes in a round. Its time is their mean. */
const BATCH = 6;

const nth = (list, n) => list[n % list.length];

/** The same series in every run, over ages 6 to 18, 6 to 24 players and the usual lengths. */
const request = (n) => ({
  age: 6 + ((n * 5) % 13),
  players: 6 + ((n * 7) % 19),
  minutes: nth([45, 60, 75, 90], n),
  seed: n,
});

export async function suggest({ url, adminHeaders, db }, { rounds, only }) {
  const call = async (path, status, headers, body) => {
    const response = await fetch(`${url}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...headers, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (response.status !== status) throw new Error(`${path} answered ${response.status}: ${text}`);
  };
  const batch = (send) => {
    let n = 0;
    return async () => {
      const { total } = await timed(async () => {
        for (let sent = 0; sent < BATCH; sent++) await send(n++);
      });
      return { total: total / BATCH };
    };
  };
  const asking = (status, headers, changes = () => ({})) =>
    batch((n) => call('plans/suggest', status, headers, { ...request(n), ...changes(n) }));

  let edits = 0;
  const afterEdit = async () => {
    await db.query('update drills set version = version where uid = (select min(uid) from drills)');
    // The server notices a write from elsewhere within a quarter of a second.
    await sleep(300);
    const time = await timed(() => call('plans/suggest', 200, adminHeaders, request(edits++)));
    // The first searches rebuild their indexes, which must not make the baseline look slow.
    for (const q of SEARCHES) await call(`drills?q=${encodeURIComponent(q)}`, 200, {});
    return time;
  };

  // An admin may open every drill, as a Pro member may, and so has the most to choose from.
  const suggestions = [
    ['Guest', asking(200, {})],
    ['Guest, with kit', asking(200, {}, () => ({ equipment: KIT }))],
    ['Pro', asking(200, adminHeaders)],
    ['Pro, with kit', asking(200, adminHeaders, () => ({ equipment: KIT }))],
    ['Pro, with a topic', asking(200, adminHeaders, (n) => ({ category: nth(TOPICS, n) }))],
    [
      'Pro, a problem in a gym',
      asking(200, adminHeaders, () => ({ age: 9, problem: 'bunching', space: GYM })),
    ],
    [
      'Pro, 422: too little space',
      asking(422, adminHeaders, () => ({ space: { length: 5, width: 5 } })),
    ],
    ['Guest, 422: too little kit', asking(422, {}, () => ({ equipment: { cones: 2 } }))],
    ['Pro, 422: too little kit', asking(422, adminHeaders, () => ({ equipment: { cones: 2 } }))],
    ['Pro, 422: no drill for the age', asking(422, adminHeaders, () => ({ age: 3 }))],
    ['Pro, first after an edit', afterEdit],
  ];
  const search = batch((n) => call(`drills?q=${encodeURIComponent(nth(SEARCHES, n))}`, 200, {}));
  const cases = new Map([[BASELINE, search], ...suggestions.filter(([name]) => only.test(name))]);
  const medians = await interleaved(cases, rounds);

  const baseline = medians.get(BASELINE).total;
  medians.delete(BASELINE);
  const times = [...medians].map(([name, { total }]) => [name, total]);
  const misses = (time) => time > baseline * TARGET;
  console.log(
    `${BASELINE}: ${baseline.toFixed(1)} ms. ${TARGET} of them: ${(baseline * TARGET).toFixed(1)} ms.\n`,
  );
  printTable(
    ['POST /api/plans/suggest', 'Median ms', 'Searches', 'Target'],
    times.map(([name, time]) => [
      name,
      time.toFixed(1),
      (time / baseline).toFixed(1),
      misses(time) ? 'MISSED' : 'met',
    ]),
  );
  const slowest = Math.max(...times.map(([, time]) => time));
  const targets = [];
  if (times.length > 0) {
    targets.push({
      name: 'Slowest kind of suggestion',
      measured: `${slowest.toFixed(0)} ms, ${(slowest / baseline).toFixed(1)} searches`,
      target: `At most ${TARGET}`,
      isMet: !misses(slowest),
    });
  }
  if (only.test('Flood')) targets.push(await suggestFlood({ url, adminHeaders }));
  return targets;
}
