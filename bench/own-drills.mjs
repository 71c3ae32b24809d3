// The library's rates with and without 100,000 members' own drills, and the rates of their coaches.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, printTable, residentMb, sampled } from './measure.mjs';
import { forgetMembers, signInMembers } from './members.mjs';
import { WORKLOADS } from './workloads.mjs';
import { loadOf } from './wrk.mjs';

const OWN_DRILLS = 100_000;
const EACH = 50;
/** The indexes of a few coaches stay in memory. Those of many push each other out. */
const COACHES = { few: 10, many: 200 };
const MOST_ROUNDS = 9;
const COACH_ROUNDS = 3;
const SAVING_ROUNDS = 5;
const LEAST_RATIO = 0.9;
const READS = { page: 'Library first page', search: 'Search', drill: 'One drill' };
/** Enough to miss the processor's caches, and few enough to be quickly loaded and warmed. */
const PATHS = { [READS.search]: 10_000, [READS.drill]: 2000 };

async function send({ url }, headers, method, path, body) {
  const response = await fetch(url + path, {
    method,
    headers: { ...headers, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}`);
  return response.json();
}

/**
 * Copies of the library's drills, in a table that `own_drills` includes only while it is attached. So
 * they come and go at once, and leave nothing in a kept database.
 */
async function addDrills({ db }, coachIds, readerIds) {
  await db.query(`create unlogged table bench_own_drills (like own_drills including all)
    with (autovacuum_enabled = false)`);
  const { rows } = await db.query(
    `select string_agg(quote_ident(column_name), ', ') as columns from information_schema.columns
     where table_schema = current_schema() and table_name = 'drills'
       and column_name not in ('uid', 'id', 'created_by', 'published', 'pdf', 'thumbnail', 'video')`,
  );
  const [{ columns }] = rows;
  await db.query(
    `with coaches as (
       select $1::uuid[] || array(select id from users where id <> all($2) limit $3::int / $4::int) as ids),
     sources as (select row_number() over () - 1 as at, count(*) over () as among, * from drills where published)
     insert into bench_own_drills (uid, id, created_by, published, pdf, thumbnail, video,
       source_uid, source_title, origin_uid, ${columns})
     select 100000000 + n, 'my_' || left(md5(n::text), 24), (table coaches)[1 + n / $4], false, '', '', '',
       uid, title, uid, ${columns}
     from sources, generate_series(at, $3 - 1, among) n`,
    [coachIds, readerIds, OWN_DRILLS, EACH],
  );
  await db.query('analyze bench_own_drills');
}

const attach = ({ db }, isOn) =>
  db.query(`alter table bench_own_drills ${isOn ? '' : 'no'} inherit own_drills`);

async function rateOf(round) {
  const { answers, seconds } = await round();
  return answers / seconds;
}

/** Each pair of seconds gives a ratio. They swap places every round, so a drift favours neither. */
async function compare(site, round, rounds, save) {
  const beside = async () => {
    await attach(site, true);
    const rate = rateOf(round);
    await Promise.all([rate, save?.()]);
    await attach(site, false);
    return rate;
  };
  const pairs = [];
  for (let n = 0; n < rounds; n++) {
    const first = n % 2 === 0 ? await rateOf(round) : undefined;
    pairs.push({ beside: await beside(), alone: first ?? (await rateOf(round)) });
  }
  return {
    alone: median(pairs.map(({ alone }) => alone)),
    beside: median(pairs.map(({ beside }) => beside)),
    ratio: median(pairs.map(({ alone, beside }) => beside / alone)),
  };
}

async function measure(site, { rounds, only }, folder) {
  const members = await signInMembers(site, 'pro');
  const ids = [];
  for (const headers of members)
    ids.push((await send(site, headers, 'GET', '/api/auth/session')).user.id);
  const [saver, ...others] = members;
  const [coaches, readers] = [others.slice(0, COACHES.many), others.slice(COACHES.many)];
  if (readers.length === 0)
    throw new Error('The site has too few Pro members. Use a larger --size.');
  await addDrills(site, ids.slice(1, 1 + COACHES.many), ids);
  const { id } = await send(site, saver, 'POST', '/api/my/drills', { title: 'Benchmark' });
  const save = () => send(site, saver, 'PUT', `/api/my/drills/${id}`, { minutes: 10 });

  const workloads = new Map();
  for (const { name, requests, warmsAll } of WORKLOADS)
    if (Object.values(READS).includes(name))
      workloads.set(name, { paths: (await requests(site)).slice(0, PATHS[name]), warmsAll });
  const warm = async (read, visitors) => {
    const { paths, warmsAll } = workloads.get(read);
    const requests = Array.from({ length: Math.max(paths.length, visitors.length) }, (_, at) => ({
      ...paths[at % paths.length],
      headers: visitors[at % visitors.length],
    }));
    const round = await loadOf(site.url, requests, folder);
    let unsent = warmsAll ? requests.length : visitors.length;
    while (unsent > 0) unsent -= (await round()).answers;
    return round;
  };

  const compared = [];
  for (const [who, visitors] of Object.entries({ guests: [{}], 'Pro members': readers })) {
    for (const read of Object.values(READS)) {
      const name = `${read}, ${who}`;
      if (!only.test(name)) continue;
      const round = await warm(read, visitors);
      compared.push({ name, ...(await compare(site, round, Math.min(rounds, MOST_ROUNDS))) });
      // A save that emptied the cache would show most here.
      if (read !== READS.drill) continue;
      const saving = await compare(site, round, Math.min(rounds, SAVING_ROUNDS), save);
      compared.push({ name: `${name}, while a coach saves`, ...saving });
    }
  }

  await attach(site, true);
  const { count } = await send(site, coaches[0], 'GET', '/api/my/drills');
  if (count !== EACH) throw new Error(`A coach has ${count} drills, not ${EACH}`);
  const ofCoaches = [];
  for (const many of Object.values(COACHES)) {
    for (const read of [READS.page, READS.search]) {
      const name = `${read}, ${many} coaches with ${EACH} drills each`;
      if (!only.test(name)) continue;
      const round = await warm(read, coaches.slice(0, many));
      const rates = [];
      while (rates.length < Math.min(rounds, COACH_ROUNDS)) rates.push(await rateOf(round));
      ofCoaches.push({ name, beside: median(rates) });
    }
  }
  return { compared, ofCoaches };
}

export async function ownDrills(site, options) {
  const started = new Date();
  const folder = await mkdtemp(join(tmpdir(), 'drillbook-own-'));
  const clear = () =>
    site.db.query(`drop table if exists bench_own_drills;
      delete from own_drills where title = 'Benchmark'; delete from own_drill_revisions`);
  let results, memory;
  try {
    // A run that was killed may have left them.
    await clear();
    const work = measure(site, options, folder);
    [results, memory] = await Promise.all([work, sampled(work, () => residentMb(site.pid), 1000)]);
  } finally {
    await clear();
    await forgetMembers(site, started);
    await rm(folder, { recursive: true });
  }

  const count = (value) => (value ? Math.round(value).toLocaleString('en-US') : '');
  printTable(
    ['Requests/s', 'No own drills', `${count(OWN_DRILLS)} own drills`],
    [...results.compared, ...results.ofCoaches].map((it) => [
      it.name,
      count(it.alone),
      count(it.beside),
    ]),
  );
  console.log(`\nPeak memory: ${count(Math.max(...memory))} MB`);
  return results.compared.map(({ name, ratio }) => ({
    name,
    measured: `${ratio.toFixed(2)} × without own drills`,
    target: `At least ${LEAST_RATIO}`,
    isMet: ratio >= LEAST_RATIO,
  }));
}
