// Building and refitting a season against suggesting one practice, all over HTTP.
import { interleaved, printTable, timed } from './measure.mjs';

const TARGET = 30;
const BASELINE = 'One suggestion';

const TOPICS = ['Passing', 'Shooting', 'Dribbling', 'Defending', '1v1'];
const KIT = { balls: 16, cones: 40, bibs: 16 };
const SCHEDULES = [
  { weeks: 10, weekdays: [2, 4] },
  { weeks: 40, weekdays: [2, 4] },
  { weeks: 40, weekdays: [1, 2, 3, 4, 5, 6, 7] },
];

const nth = (list, n) => list[n % list.length];

/** The same series in every run, over ages 7 to 16 and 8 to 16 players. */
const squad = (n) => ({ age: 7 + ((n * 3) % 10), players: 8 + ((n * 4) % 9), equipment: KIT });

export async function season({ url, adminHeaders }, { rounds, only }) {
  // An admin has what a Pro member has.
  const call = async (method, path, body) => {
    const response = await fetch(`${url}/api/${path}`, {
      method,
      headers: { ...adminHeaders, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  };

  /** The mean of one suggestion on each topic. */
  const suggest = async (n) => {
    const { total } = await timed(async () => {
      for (const category of TOPICS)
        await call('POST', 'plans/suggest', { ...squad(n), minutes: 60, category, seed: n });
    });
    return { total: total / TOPICS.length };
  };

  /** A new team's season, and then each kind of change to it. */
  const live = async ({ weeks, weekdays }, n) => {
    const { players, ...facts } = squad(n);
    const { id } = await call('POST', 'teams', { name: 'Bench', headcount: players, ...facts });
    const times = {};
    const time = async (name, method, path, body) => {
      let answer;
      const { total } = await timed(async () => (answer = await call(method, path, body)));
      times[name] = total;
      return answer;
    };
    try {
      const team = `teams/${id}`;
      const built = await time('Build', 'POST', `${team}/seasons`, {
        startsOn: `${new Date().getFullYear() + 1}-03-01`,
        weeks,
        days: weekdays.map((weekday) => ({ weekday, time: '17:30', minutes: 60 })),
      });
      if (built.practices.some(({ planId }) => !planId)) throw new Error('A practice has no plan');
      const [first] = built.practices;
      await time('Rain-out', 'PATCH', `${team}/practices/${first.id}`, { isCancelled: true });
      await time('New topic', 'PATCH', `${team}/seasons/${built.id}/weeks/2`, {
        category: nth(['Rondos', 'Fun', 'Crossing'], n),
      });
      await time('New roster', 'PUT', team, { headcount: players + 5 });
      await time('Less kit', 'PUT', team, { equipment: { balls: 6, cones: 24 } });
      await time('Nothing fits', 'PUT', team, { equipment: { cones: 2 } });
    } finally {
      await call('DELETE', `teams/${id}`);
    }
    return times;
  };

  const counting = (run) => {
    let n = 0;
    return () => run(n++);
  };
  const seasons = SCHEDULES.map((it) => [
    `${it.weeks * it.weekdays.length} practices`,
    counting((n) => live(it, n)),
  ]).filter(([name]) => only.test(name));
  const medians = await interleaved(new Map([[BASELINE, counting(suggest)], ...seasons]), rounds);

  const baseline = medians.get(BASELINE).total;
  medians.delete(BASELINE);
  if (medians.size === 0) return [];
  const shown = (time) => `${time.toFixed(0)} ms, ${(time / baseline).toFixed(1)}`;
  console.log(`${BASELINE}: ${baseline.toFixed(1)} ms. Below: medians, and as many suggestions.\n`);
  printTable(
    ['Season', ...Object.keys([...medians.values()][0])],
    [...medians].map(([name, times]) => [name, ...Object.values(times).map(shown)]),
  );
  return [...medians].map(([name, times]) => {
    const slowest = Math.max(...Object.values(times));
    return {
      name: `Slowest build or refit, ${name}`,
      measured: `${shown(slowest)} suggestions`,
      target: `At most ${TARGET}`,
      isMet: slowest <= baseline * TARGET,
    };
  });
}
