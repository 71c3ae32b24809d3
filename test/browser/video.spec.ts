import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { NO_EDITS } from '../../src/shared/media/videos';
import { clip, clipPath, HAS_FFMPEG, probe, quartersOf, WITH_FFMPEG } from '../support/clips';
import { expectAccessible } from './support/accessibility';
import { openAdd, upload } from './support/admin';
import { expect, ok, OWNER, PHONE, test as base } from './support/fixtures';
import { button, field, link } from './support/locators';
import { readStore } from './support/offline';
import { startSignal } from './support/signal';
import { launchSite } from './support/start-server';
import { toast } from './support/steps';

let site: Awaited<ReturnType<typeof launchSite>> | undefined;

/** One site that converts videos for all these tests, reached through a signal that can be cut. */
const test = base.extend<{ signal: Awaited<ReturnType<typeof startSignal>> }>({
  signal: async ({ embedded }, use) => {
    site ??= await launchSite(() => WITH_FFMPEG, { embedded });
    const signal = await startSignal(site.url);
    await use(signal);
    signal.stop();
  },
  baseURL: ({ signal }, use) => use(signal.url),
});
test.afterAll(() => site?.stop());
test.skip(!HAS_FFMPEG, 'There is no ffmpeg');
// Whichever comes first also waits for the site.
test.slow();
test.use({ viewport: PHONE, hasTouch: true });

const CAPTIONS = { fileName: 'en.vtt', text: 'WEBVTT\n\n00:00.000 --> 00:06.000\nHead up' };

function playerOf(page: Page) {
  const video = page.getByLabel('Video: Sold');
  const state = () =>
    video.evaluate((it: HTMLVideoElement) => ({
      url: it.currentSrc,
      isPlaying: !it.paused && it.currentTime > 0 && it.videoWidth > 0,
      seconds: Math.round(it.duration),
      time: it.currentTime,
      speed: it.playbackRate,
      loops: it.loop,
      captions: [...it.textTracks]
        .filter(({ mode }) => mode === 'showing')
        .flatMap(({ cues }) => [...(cues ?? [])].map((cue) => (cue as VTTCue).text)),
    }));
  return {
    toBe: (facts: Record<string, unknown>) => expect.poll(state).toMatchObject(facts),
    pauseAt: (time: number) =>
      video.evaluate((it: HTMLVideoElement, at) => {
        it.pause();
        it.currentTime = at;
      }, time),
  };
}

const storedVideos = (page: Page) => readStore(page, 'drillbook-videos', 'videos', 'getAllKeys');

test('the owner trims and mutes a clip, picks its poster and captions it', async ({ page }) => {
  const { request } = page;
  await ok(request.post('/api/auth/sign-in', { data: OWNER }));
  await page.goto('/admin/drills?q=colors');
  const editor = await openAdd(page);
  await field(editor, 'Title').fill('Three colors');
  // A second each of red, lime and blue.
  await upload(editor, 'Video', clipPath('colors.mp4'));
  await expect(editor.getByText(/^Ready\./)).toBeVisible({ timeout: 60_000 });

  const player = editor.getByLabel('The video, as it will play');
  const read = (name: string) => player.evaluate((video, it) => video[it], name);
  const seek = (time: number) =>
    player.evaluate((video: HTMLVideoElement, it) => void (video.currentTime = it), time);
  await editor.getByRole('slider', { name: 'Start' }).press('PageUp');
  await expect.poll(() => read('currentTime')).toBe(1);
  await seek(2.6);
  await button(editor, 'End here').click();
  await expect(editor.getByText('Keeps 0:01.0 to 0:02.6, of 0:03.0')).toBeVisible();
  await seek(2.3);
  await button(editor, 'Use this frame').click();
  await editor.getByRole('switch', { name: 'Mute' }).click();
  await editor
    .getByRole('group', { name: 'Captions' })
    .locator('input')
    .setInputFiles({
      name: 'colors.vtt',
      mimeType: 'text/vtt',
      buffer: Buffer.from('\uFEFFWEBVTT\r\n0:02 --> 0:03\r\nBlå', 'utf16le'),
    });

  await player.evaluate((video: HTMLVideoElement) => video.play());
  await expect.poll(() => read('paused')).toBe(true);
  expect([await read('currentTime'), await read('muted')]).toEqual([2.6, true]);
  await expect
    .poll(() =>
      player.evaluate((video: HTMLVideoElement) => video.textTracks[0].activeCues?.[0]?.['text']),
    )
    .toBe('Blå');
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await editor.getByRole('link', { name: 'Download the original' }).click();
  expect(readFileSync(await (await saving).path())).toEqual(readFileSync(clipPath('colors.mp4')));

  await button(editor, 'Save').click();
  await expect(editor).toBeHidden();
  const { video } = await ok(request.get('/api/drills/three-colors'));
  const state = () => ok(request.get(`/api/admin/videos/${video.split('/').at(-1)}`));
  await expect.poll(state, { timeout: 60_000 }).toMatchObject({ state: 'ready' });
  const { files } = await state();
  const [made, poster] = await Promise.all(
    [files.full, files.poster].map(async (it) => (await request.get(it)).body()),
  );
  const strongest = (picture: Buffer) => {
    const [color] = quartersOf(picture);
    return ['red', 'lime', 'blue'][color.indexOf(Math.max(...color))];
  };
  expect([strongest(made), strongest(poster)]).toEqual(['lime', 'blue']);
  expect(probe(made).seconds).toBeCloseTo(1.6, 0);
  expect(probe(made).streams).toHaveLength(1);
});

test.describe(() => {
  // Requests are meant to fail here, and the browser logs each. Any other error fails the test.
  test.use({ ignoredErrors: /Failed to (load|fetch)/ });

  test('a Pro video is a preview to a guest, and whole at the field with no signal', async ({
    page,
    context,
    request,
    signal,
  }) => {
    const { accessToken } = await ok(request.post('/api/auth/sign-in', { data: OWNER }));
    const headers = { authorization: `Bearer ${accessToken}`, origin: signal.url };
    const send = (method: string, path: string, data?: object) =>
      ok(request.fetch(`/api${path}`, { method, data, headers }));
    await send('PATCH', '/admin/settings', { proVideoPreviewSeconds: 1 });
    const file = { name: 'clip.mp4', mimeType: 'video/mp4', buffer: clip('six-seconds.mp4') };
    const { key } = await ok(
      request.post('/api/admin/uploads?kind=video', { multipart: { file }, headers }),
    );
    const route = `/admin/videos/${key.split('/').at(-1)}`;
    const converted = () =>
      expect.poll(() => send('GET', route), { timeout: 60_000 }).toMatchObject({ state: 'ready' });
    await send('PUT', `${route}/captions`, CAPTIONS);
    await send('POST', '/admin/drills', { id: 'sold', title: 'Sold', video: key, isPro: true });
    await converted();
    const player = playerOf(page);

    await test.step('the preview ends on the offer', async () => {
      await page.goto('/drill/sold');
      await button(page, 'Play video Preview: 0:01 of 0:06').tap();
      const offer = page.getByRole('alert').filter({ hasText: 'Watch the whole video with Pro' });
      await expect(offer.getByRole('link', { name: /^Upgrade to Pro/ })).toHaveAttribute(
        'href',
        '/checkout?for=video-preview&drill=sold',
      );
      await player.toBe({ seconds: 1 });
      await expectAccessible(page);
    });

    await test.step('the whole video slows down, loops and changes size in its place', async () => {
      await ok(page.request.post('/api/auth/sign-in', { data: OWNER }));
      await page.reload();
      await button(page, 'Play video 0:06').tap();
      await button(page, '¼×, quarter speed').tap();
      await button(page, 'Loop').tap();
      await player.toBe({ isPlaying: true, speed: 0.25, loops: true, captions: ['Head up'] });
      await button(page, 'Captions').tap();
      await player.pauseAt(3);
      await button(page, 'Less data').tap();
      const { playback } = await send('GET', '/drills/sold');
      const url = expect.stringContaining(playback.small.url.split('?')[0]);
      await player.toBe({ url, time: 3, isPlaying: false, speed: 0.25, captions: [] });
    });

    await test.step('a link that has stopped working is renewed', async () => {
      await send('PUT', `${route}/edits`, { ...NO_EDITS, end: 5 });
      await converted();
      await button(page, 'Less data').tap();
      await player.toBe({ seconds: 5, time: 3, isPlaying: false });
    });

    const blocks = [{ drillId: 'sold', minutes: 10 }];
    const plan = await send('POST', '/plans', { title: 'Tuesday', age: 10, players: 9, blocks });
    await test.step('a kept plan shows the size of its videos before it fetches them', async () => {
      await page.goto(`/plans/${plan.id}`);
      signal.paths.length = 0;
      await button(page, 'Keep offline').tap();
      await button(toast(page, 'You can add its 1 video'), 'Videos').tap();
      await expect(page.getByText(/^Not kept: 1 video, [\d.]+ KB$/)).toBeVisible();
      expect(signal.paths.filter((path) => path.includes('/media/clip'))).toEqual([]);
      await button(page, 'Keep videos').tap();
      await expect(page.getByText(/^Kept: 1 video/)).toBeVisible();
    });

    await test.step('it plays and seeks with no signal, and goes at sign-out', async () => {
      signal.strength = 'none';
      await context.setOffline(true);
      await page.goto('/field');
      await link(page, 'Run practice').tap();
      await button(page, 'Start practice').tap();
      await button(page, 'Watch the video 0:05 · on this device').tap();
      await player.toBe({ isPlaying: true, seconds: 5, captions: ['Head up'] });
      await player.pauseAt(4);
      await player.toBe({ time: 4 });

      await page.goto('/field');
      expect(await storedVideos(page)).toEqual(['whole:sold']);
      await button(page, 'Sign Out').tap();
      await button(page.getByRole('alertdialog'), 'Sign Out').tap();
      await expect.poll(() => storedVideos(page).catch(() => null)).toEqual([]);
    });
  });
});
