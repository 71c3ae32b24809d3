// Requests a second under load, against a hand-written server and against a tenth of the data.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, rm, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { median, printTable, residentMb, sampled } from './measure.mjs';
import { upload } from './upload.mjs';
import { workloadsFor } from './workloads.mjs';

const CONNECTIONS = 16;
const ROUND = { duration: 1 };
const WARM_UP = { duration: 3 };
const MOST_MB = 300;
/** "Flat" allows for what the garbage collector has yet to free. */
const MOST_MB_FOR_AN_UPLOAD = 50;

const TIMES_THE_BASELINE = { 'Library first page': 3, Search: 1, 'One drill': 0.7 };
const TIMES_SLOWER = {
  'Library first page': 1.5,
  Search: 4,
  'One drill': 1.5,
  'Drill page (HTML)': 1.5,
  'Download authorisation': 1.5,
};

async function yardstick(...args) {
  const child = fork(new URL('yardsticks.mjs', import.meta.url), args);
  const [url] = await once(child, 'message');
  return { url, stop: () => child.disconnect() };
}

async function rate({ url, next }, length) {
  const result = await autocannon({
    url,
    ...length,
    connections: CONNECTIONS,
    sampleInt: 100,
    requests: [{ setupRequest: (request) => ({ ...request, headers: {}, ...next() }) }],
  });
  const failed = result.errors + result.non2xx;
  if (failed > 0) throw new Error(`${failed} requests like ${url}${next().path} failed`);
  return result['2xx'] / result.duration;
}

/** Each server takes its turn in every round. */
async function medianRates(servers, rounds, warmUp) {
  const samples = Object.entries(servers).map(([name, server]) => ({ name, server, rates: [] }));
  for (const { server } of samples) await rate(server, warmUp);
  for (let round = 0; round < rounds; round++)
    for (const { server, rates } of samples) rates.push(await rate(server, ROUND));
  return Object.fromEntries(samples.map(({ name, rates }) => [name, median(rates)]));
}

/** The baseline is a fair one only if it gives what Drillbook gives. */
async function assertSameAnswer(path, ...urls) {
  const outline = async (url) => {
    const { total, items = [], ...drill } = await (await fetch(url + path)).json();
    const drills = total === undefined ? [drill] : items;
    return JSON.stringify([total, drills.map((it) => [it.id, Object.keys(it).sort()])]);
  };
  const [ours, theirs] = await Promise.all(urls.map(outline));
  if (ours !== theirs) throw new Error(`The baseline answers ${path} differently`);
}

async function compare(large, usual, { rounds, only }) {
  const [ours, small] = [await workloadsFor(large), await workloadsFor(usual)];
  // Lets the baseline count and page from an index alone.
  await large.db.query(
    'create index if not exists baseline on drills (created_at desc, uid desc) where published',
  );
  for (const { db } of [large, usual]) await db.query('vacuum analyze drills');
  const baseline = await yardstick('baseline', large.databaseUrl);
  const limit = await yardstick('limit', large.url);
  const results = [];
  try {
    for (const [name, workload] of Object.entries(ours.workloads)) {
      if (!only.test(name)) continue;
      const servers = {
        large: { url: large.url, next: workload() },
        usual: { url: usual.url, next: small.workloads[name]() },
      };
      if (name in TIMES_THE_BASELINE || name.endsWith('not cached')) {
        servers.baseline = { url: baseline.url, next: workload() };
        servers.limit = { url: limit.url, next: workload() };
        for (let n = 0; n < 10; n++)
          await assertSameAnswer(servers.limit.next().path, large.url, baseline.url);
      }
      const warmUp = name === 'One drill' ? { amount: ours.drills } : WARM_UP;
      results.push({ name, ...(await medianRates(servers, rounds, warmUp)) });
    }
  } finally {
    baseline.stop();
    limit.stop();
    await large.db.query('drop index baseline');
    await large.db.query('delete from download_events where user_id = $1', [ours.memberId]);
    await usual.db.query('delete from download_events where user_id = $1', [small.memberId]);
  }
  return results;
}

/** A real clip, followed by zeros. */
async function memoryDuringUpload({ url, adminHeaders, db, dataDir, pid }) {
  const path = join(dataDir, 'large.mp4');
  await copyFile(new URL('../samples/drills/passing-triangle/video.mp4', import.meta.url), path);
  await truncate(path, 1024 ** 3);
  const before = await residentMb(pid);
  const work = upload(`${url}/api/admin/uploads?kind=video`, adminHeaders, path);
  const [{ key }, samples] = await Promise.all([work, sampled(work, () => residentMb(pid))]);
  await db.query('delete from uploads where key = $1', [key]);
  for (const file of [path, join(dataDir, 'files', key)]) await rm(file);
  return { before: Math.round(before), most: Math.round(Math.max(...samples)) };
}

/** Resolves to the names of the measurements that missed their target. */
export async function load(large, options) {
  const work = options.withSize('usual', (usual) => compare(large, usual, options));
  const [results, memory] = await Promise.all([
    work,
    sampled(work, () => residentMb(large.pid), 1000),
  ]);
  const missed = [];
  const count = (value) => (value ? Math.round(value).toLocaleString('en-US') : '');
  const against = (name, ratio, target, isMet) => {
    if (!ratio) return '';
    if (target && !isMet) missed.push(name);
    return `${ratio.toFixed(2)}${target ? ` (${target})` : ''}`;
  };
  printTable(
    [
      'Requests/s',
      'Drillbook',
      'Baseline',
      'Limit',
      'Times the baseline',
      'Usual size',
      'Times slower',
    ],
    results.map(({ name, large: ours, usual, baseline, limit }) => {
      const [faster, slower] = [ours / baseline, usual / ours];
      const [least, most] = [TIMES_THE_BASELINE[name], TIMES_SLOWER[name]];
      return [
        name,
        ...[ours, baseline, limit].map(count),
        against(name, faster, least, faster >= least),
        count(usual),
        against(`${name}, by size`, slower, most, slower <= most),
      ];
    }),
  );

  const peak = Math.round(Math.max(...memory));
  console.log(`\nPeak memory under that load: ${peak} MB (${MOST_MB})`);
  if (peak > MOST_MB) missed.push('Memory');
  if (options.only.test('Upload')) {
    const { before, most } = await memoryDuringUpload(large);
    console.log(`During a 1 GB upload: from ${before} MB to at most ${most} MB`);
    if (most - before > MOST_MB_FOR_AN_UPLOAD || most > MOST_MB) missed.push('Upload');
  }
  return missed;
}
