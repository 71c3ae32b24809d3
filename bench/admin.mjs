// Every admin GET against one plain GROUP BY over all download events.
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

const REQUESTS = [
  'analytics/overview',
  'analytics/growth',
  'analytics/revenue',
  'analytics/drills',
  'analytics/drills?limit=10',
  'analytics/drills?offset=9000',
  'analytics/downloads',
  'analytics/activity',
  'analytics/insights',
  'cancellations',
  'analytics/funnel',
  'analytics/funnel?days=30',
  'analytics/funnel?days=365',
  'analytics/sources',
  'analytics/sources?days=90',
  'analytics/sources?by=page',
  'analytics/sources?by=campaign&days=365',
  'analytics/upgrades',
  'analytics/upgrades?days=90',
  'analytics/retention',
  'analytics/retention?of=payments',
  'users',
  'users?offset=50000',
  'users?offset=99900',
  'users?sort=name',
  'users?sort=email&order=desc&offset=50000',
  'users?filter=pro',
  'users?filter=pro&sort=name&offset=4000',
  'users?filter=free',
  'users?filter=free&offset=45000',
  'users?filter=admin',
  'users?filter=unverified&sort=name',
  'users?filter=paying-twice',
  'users?q=e',
  'users?q=zq',
  'users?q=volley',
  'users?q=zev&sort=name',
  'users?q=nutmeg&filter=pro',
  'users?q=elino+rondo',
  'users?q=54321@example.com',
  'users?q=nobody',
  'users/{id}',
  'users/{id}/membership',
  'users/{id}/downloads',
  'drills',
  'drills?q=rondo',
  'drills?status=draft',
  'drills?access=pro&sort=updated',
  'drills?missing=pdf',
  'drills?missing=facts',
  'drills?tag=indoor',
  'drills?sort=title&offset=9000',
  'drill-use?starters=unedited',
  'tags',
  'similar-titles?title=Diamond+Passing+Game',
  'uploads?key={key}',
  'mail/stats',
  'mail/health',
  'mail/log',
  'mail/log/{mail}',
  'mail/log?status=failed',
  'mail/log?status=sent&offset=5000',
  'mail/log?userId={id}',
  'mail/templates',
  'prices',
  'starter-library',
  'imports/files',
  'imports/drill-template.csv',
  'settings',
  'system',
  'audit',
  'exports/users.csv?filter=pro',
  'exports/users.csv',
  'exports/drill-stats.csv',
  'exports/drills.csv',
];

async function unlisted(url) {
  const { paths } = await (await fetch(`${url}/api/openapi.json`)).json();
  const pathOf = (request) => `/api/admin/${request.split('?')[0].replace(/\{\w+\}/, '{id}')}`;
  const measured = new Set(REQUESTS.map(pathOf));
  return Object.keys(paths).filter(
    (path) => path.startsWith('/api/admin/') && paths[path].get && !measured.has(path),
  );
}

export async function admin({ url, adminHeaders, db }, { rounds, only }) {
  for (const path of await unlisted(url))
    console.log(`NOT MEASURED, as REQUESTS lacks it: ${path}`);
  // The member with the most downloads has the slowest page.
  const { rows } = await db.query(
    `select (select user_id from download_events group by 1 order by count(*) desc limit 1) as id,
       (select min(key) from uploads) as key, (select id from mail_log limit 1) as mail`,
  );
  const fillIn = (request) => request.replace(/\{(\w+)\}/, (_, name) => rows[0][name]);

  const edges = [30, 14, 7].map((days) => new Date(Date.now() - days * 86_400_000));
  const cases = new Map([[BASELINE, () => timed(() => db.query(PLAIN_GROUP_BY, edges))]]);
  for (const request of REQUESTS.filter((it) => only.test(it)))
    cases.set(request, () => timedGet(`${url}/api/admin/${fillIn(request)}`, adminHeaders));
  const medians = await interleaved(cases, rounds);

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
