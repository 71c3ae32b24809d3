// What a conversion costs beside bare ffmpeg, and what it costs the library.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { median, printTable, timed } from './measure.mjs';
import { upload } from './upload.mjs';
import { loadOf } from './wrk.mjs';

const MOST_TIMES_BARE = 1.3;
const SMALLEST_SHARE_OF_READS = 0.5;
const MOST_ROUNDS = 3;

const run = promisify(execFile);
const built = (path) => import(new URL(`../dist/${path}.js`, import.meta.url).href);

/** Twenty seconds of 1080p HEVC with sound, as a phone films. Encoding it is slow, so it is a loop. */
async function film({ ffmpeg }, folder) {
  const [second, path] = [join(folder, 'second.mov'), join(folder, 'IMG_0001.MOV')];
  const picture = '-v error -f lavfi -i testsrc2=s=1920x1080:r=30:d=1,noise=alls=8:allf=t';
  const hevc = '-c:v libx265 -preset ultrafast -b:v 8M -x265-params log-level=none -tag:v hvc1';
  await run(ffmpeg, [...`${picture} ${hevc}`.split(' '), second]);
  const sound = '-f lavfi -i sine=d=20 -c:v copy'.split(' ');
  await run(ffmpeg, ['-v', 'error', '-stream_loop', '19', '-i', second, ...sound, path]);
  return path;
}

/** The site's own command for both sizes, with nothing before or after it. */
async function bareConversion({ ffmpeg, ffprobe }, path) {
  const { convertArguments, probeArguments } = await built(
    'modules/media/adapters/ffmpeg/arguments',
  );
  const { readProbe, statedSeconds } = await built('modules/media/adapters/ffmpeg/read-probe');
  const { planClips, FULL, SMALL } = await built('modules/media/domain/clip-plan');
  const { NO_EDITS } = await built('shared/media/videos');
  const probe = JSON.parse((await run(ffprobe, probeArguments(path))).stdout);
  const plan = planClips(readProbe(probe, statedSeconds(probe)), NO_EDITS, [FULL, SMALL]);
  const args = convertArguments(path, plan, [`${path}.full`, `${path}.small`]);
  return () => run(ffmpeg, ['-y', ...args]);
}

async function measure({ url, adminHeaders: headers }, programs, folder, rounds) {
  const get = async (path) => (await fetch(`${url}/api/admin/videos${path}`, { headers })).json();
  const until = async (key, isThere) => {
    for (;;) {
      const video = await get(`/${basename(key)}`);
      if (video.state === 'failed') throw new Error(video.problem);
      if (isThere(video)) return;
      await sleep(250);
    }
  };
  const isReady = ({ state }) => state === 'ready';
  const path = await film(programs, folder);
  const bare = await bareConversion(programs, path);
  const send = async () => (await upload(`${url}/api/admin/uploads?kind=video`, headers, path)).key;
  const load = await loadOf(url, [{ path: '/api/drills' }], folder);
  const rate = () => load().then(({ answers, seconds }) => answers / seconds);
  // The samples' clips are converted at a first start.
  for (const { key } of (await get('')).items) await until(key, isReady);

  const samples = { bare: [], site: [], alone: [], beside: [] };
  for (let round = 0; round < rounds; round++) {
    samples.bare.push((await timed(bare)).total / 1000);
    const key = await send();
    samples.site.push((await timed(() => until(key, isReady))).total / 1000);
  }
  for (let warmUp = 0; warmUp < 3; warmUp++) await rate();
  for (let turn = 0; turn < 3; turn++) samples.alone.push(await rate());
  const key = await send();
  await until(key, ({ progress }) => progress > 0);
  for (let turn = 0; turn < 3; turn++) samples.beside.push(await rate());
  if (isReady(await get(`/${basename(key)}`))) throw new Error('The conversion ended too soon');
  await until(key, isReady);
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, median(all)]));
}

export async function video(_site, { rounds, withSize }) {
  const { findFfmpeg } = await built('platform/config/find-ffmpeg');
  const programs = findFfmpeg(process.env.FFMPEG_PATH, process.env.PATH);
  if (!programs) throw new Error('The video benchmark needs ffmpeg, on PATH or in FFMPEG_PATH.');
  const folder = await mkdtemp(join(tmpdir(), 'drillbook-bench-video-'));
  // A site of its own, so that no conversion runs beside another benchmark.
  const { bare, site, alone, beside } = await withSize(
    'starter',
    (it) => measure(it, programs, folder, Math.min(rounds, MOST_ROUNDS)),
    { PATH: process.env.PATH, FFMPEG_PATH: programs.ffmpeg },
  ).finally(() => rm(folder, { recursive: true }));

  const targets = [
    {
      name: 'Converting 20 s of 1080p HEVC',
      measured: `${site.toFixed(1)} s, ${(site / bare).toFixed(2)} × bare ffmpeg`,
      target: `At most ${MOST_TIMES_BARE}`,
      isMet: site / bare <= MOST_TIMES_BARE,
    },
    {
      name: 'Library first page during a conversion',
      measured: `${beside.toFixed(0)}/s, ${(beside / alone).toFixed(2)} × alone`,
      target: `At least ${SMALLEST_SHARE_OF_READS}`,
      isMet: beside / alone >= SMALLEST_SHARE_OF_READS,
    },
  ];
  printTable(
    ['Video', 'Measured'],
    [
      ['Bare ffmpeg', `${bare.toFixed(1)} s`],
      ['Library first page alone', `${alone.toFixed(0)}/s`],
      ...targets.map(({ name, measured }) => [name, measured]),
    ],
  );
  return targets;
}
