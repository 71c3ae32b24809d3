// When and where videos are converted, and what becomes of a conversion that is cut off.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { HOUR } from '../../src/kernel/clock';
import { NO_EDITS } from '../../src/shared/media/videos';
import { clip, describeWithFfmpeg, probe, SlowFfmpeg, WITH_FFMPEG } from '../support/clips';
import { POSTGRES, refusal, useInstallations } from '../support/installation';
import { MINIO, useMinio } from '../support/minio';
import { useSite } from '../support/site';
import { converted, fetched, settled, videoRoute } from '../support/videos';
import { eventually } from '../support/waiting';

jest.setTimeout(180_000);

const { bare, folder, postgresIfAtHand } = useInstallations();

describeWithFfmpeg('on one machine', () => {
  const site = useSite();
  const status = async (key: string) => (await site.admin.get(videoRoute(key))).body;
  let ffmpeg: SlowFfmpeg;

  async function begun() {
    ffmpeg.isSlow = true;
    const key = await site.upload('video', clip('six-seconds.mp4'));
    const pid = await ffmpeg.started();
    ffmpeg.isSlow = false;
    return { key, pid };
  }

  it('plays uploads as they are until ffmpeg arrives, and then converts them and the samples', async () => {
    const waiting = await converted(site, 'iphone.mov');
    expect(waiting).toMatchObject({ state: 'waiting', canConvert: false, playsOriginal: true });
    const cutShort = await converted(site, clip('plain.mp4').subarray(0, 9000));
    const { video: sample } = (await site.guest.get('/api/drills/finishing-on-the-move')).body;
    await site.sql('delete from videos where key <> all($1)', [
      [waiting.key, cutShort.key, sample],
    ]);

    ffmpeg = new SlowFfmpeg();
    await site.restart(ffmpeg.env);
    for (const key of [waiting.key, sample])
      expect(await settled(site, key)).toMatchObject({ state: 'ready', playsOriginal: false });
    expect(await status(cutShort.key)).toMatchObject({ state: 'failed', playsOriginal: true });
    await site.sql('delete from videos where key = $1', [cutShort.key]);
  });

  it('converts one at a time, with progress, at the lowest priority and under a cap on memory', async () => {
    const { key, pid } = await begun();
    const next = await site.upload('video', clip('silent.mp4'));
    await eventually('progress', async () => (await status(key)).progress > 0);
    expect((await site.admin.get('/api/admin/videos')).body.items).toMatchObject([
      { key, state: 'converting' },
      { key: next, state: 'waiting' },
    ]);
    expect(ffmpeg.priority()).toBe(19);
    if (existsSync('/proc/self/limits'))
      expect(readFileSync(`/proc/${pid}/limits`, 'utf8')).toMatch(/data size +2147483648/);

    // An edit ends the conversion that it has made pointless.
    await site.admin.put(`${videoRoute(key)}/edits`).send({ ...NO_EDITS, start: 4 });
    await ffmpeg.ended(pid);
    const { files } = await settled(site, key);
    expect([files.seconds, probe(await fetched(site, files.untrimmed)).seconds]).toEqual([
      expect.closeTo(2, 1),
      expect.closeTo(6, 0),
    ]);
    expect((await status(next)).state).toBe('ready');
  });

  it('gives up on a conversion that takes too long', async () => {
    const { key, pid } = await begun();
    site.clock.advance(HOUR);
    await ffmpeg.ended(pid);
    expect((await settled(site, key)).problem).toContain('took more than 14 minutes');
  });

  it('starts again when ffmpeg is killed, but not for ever', async () => {
    const once = await begun();
    process.kill(once.pid, 'SIGKILL');
    expect((await settled(site, once.key)).state).toBe('ready');

    const often = await begun();
    await site.sql('update videos set attempts = 5 where key = $1', [often.key]);
    process.kill(often.pid, 'SIGKILL');
    expect((await settled(site, often.key)).problem).toContain('broke off 5 times');
  });

  it('stops ffmpeg at a shutdown, and finishes after the next start', async () => {
    const { key } = await begun();
    await site.restart({}, () => expect(ffmpeg.running()).toEqual([]));
    expect((await settled(site, key)).state).toBe('ready');
  });

  it('keeps the converted files through a backup', async () => {
    const archive = join(folder, 'videos.tar.gz');
    const made = () => site.sql('select key from video_files where unused_since is null');
    const source = bare({ DATA_DIR: site.env.DATA_DIR, DATABASE_URL: site.env.DATABASE_URL });
    await source.succeed('backup', archive);
    const copy = await postgresIfAtHand();
    await copy.succeed('restore', archive);

    const videos = 'select key, state, files from videos order by key';
    expect(await copy.sql(videos)).toEqual(await site.sql(videos));
    expect(await made()).not.toEqual([]);
    expect(Object.keys(copy.files())).toEqual(
      expect.arrayContaining((await made()).map(({ key }) => `files${key}`)),
    );
    expect(await copy.sql('select from loose_files')).toEqual([]);
  });
});

(MINIO && POSTGRES ? describeWithFfmpeg : describe.skip)('with a worker and a bucket', () => {
  const minio = useMinio();
  let bucket;
  const site = useSite(async () => (bucket = await minio.bucket()).env);
  const machine = (env = {}) => bare({ DATABASE_URL: site.env.DATABASE_URL, ...env });

  it('refuses to start a worker that could not work', async () => {
    expect(await bare(WITH_FFMPEG).run('worker')).toEqual(refusal('Set DATABASE_URL'));
    expect(await machine().run('worker')).toEqual(refusal('apt-get install ffmpeg'));
    // This one gets as far as starting the application, which the site's process can't do twice.
    expect(await machine(WITH_FFMPEG).runSpawned(['worker'])).toEqual(
      refusal("The site's videos are not in"),
    );
  });

  it('has a second worker wait its turn, and take over from one that is killed', async () => {
    await site.sql('delete from videos');
    await site.restart({ CONVERT_VIDEOS: 'worker' });
    const key = await site.upload('video', clip('six-seconds.mp4'));
    const next = await site.upload('video', clip('silent.mp4'));
    const status = async (it: string) => (await site.admin.get(videoRoute(it))).body;
    expect(await status(key)).toMatchObject({ canConvert: true, playsOriginal: false });

    const ffmpeg = new SlowFfmpeg();
    ffmpeg.isSlow = true;
    const first = await machine({ ...bucket.env, ...ffmpeg.env }).spawn(['worker']);
    const pid = await ffmpeg.started();
    const other = machine({ ...bucket.env, ...WITH_FFMPEG });
    const second = await other.spawn(['worker']);
    await second.printed('is converting the videos in');
    const isOnlyJob = async () =>
      (await site.sql(`select from pgboss.job where name = 'video' and state <= 'active'`))
        .length === 1;
    await eventually("the second worker's job to end", isOnlyJob);
    expect((await status(next)).state).toBe('waiting');

    first.signal('SIGKILL');
    await ffmpeg.ended(pid);
    // The fault suite waits these 20 seconds out.
    await site.sql(`update videos set claimed_until = now() where claim is not null`);
    await site.sql(
      `update pgboss.job set state = 'retry' where name = 'video' and state = 'active'`,
    );
    await eventually('both videos', async () => (await status(next)).state === 'ready', 90_000);

    const { files } = await status(key);
    expect(probe(await fetched(site, files.full)).seconds).toBeCloseTo(6, 0);
    expect(await bucket.objects()).toContain(`drillbook/media/clip/${basename(files.full)}`);
    second.signal('SIGTERM');
    expect((await second.ended).code).toBe(0);
    expect(readdirSync(join(other.env.DATA_DIR, 'incoming'))).toEqual([]);
  });

  it('sells a video from the bucket', async () => {
    await site.restart({ ...WITH_FFMPEG, CONVERT_VIDEOS: undefined });
    await site.setSettings({ proVideoPreviewSeconds: 1 });
    const video = await site.upload('video', clip('plain.mp4'));
    await site.jobsDone();
    const { id } = await site.addDrill({ video, isPro: true });
    const { url } = (await (await site.proMember()).client.get(`/api/drills/${id}`)).body.playback;
    const get = (address: string) => site.guest.get(address).responseType('blob');
    const { body: whole } = await get(url).expect(200);
    expect([whole, (await get(video)).body].map((it) => Math.round(probe(it).seconds))).toEqual([
      2, 1,
    ]);
    const { body: part } = await get(url).set('Range', 'bytes=100-199').expect(206);
    expect(part.equals(whole.subarray(100, 200))).toBe(true);
    await get(url.split('?')[0]).expect(403);
  });
});
