// A site of its own, because the other runs' uploads would keep ffmpeg busy throughout.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { clip, probe, SlowFfmpeg } from '../support/clips';
import { videoRoute } from '../support/videos';
import { eventually } from '../support/waiting';
import { Load } from './support/load';
import { World } from './support/world';

const world = new World();
const load = new Load(world);
const ffmpeg = new SlowFfmpeg();

beforeAll(async () => {
  await world.create('PostgreSQL and S3');
  await load.prepare();
  await world.signal('SIGTERM');
  await world.sql('delete from videos');
  Object.assign(world.env, ffmpeg.env);
  await world.start();
}, 240_000);
afterAll(() => world.end());

const get = (path: string) => world.client.must('GET', path, { token: load.admin });

/** Breaks something in the middle of a conversion, and then only waits. */
async function convertsDespite(fault: (pid: number) => Promise<unknown>) {
  ffmpeg.isSlow = true;
  const form = load['formOf'](clip('six-seconds.mp4'));
  const { key } = await world.client.must('POST', '/api/admin/uploads?kind=video', form);
  const pid = await ffmpeg.started();
  ffmpeg.isSlow = false;
  await fault(pid);

  const isReady = async () => (await get(videoRoute(key)).catch(() => null))?.state === 'ready';
  await eventually('the conversion', isReady, 90_000);
  expect(probe(await get((await get(videoRoute(key))).files.full)).seconds).toBeCloseTo(6, 0);
  expect(readdirSync(join(world.env.DATA_DIR, 'incoming'))).toEqual([]);
}

it('converts a video after kill -9, which takes ffmpeg with it', () =>
  convertsDespite(async (pid) => {
    await world.signal('SIGKILL');
    await ffmpeg.ended(pid);
    await world.start();
  }));

it('converts a video after the bucket has refused', () =>
  convertsDespite(async (pid) => {
    const printed = world.output.length;
    world.links.s3.refuse();
    process.kill(pid, 'SIGKILL');
    await eventually('a try in the outage', () => world.output.includes('unavailable', printed));
    await world.links.s3.mend();
  }));

it('converts a video after PostgreSQL has crashed', () =>
  convertsDespite(async (pid) => {
    await world.postgres.stop('by a crash');
    process.kill(pid, 'SIGKILL');
    await ffmpeg.ended(pid);
    await world.postgres.start();
  }));
