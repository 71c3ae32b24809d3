import { HOUR } from '../../src/kernel/clock';
import { clip, describeWithFfmpeg, PLACE, probe, WITH_FFMPEG } from '../support/clips';
import { thingsIn } from '../support/page-head';
import { blocksOf, endPro, savePlan, sharePlan } from '../support/plans';
import { type TestSite, useSite } from '../support/site';
import { addPractice, staffedTeam } from '../support/teams';
import { converted, edited, videoRoute } from '../support/videos';

const CAPTIONS = `WEBVTT

00:00.000 --> 00:01.500
Opening words

00:04.000 --> 00:05.500
Closing words
`;

const ask = (client, address: string) => client.get(address).responseType('blob');
const statusOf = async (client, address: string) => (await ask(client, address)).status;
const playbackOf = async (client, { id }) =>
  (await client.get(`/api/drills/${id}`).expect(200)).body.playback;
const addressesIn = (text: string) =>
  text.match(/\/media\/(?:video|clip)\/[\w.-]+(?:\?token=[\w.-]+)?/g) ?? [];

async function setPreview(site: TestSite, proVideoPreviewSeconds: number | null) {
  await site.setSettings({ proVideoPreviewSeconds });
  await site.jobsDone();
}

function setPro(site: TestSite, { id, title }, isPro: boolean) {
  return site.admin.put(`/api/admin/drills/${id}`).send({ id, title, isPro }).expect(200);
}

describeWithFfmpeg('a converted video', () => {
  const site = useSite(WITH_FFMPEG);
  let drill, free, pro;
  /** What everyone was given while the whole video was public. */
  let open;

  beforeAll(async () => {
    const { key } = await converted(site, 'six-seconds.mp4');
    await site.admin
      .put(`${videoRoute(key)}/captions`)
      .send({ fileName: 'en.vtt', text: CAPTIONS })
      .expect(200);
    drill = await site.addDrill({ title: 'Sold', video: key, isPro: true });
    [free, pro] = [await site.member(), await site.proMember()];
    open = await playbackOf(site.guest, drill);
  });

  describe('by default', () => {
    it('is whole for a guest, on a Pro drill too', async () => {
      expect(open).toMatchObject({ isPreview: false, seconds: expect.closeTo(6, 0) });
      const { body, headers } = await ask(site.guest, open.url).expect(200);
      expect(probe(body).seconds).toBeCloseTo(6, 0);
      expect(headers['cache-control']).toBe('public, no-cache');
      expect((await ask(site.guest, open.small.url)).body).toHaveLength(open.small.bytes);
      expect((await site.guest.get(open.captions).expect('Content-Type', /vtt/)).text).toBe(
        CAPTIONS.replaceAll(/\d\d:\d\d\./g, '00:$&'),
      );
      const { items } = (await site.guest.get('/api/drills').query({ q: 'Sold' })).body;
      expect(items[0].playback).toEqual(open);
    });

    it("gives a drill without a picture its poster, which a save doesn't store", async () => {
      const { body } = await site.admin.get(`/api/drills/${drill.id}`);
      expect(body.thumbnail).toBe(open.poster);
      for (const address of [open.poster, open.poster.replace('.jpg', '-w480.webp')])
        await site.guest.get(address).expect(200).expect('Content-Type', /image/);
      expect((await site.guest.get(`/drill/${drill.id}`)).text).toContain(site.url + open.poster);
      await site.admin.put(`/api/admin/drills/${drill.id}`).send(body).expect(200);
      const stored = await site.sql('select thumbnail from drills where id = $1', [drill.id]);
      expect(stored).toEqual([{ thumbnail: '' }]);
    });

    it('is the clean copy at its old address, and only the latest edit of a published drill', async () => {
      const { key } = await converted(site, 'iphone.mov');
      const draft = await site.addDrill({ video: key, published: false });
      const { url, poster } = draft.playback;
      for (const address of [key, url, poster]) {
        await pro.client.get(address).expect(404);
        await site.admin.get(address).expect(200).expect('Cache-Control', 'private, no-store');
      }
      const { id, title } = draft;
      await site.admin.put(`/api/admin/drills/${id}`).send({ id, title, published: true });
      const { body } = await ask(site.guest, key).expect(200).expect('Content-Type', 'video/mp4');
      expect(probe(body).streams[0].codec_name).toBe('h264');
      expect(body.includes(PLACE)).toBe(false);
      await site.guest.get(key.replace('video', '%76ideo')).expect(404);

      expect((await playbackOf(site.guest, draft)).url).toBe(url);
      const { files } = await edited(site, key, { start: 1, isMuted: true });
      expect((await playbackOf(site.guest, draft)).seconds).toBeCloseTo(1, 0);
      for (const address of [url, poster, `/media/clip/${files.untrimmed.split('/').at(-1)}`])
        await site.guest.get(address).expect(404);
    });

    it('has no playback if it is broken, and only an admin gets it back', async () => {
      const { key, state } = await converted(site, clip('plain.mp4').subarray(0, 2000));
      expect(state).toBe('failed');
      expect(await playbackOf(site.guest, await site.addDrill({ video: key }))).toBeNull();
      await site.guest.get(key).expect(404);
      const { body } = await ask(site.admin, key).expect('Cache-Control', 'private, no-store');
      expect(body).toEqual(clip('plain.mp4').subarray(0, 2000));
      expect(await site.addDrill({ video: 'https://youtu.be/abcdefghijk' })).not.toHaveProperty(
        'playback',
      );
    });
  });

  describe('with previews on', () => {
    beforeAll(() => setPreview(site, 2));

    it('is paid to search engines, which get the preview and never a member’s link', async () => {
      const { text } = await pro.client.get(`/drill/${drill.id}`).expect(200);
      const [whole, preview] = thingsIn(text, 'VideoObject');
      expect(whole).toMatchObject({ name: 'Sold', duration: 'PT6S', isAccessibleForFree: false });
      expect(whole).not.toHaveProperty('contentUrl');
      expect(preview).toMatchObject({
        duration: 'PT2S',
        isAccessibleForFree: true,
        contentUrl: site.url + (await playbackOf(site.guest, drill)).url,
      });
    });

    it('is reachable whole by no address that a guest or a Free member was ever given', async () => {
      const former = await site.proMember();
      const given = [JSON.stringify([open, await playbackOf(former.client, drill)])];
      await endPro(site, former);
      const plan = await savePlan(pro.client, { blocks: blocksOf(drill.id) });
      const token = await sharePlan(pro.client, plan);
      await free.client.put(`/api/favorites/${drill.id}`);
      for (const client of [site.guest, free.client]) {
        const paths = ['/api/drills', `/api/drills/${drill.id}`, `/drill/${drill.id}`, '/drills'];
        for (const path of [...paths, `/api/drills/${drill.id}/playback?planId=${plan.id}`])
          given.push((await client.get(path).expect(200)).text);
        given.push((await client.post('/api/plans/shared').send({ token }).expect(200)).text);
      }
      for (const path of ['/api/favorites', '/api/account/export'])
        given.push((await free.client.get(path).expect(200)).text);

      const ours = await site.sql('select key from video_files where video_key = $1', [
        drill.video,
      ]);
      const isOurs = (address: string) =>
        [drill.video, ...ours.map(({ key }) => key)].some((key) => address.startsWith(key));
      const outcomes = new Set();
      for (const address of new Set(given.flatMap(addressesIn).filter(isOurs))) {
        for (const client of [site.guest, free.client, former.client]) {
          const { status, body } = await ask(client, address);
          if (status !== 200) outcomes.add(status);
          else if (address.includes('.vtt'))
            outcomes.add(
              String(body)
                .match(/\w+ words/g)
                ?.join(),
            );
          else outcomes.add(Math.round(probe(body).seconds));
        }
      }
      expect(outcomes).toEqual(new Set([403, 2, 'Opening words']));
      await site.guest.get(open.url).set('If-None-Match', '*').expect(403);
      await site.guest.head(open.url).set('Range', 'bytes=0-1').expect(403);
    });

    it('says that it is a preview, and of what', async () => {
      expect(await playbackOf(free.client, drill)).toMatchObject({
        isPreview: true,
        seconds: 2,
        wholeSeconds: open.seconds,
      });
      await site.guest.get(drill.video).expect(200).expect('Cache-Control', 'private, no-store');
    });

    it("is whole by a Pro member's link, through seeking and a long pause, until they sign out", async () => {
      const [first, second] = [await site.proMember(), await site.proMember()];
      const { url, small, captions, isPreview } = await playbackOf(first.client, drill);
      expect(isPreview).toBe(false);
      const { body: whole } = await ask(site.guest, url)
        .expect(200)
        .expect('Cache-Control', 'private, no-store');
      expect((await ask(first.client, drill.video)).body.equals(whole)).toBe(true);
      expect((await site.guest.get(captions)).text).toContain('Closing words');

      site.clock.advance(11 * HOUR);
      // Safari asks for two bytes, then for all, then for parts.
      for (const [start, end] of [
        [0, 1],
        [0, whole.length - 1],
        [5000, 9999],
      ]) {
        const { body } = await ask(site.guest, url)
          .set('Range', `bytes=${start}-${end}`)
          .expect(206)
          .expect('Content-Range', `bytes ${start}-${end}/${whole.length}`);
        expect(body.equals(whole.subarray(start, end + 1))).toBe(true);
      }
      expect(await statusOf(site.guest, small.url)).toBe(200);

      site.clock.advance(2 * HOUR);
      expect((await site.guest.get(url).expect(403)).body.code).toBe('link_expired');
      const renewed = (await first.client.get(`/api/drills/${drill.id}/playback`)).body.playback;
      const others = await playbackOf(second.client, drill);
      expect(await statusOf(site.guest, renewed.url)).toBe(200);
      await first.client.post('/api/auth/sign-out');
      expect(await statusOf(site.guest, renewed.url)).toBe(403);
      expect(await statusOf(site.guest, others.url)).toBe(200);
    });

    it("is whole for an assistant only in the team's practice, and only while they assist", async () => {
      const { team, headCoach, assistant } = await staffedTeam(site);
      const id = await addPractice(site, team, { blocks: [{ drill }] });
      const without = await addPractice(site, team, { date: '2030-02-01' });
      const { playback } = (await assistant.client.get(`/api/plans/${id}`)).body.blocks[0].drill;
      expect(playback).toMatchObject({ isPreview: false, planId: id });
      expect(await statusOf(assistant.client, playback.url)).toBe(200);
      const isPreviewIn = async (planId?: string) =>
        (await assistant.client.get(`/api/drills/${drill.id}/playback`).query({ planId })).body
          .playback.isPreview;
      expect([await isPreviewIn(id), await isPreviewIn(without), await isPreviewIn()]).toEqual([
        false,
        true,
        true,
      ]);
      await headCoach.client.delete(`/api/teams/${team.id}/assistants/${assistant.id}`).expect(204);
      expect(await statusOf(assistant.client, playback.url)).toBe(403);
    });

    it('follows the drill and the setting at once', async () => {
      await setPro(site, drill, false);
      expect(await playbackOf(site.guest, drill)).toEqual(open);
      expect(await statusOf(site.guest, open.url)).toBe(200);
      await setPro(site, drill, true);
      const { url: longer } = await playbackOf(site.guest, drill);

      await site.setSettings({ proVideoPreviewSeconds: 1 });
      expect(await statusOf(site.guest, longer)).not.toBe(200);
      await site.jobsDone();
      expect(await playbackOf(site.guest, drill)).toMatchObject({ isPreview: true, seconds: 1 });
      for (const seconds of [30, null]) {
        await setPreview(site, seconds);
        expect(await playbackOf(site.guest, drill)).toEqual(open);
      }
    });
  });
});

describe('without ffmpeg', () => {
  const site = useSite();

  it('an upload plays as it is, but a sold one only for Pro members', async () => {
    const drill = { id: 'finishing-on-the-move' };
    const { url, ...rest } = await playbackOf(site.guest, drill);
    expect(rest).toMatchObject({ isPreview: false, seconds: null, small: null });
    expect(await statusOf(site.guest, url)).toBe(200);

    await setPreview(site, 5);
    expect(await playbackOf(site.guest, drill)).toBeNull();
    expect((await site.guest.get(url).expect(403)).body.code).toBe('pro_required');
    const signed = (await playbackOf((await site.proMember()).client, drill)).url;
    expect(await statusOf(site.guest, signed)).toBe(200);

    // A link opens one video.
    const { video } = (await site.guest.get('/api/drills/passing-triangle')).body;
    expect(await statusOf(site.guest, video)).toBe(200);
    await setPro(site, { id: 'passing-triangle', title: 'Passing Triangle' }, true);
    expect(await statusOf(site.guest, signed.replace(url, video))).toBe(403);
  });

  it.each([0, 1.5, 601, 'ten'])('refuses a preview of %j seconds', async (seconds) => {
    await site.admin
      .patch('/api/admin/settings')
      .send({ proVideoPreviewSeconds: seconds })
      .expect(400);
  });
});
