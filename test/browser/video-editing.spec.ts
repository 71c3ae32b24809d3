import { readFileSync } from 'node:fs';
import { clipPath, HAS_FFMPEG, probe, quartersOf, WITH_FFMPEG } from '../support/clips';
import { expectAccessible } from './support/accessibility';
import { openAdd, upload } from './support/admin';
import { expect, ok, OWNER, PHONE, test } from './support/fixtures';
import { button, field } from './support/locators';
import { launchSite } from './support/start-server';

test.skip(!HAS_FFMPEG, 'There is no ffmpeg');
test.use({ viewport: PHONE });

test('the owner trims and mutes a clip, picks its poster and captions it', async ({ page }) => {
  const site = await launchSite(() => WITH_FFMPEG);
  try {
    const { request } = page;
    const headers = { origin: site.url };
    await ok(request.post(`${site.url}/api/auth/sign-in`, { data: OWNER, headers }));
    await page.goto(`${site.url}/admin/drills?q=colors`);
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
    const { video } = await ok(request.get(`${site.url}/api/drills/three-colors`));
    const state = () => ok(request.get(`${site.url}/api/admin/videos/${video.split('/').at(-1)}`));
    await expect.poll(state, { timeout: 60_000 }).toMatchObject({ state: 'ready' });
    const { files } = await state();
    const [made, poster] = await Promise.all(
      [files.full, files.poster].map(async (it) => (await request.get(site.url + it)).body()),
    );
    const strongest = (picture: Buffer) => {
      const [color] = quartersOf(picture);
      return ['red', 'lime', 'blue'][color.indexOf(Math.max(...color))];
    };
    expect([strongest(made), strongest(poster)]).toEqual(['lime', 'blue']);
    expect(probe(made).seconds).toBeCloseTo(1.6, 0);
    expect(probe(made).streams).toHaveLength(1);
  } finally {
    await page.close();
    await site.stop();
  }
});
