// Requests a second under load, against a hand-written server and against a tenth of the data.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, rm, truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { cpuSeconds, median, printTable, residentMb, sampled } from './measure.mjs';
import { forgetMembers } from './members.mjs';
import { upload } from './upload.mjs';
import { WORKLOADS } from './workloads.mjs';
import { loadOf, UNIQUE } from './wrk.mjs';

const WARM_UP_ROUNDS = 2;
const CHECKED_REQUESTS = 20;
const MOST_MB = 300;
/** "Flat" allows for what the garbage collector has yet to free. */
const MOST_MB_FOR_AN_UPLOAD = 50;

const YARDSTICK_NAMES = { baseline: 'the baseline', firstPage: "guests' first page" };

async function yardstick(...args) {
  const child = fork(new URL('yardsticks.mjs', import.meta.url), args);
  const [url] = await once(child, 'message');
  return { url, stop: () => child.disconnect() };
}

async function textOf(url, { method, path, headers = {} }) {
  const unique = (text) => text.replace(UNIQUE, crypto.randomUUID());
  const response = await fetch(url + unique(path), {
    method,
    headers: Object.entries(headers).map(([name, value]) => [name, unique(value)]),
    redirect: 'manual',
  });
  if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
  return response.text();
}

function outlineOf(json) {
  const { total, items = [], ...drill } = JSON.parse(json);
  const drills = total === undefined ? [drill] : items;
  // Only the few drills with an uploaded video have `playback`, and the baseline is spared it.
  const fieldsOf = (it) => Object.keys(it).filter((name) => name !== 'playback');
  return {
    total,
    ids: drills.map(({ id }) => id),
    fields: drills.map((it) => fieldsOf(it).sort()),
  };
}

/** Search also knows word forms and synonyms, so it may find more than the baseline, in another order. */
function findsAsMuch(ours, theirs) {
  return (
    ours.total >= theirs.total &&
    isDeepStrictEqual(ours.fields.slice(0, theirs.fields.length), theirs.fields)
  );
}

/** Finds what wrk would count as a success: a redirect, a member taken for a guest, an unfair baseline. */
async function checkAnswers({ tier, baselineRequests, findsMore }, { drillbook, baseline }) {
  for (const request of drillbook.requests.slice(0, CHECKED_REQUESTS)) {
    const answer = await textOf(drillbook.url, request);
    if (tier === 'pro' && answer.includes('"locked":true'))
      throw new Error(`${request.path} is locked to a Pro member`);
    if (answer.includes('<div id="root"></div>'))
      throw new Error(`${request.path} is not rendered`);
    if (tier || !baseline || baselineRequests) continue;
    const agrees = findsMore ? findsAsMuch : isDeepStrictEqual;
    if (!agrees(outlineOf(answer), outlineOf(await textOf(baseline.url, request))))
      throw new Error(`The baseline answers ${request.path} differently`);
  }
}

/** What each server that a workload is compared with gets. */
async function serversFor(workload, { large, usual, ...yardsticks }) {
  const { requests: requestsOf, baselineRequests, tier, beside } = workload;
  const requests = await requestsOf(large, tier);
  const servers = { drillbook: { url: large.url, requests } };
  for (const name of beside) {
    if (name === 'usual')
      servers.usual = { url: usual.url, requests: await requestsOf(usual, tier) };
    else if (name === 'firstPage')
      servers.firstPage = { url: large.url, requests: [{ path: '/api/drills' }] };
    else if (name === 'baseline' && baselineRequests)
      servers.baseline = { url: yardsticks.baseline.url, requests: await baselineRequests(large) };
    else servers[name] = { url: yardsticks[name].url, requests };
  }
  return servers;
}

/** Each server's median rate, and Drillbook's CPU time. They take turns, so that noise hits all alike. */
async function measure(workload, sites, { rounds, folder }) {
  const servers = await serversFor(workload, sites);
  await checkAnswers(workload, servers);
  const turns = [];
  for (const [name, { url, requests }] of Object.entries(servers)) {
    const round = await loadOf(url, requests, folder);
    let unsent = workload.warmsAll ? requests.length : 0;
    for (let n = 0; n < (workload.warmUpRounds ?? WARM_UP_ROUNDS) || unsent > 0; n++)
      unsent -= (await round()).answers;
    turns.push({ name, round, rates: [] });
  }
  const spent = { seconds: 0, answers: 0 };
  for (let n = 0; n < rounds; n++) {
    for (const { name, round, rates } of turns) {
      const before = await cpuSeconds(sites.large.pid);
      const { answers, seconds } = await round();
      rates.push(answers / seconds);
      if (name !== 'drillbook') continue;
      spent.seconds += (await cpuSeconds(sites.large.pid)) - before;
      spent.answers += answers;
    }
  }
  const rates = Object.fromEntries(turns.map(({ name, rates }) => [name, median(rates)]));
  return { ...workload, rates, cpuMicroseconds: (spent.seconds * 1e6) / spent.answers };
}

async function measureAll(workloads, large, usual, rounds) {
  const [started, sites] = [new Date(), usual ? [large, usual] : [large]];
  // The index lets the baseline count and page without reading the table.
  await large.db.query(`
    create index if not exists baseline on drills (created_at desc, uid desc) where published;
    create table if not exists baseline_events (like download_events including all)`);
  for (const { db } of sites) await db.query('vacuum analyze drills');
  const folder = await mkdtemp(join(tmpdir(), 'drillbook-load-'));
  const baseline = await yardstick('baseline', large.databaseUrl);
  const limit = await yardstick('limit', large.url);
  const results = [];
  try {
    for (const workload of workloads)
      results.push(await measure(workload, { large, usual, baseline, limit }, { rounds, folder }));
  } finally {
    baseline.stop();
    limit.stop();
    await rm(folder, { recursive: true });
    await large.db.query('drop index baseline; drop table baseline_events');
    for (const site of sites) await forgetMembers(site, started);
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

function printRates(results) {
  const count = (value) => (value ? Math.round(value).toLocaleString('en-US') : '');
  printTable(
    ['Requests/s', 'Drillbook', 'Baseline', 'Limit', 'A tenth of the data', 'CPU µs a request'],
    results.map(({ name, rates: { drillbook, baseline, limit, usual }, cpuMicroseconds }) => [
      name,
      ...[drillbook, baseline, limit, usual, cpuMicroseconds].map(count),
    ]),
  );
}

function* rateTargets(results) {
  for (const { name, rates, atLeast = {} } of results) {
    for (const [other, least] of Object.entries(atLeast)) {
      const ratio = rates.drillbook / rates[other];
      const measured = `${ratio.toPrecision(3)} × ${YARDSTICK_NAMES[other]}`;
      yield { name, measured, target: `At least ${least}`, isMet: ratio >= least };
    }
  }
  for (const { name, rates, mostSlowdown } of results) {
    if (!rates.usual) continue;
    const ratio = rates.usual / rates.drillbook;
    yield {
      name: `${name}, by size`,
      measured: `${ratio.toFixed(2)} × slower`,
      target: `At most ${mostSlowdown}`,
      isMet: ratio <= mostSlowdown,
    };
  }
}

export async function load(large, { rounds, only, size, withSize }) {
  // Only the large size has a tenth to be compared with.
  const isCompared = (other) => other !== 'usual' || size === 'large';
  const workloads = WORKLOADS.filter(({ name }) => only.test(name)).map((workload) => ({
    ...workload,
    beside: workload.beside.filter(isCompared),
  }));
  const work = workloads.some(({ beside }) => beside.includes('usual'))
    ? withSize('usual', (usual) => measureAll(workloads, large, usual, rounds))
    : measureAll(workloads, large, null, rounds);
  const [results, memory] = await Promise.all([
    work,
    sampled(work, () => residentMb(large.pid), 1000),
  ]);
  printRates(results);

  const peak = Math.round(Math.max(...memory));
  const target = `At most ${MOST_MB}`;
  const targets = [
    ...rateTargets(results),
    { name: 'Peak memory under load', measured: `${peak} MB`, target, isMet: peak <= MOST_MB },
  ];
  if (!only.test('Upload')) return targets;
  const { before, most } = await memoryDuringUpload(large);
  return targets.concat({
    name: 'Memory during a 1 GB upload',
    measured: `From ${before} to ${most} MB`,
    target: `${target}, and ${MOST_MB_FOR_AN_UPLOAD} more`,
    isMet: most - before <= MOST_MB_FOR_AN_UPLOAD && most <= MOST_MB,
  });
}
