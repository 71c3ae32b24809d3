// What ffmpeg makes of uploads, and of the owner's edits.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DAY } from '../../src/kernel/clock';
import { NO_EDITS } from '../../src/shared/media/videos';
import {
  clip,
  clipPath,
  describeWithFfmpeg,
  pictureDigest,
  PLACE,
  probe,
  quartersOf,
  WITH_FFMPEG,
} from '../support/clips';
import { useSite } from '../support/site';
import { converted, edited, fetched, settled, videoRoute } from '../support/videos';

jest.setTimeout(120_000);

const [RED, LIME, BLUE] = [0, 1, 2];
const strongest = ([color]: number[][]) => color.indexOf(Math.max(...color));
const furthest = (a: number[][], b: number[][]) =>
  Math.max(...a.flat().map((value, at) => Math.abs(value - b.flat()[at])));

describeWithFfmpeg('with ffmpeg', () => {
  const site = useSite(WITH_FFMPEG);
  const stored = (key: string) => join(site.env.DATA_DIR!, 'files', key);
  const filesOf = async (key: string) =>
    (await site.sql('select files from videos where key = $1', [key]))[0].files;

  it.each([
    ['slow-motion.mov', '160x90', 60, 1, undefined],
    ['uneven-iphone.mov', '160x90', 30, 2, 'aac'],
    ['large.mp4', '1280x720', 2, 1, undefined],
    ['old-phone.3gp', '176x144', 10, 2, 'aac'],
    ['plain.mkv', '160x90', 10, 2, 'aac'],
    ['camera.avi', '160x90', 10, 2, 'aac'],
    ['camcorder.mts', '160x88', 25, 2, 'aac'],
    ['recorded.webm', '160x90', 10, 2, 'aac'],
  ] as const)('%s becomes a clean MP4 of %s', async (name, size, rate, length, sound) => {
    const video = await converted(site, name);
    expect(video).toMatchObject({ state: 'ready', problem: null, playsOriginal: false });
    const full = await fetched(site, video.files.full);
    const { streams, format, seconds } = probe(full);
    const [picture, ...others] = streams;

    expect(picture).toMatchObject({ codec_name: 'h264', pix_fmt: 'yuv420p' });
    expect(`${picture.width}x${picture.height}`).toBe(size);
    expect(picture.r_frame_rate).toBe(`${rate}/1`);
    expect(others.map((it) => it.codec_name)).toEqual(sound ? [sound] : []);
    expect(Math.abs(seconds - length)).toBeLessThan(0.2);
    expect(Object.keys(format.tags)).toEqual(['major_brand', 'minor_version', 'compatible_brands']);
    expect(full.includes(PLACE)).toBe(false);
    expect(full.indexOf('moov')).toBeLessThan(full.indexOf('mdat'));
    if (name === 'large.mp4')
      expect(probe(await fetched(site, video.files.small)).streams[0].height).toBe(360);
  });

  it('keeps the picture of a clip that needs only a remux, and the original for the admin', async () => {
    const original = clip('plain.mp4');
    const video = await converted(site, 'plain.mp4');
    const full = await fetched(site, video.files.full);
    expect(pictureDigest(full)).toBe(pictureDigest(original));
    // The encoder's note stands where some cameras write the place.
    for (const mark of ['loci', 'Private', 'x264 - core'])
      expect([original.includes(mark), full.includes(mark)]).toEqual([true, false]);

    const download = await site.admin.get(video.original).responseType('blob').expect(200);
    expect(download.headers['content-disposition']).toContain('plain.mp4');
    expect(download.body.equals(original)).toBe(true);
  });

  it.each(['field-hlg.mov', 'field-pq.mp4'] as const)(
    'gives %s the colours of the same scene filmed without HDR',
    async (name) => {
      const video = await converted(site, name);
      const full = await fetched(site, video.files.full);
      const scene = quartersOf(clip('field.mp4'));
      expect(video.facts.isHdr).toBe(true);
      expect(probe(full).streams[0]).toMatchObject({ color_transfer: 'bt709', pix_fmt: 'yuv420p' });
      expect(furthest(quartersOf(clip(name)), scene)).toBeGreaterThan(30);
      expect(furthest(quartersOf(full), scene)).toBeLessThan(20);
    },
  );

  it('turns the picture itself, and leaves no tag that would turn it again', async () => {
    const video = await converted(site, 'turned.mov');
    const full = await fetched(site, video.files.full);
    const [picture] = probe(full).streams;
    expect([picture.width, picture.height, picture.side_data_list]).toEqual([88, 160, undefined]);
    expect(furthest(quartersOf(full), quartersOf(clip('turned.mov')))).toBeLessThan(8);
  });

  describe('edits', () => {
    let first;
    beforeAll(async () => (first = await converted(site, 'colors.mp4')));

    it('picks a poster, and changes it without converting again', async () => {
      expect(strongest(quartersOf(await fetched(site, first.files.poster)))).toBe(LIME);
      for (const [posterAt, color] of [
        [0.99, RED],
        [3, BLUE],
      ]) {
        const { files } = await edited(site, first.key, { posterAt });
        expect(strongest(quartersOf(await fetched(site, files.poster)))).toBe(color);
        expect(files.full).toBe(first.files.full);
      }
    });

    it('trims and mutes, and keeps an uncut copy to edit with', async () => {
      const edits = { start: 1, end: 2.5, isMuted: true, posterAt: 2.2 };
      const { files, state } = await edited(site, first.key, edits);
      const full = await fetched(site, files.full);
      expect([state, files.seconds, probe(full).streams.length]).toEqual(['ready', 1.5, 1]);
      expect(strongest(quartersOf(full))).toBe(LIME);
      expect(strongest(quartersOf(await fetched(site, files.poster)))).toBe(BLUE);
      expect(files.untrimmed).toBe(first.files.small);
    });

    it.each([
      [{ start: 2, end: 1 }, 'end'],
      [{ start: 5 }, 'start'],
      [{ start: 1, posterAt: 0.5 }, 'posterAt'],
    ])('refuses %j', async (edits, field) => {
      const { body } = await site.admin
        .put(`${videoRoute(first.key)}/edits`)
        .send({ ...NO_EDITS, ...edits })
        .expect(400);
      expect(JSON.stringify(body)).toContain(`"field":"${field}"`);
    });

    it('keeps the last good files when an edit fails, and can try again', async () => {
      const { files } = await settled(site, first.key);
      rmSync(stored(first.key));
      expect(await edited(site, first.key, { end: 1 })).toMatchObject({
        state: 'failed',
        problem: expect.stringContaining('missing from the storage'),
        files,
      });
      writeFileSync(stored(first.key), clip('colors.mp4'));
      await site.admin.post(`${videoRoute(first.key)}/retry`).expect(200);
      expect(await settled(site, first.key)).toMatchObject({ state: 'ready', problem: null });
    });
  });

  describe('a file that will not do', () => {
    const whole = () => clip('six-seconds.mp4');
    const scrambled = () => {
      const bytes = whole();
      for (let at = bytes.indexOf('mdat') + 5000; at < bytes.length; at += 7) bytes[at] = at % 251;
      return bytes;
    };

    it.each([
      ['without its end', () => clip('plain.mp4').subarray(0, 9000), /index is missing/],
      [
        'cut off half-way',
        () => whole().subarray(0, whole().length / 2),
        /breaks off after [23]\.\d of its 6\.0/,
      ],
      ['scrambled', scrambled, /damaged/],
      ['without a picture', () => clip('sound-only.mp4'), /no picture/],
      ['too long', () => clip('two-hours.mp4'), /120 minutes long. The limit is 60/],
    ])('fails with its reason: %s', async (_, content, reason) => {
      expect(await converted(site, content())).toMatchObject({
        state: 'failed',
        problem: expect.stringMatching(reason),
        files: null,
        playsOriginal: false,
      });
    });

    it('never follows a list of other files', async () => {
      const other = clipPath('plain.mp4');
      const beside = join(site.env.DATA_DIR!, 'incoming', 'other.mp4');
      writeFileSync(beside, clip('plain.mp4'));
      const { key } = await converted(site, 'sound-only.mp4');
      for (const list of [
        `ffconcat version 1.0\nfile ${basename(beside)}\n`,
        `#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n${other}\n#EXT-X-ENDLIST\n`,
      ]) {
        await site.admin
          .post('/api/admin/uploads?kind=video')
          .attach('file', Buffer.from(list), 'clip.mp4')
          .expect(415);
        // As if it had got past that check.
        writeFileSync(stored(key), list);
        await site.admin.post(`${videoRoute(key)}/retry`).expect(200);
        expect(await settled(site, key)).toMatchObject({ state: 'failed', files: null });
      }
      rmSync(beside);
    });
  });

  describe('a video on a drill', () => {
    let key: string;
    beforeAll(async () => {
      ({ key } = await converted(site, 'six-seconds.mp4'));
      await site.addDrill({ video: key });
    });

    it('loses replaced files after a day, when all the files of unused videos go too', async () => {
      await edited(site, key, { posterAt: 1 });
      const { full, small, poster } = await filesOf(key);
      site.clock.advance(4 * DAY);
      await site.runSchedule();

      expect(readdirSync(stored('/media/clip')).sort()).toEqual(
        [basename(full.key), basename(small.key)].sort(),
      );
      expect(readdirSync(stored('/media/poster')).map((name) => name.slice(0, 36))).toEqual(
        Array(3).fill(basename(poster, '.jpg')),
      );
      expect(readdirSync(join(site.env.DATA_DIR!, 'incoming'))).toEqual([]);
    });

    it('keeps previews as long as the setting says', async () => {
      const { full } = await filesOf(key);
      const after = async (proVideoPreviewSeconds: number | null) => {
        await site.setSettings({ proVideoPreviewSeconds });
        await site.jobsDone();
        return filesOf(key);
      };

      const { preview, ...others } = await after(3);
      expect(others.full).toEqual(full);
      for (const { key: file } of [preview.full, preview.small]) {
        const { seconds } = probe(
          await fetched(site, `${videoRoute(key)}/files/${basename(file)}`),
        );
        expect(Math.abs(seconds - 3)).toBeLessThan(0.25);
      }
      expect((await after(4)).preview.seconds).toBe(4);
      expect((await after(10)).preview).toBeNull();
    });
  });
});
