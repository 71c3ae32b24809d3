// Every admin GET against one plain GROUP BY over all download events.
import { REQUESTS } from './admin-requests.mjs';
import { withAdminTables } from './admin-tables.mjs';
import { interleaved, printTable, timed, timedGet } from './measure.mjs';

const TARGET = 1 / 5;
const BASELINE = 'Plain GROUP BY';

// The drills table's columns, and the count that its trend needs.
const PLAIN_GROUP_BY = `
  select d.id, d.title, d.is_pro, e.* from (
    select drill_uid, count(*) as total,
      count(*) filter (where downloaded_at > $1) as last_30_days,
      count(*) filter (where downloaded_at > $3) as last_7_days,
      count(*) filter (where downloaded_at > $2 and downloaded_at <= $3) as previous_7_days,
      count(*) filter (where user_tier = 'pro') as by_pro,
      count(*) filter (where user_tier = 'free') as by_free
    from download_events group by drill_uid
  ) e join drills d on d.uid = e.drill_uid
  order by total desc limit 100`;

function measure({ url, adminHeaders, db }, { rounds, only }, names) {
  const fillIn = (request) => request.replace(/\{(\w+)\}/g, (_, name) => names[name]);
  const edges = [30, 14, 7].map((days) => new Date(Date.now() - days * 86_400_000));
  const cases = new Map([[BASELINE, () => timed(() => db.query(PLAIN_GROUP_BY, edges))]]);
  for (const request of REQUESTS.filter((it) => only.test(it)))
    cases.set(request, () => timedGet(`${url}/api/admin/${fillIn(request)}`, adminHeaders));
  return interleaved(cases, rounds);
}

export async function admin(site, options) {
  const medians = await withAdminTables(site, (names) => measure(site, options, names));

  const baseline = medians.get(BASELINE).total;
  medians.delete(BASELINE);
  const times = [...medians].flatMap(([request, { firstByte, total }]) =>
    request.includes('.csv')
      ? [
          [`${request}, first byte`, firstByte],
          [`${request}, whole file`, total],
        ]
      : [[request, total]],
  );
  const misses = (time) => time > baseline * TARGET;
  console.log(
    `${BASELINE}: ${baseline.toFixed(1)} ms. A fifth: ${(baseline * TARGET).toFixed(1)} ms.\n`,
  );
  printTable(
    ['GET /api/admin/…', 'Median ms', 'Ratio', 'Target'],
    times.map(([name, time]) => [
      name,
      time.toFixed(1),
      (time / baseline).toFixed(3),
      misses(time) ? 'MISSED' : 'met',
    ]),
  );
  const groups = {
    'Slowest JSON answer': times.filter(([name]) => !name.includes('.csv')),
    'Slowest CSV file, first byte': times.filter(([name]) => name.endsWith('first byte')),
    'Slowest CSV file, whole': times.filter(([name]) => name.endsWith('whole file')),
  };
  return Object.entries(groups)
    .filter(([, group]) => group.length > 0)
    .map(([name, group]) => {
      const slowest = Math.max(...group.map(([, time]) => time));
      const measured = `${slowest.toFixed(0)} ms, ${(slowest / baseline).toFixed(2)} × the GROUP BY`;
      return { name, measured, target: `At most ${TARGET}`, isMet: !misses(slowest) };
    });
}
