import { button, gone, link, soon, useBrowser, useSite, type Page } from '@test/component';

const site = useSite();
const { open, network } = useBrowser(site);

const videoOn = (page: Page) => page.getBySelector('video');
const fire = (page: Page, event: string) =>
  videoOn(page).element().dispatchEvent(new page.window.Event(event));

/** A drill that has a sample's uploaded video and no diagram. */
async function addFilmed(fields = {}) {
  const { video } = (await site.guest.get('/api/drills/passing-triangle')).body;
  return site.addDrill({ video, ...fields });
}

afterEach(() => site.sql(`delete from drills where id like 'drill-%'`));

test('a video that is not ready says so, and can be played once it is', async () => {
  const { id } = await addFilmed();
  await site.sql(`update videos set plays_as_uploaded = false, state = 'failed'`);
  const page = open(`/drill/${id}`, { clock: true });
  await soon(page.getByText('This video is not ready to play yet.')).toBeVisible();
  await soon(() => network.requests(`GET /api/drills/${id}/playback`).length).toBe(1);
  await site.sql(`update videos set plays_as_uploaded = true, state = 'waiting'`);
  await soon(() => {
    page.skip(10_000);
    return button(page, 'Play video').count();
  }).toBe(1);
});

test('a sold video without a preview shows the offer', async () => {
  const { id } = await addFilmed({ isPro: true });
  await site.setSettings({ proVideoPreviewSeconds: 5 });
  const page = open(`/drill/${id}`);
  await soon(page.getByText('Watch the whole video with Pro')).toBeVisible();
  expect(button(page, 'Play video').count()).toBe(0);
  // No preview was seen, so none may get the credit for an upgrade.
  expect(page.getBySelector('a[href*="for=video-preview"]').count()).toBe(0);
  await site.setSettings({ proVideoPreviewSeconds: null });
});

test('a video that keeps loading changes to its small size, and one that keeps failing says so', async () => {
  const { id, playback } = await addFilmed();
  const fresh = { ...playback, url: '/full.mp4', small: { url: '/small.mp4', bytes: 1 } };
  network.intercept(`GET /api/drills/${id}/playback`, async () =>
    Response.json({ playback: fresh }),
  );
  const page = open(`/drill/${id}`);
  await button(page, 'Play video').click();
  await soon(videoOn(page)).toHaveAttribute('src', playback.url);
  fire(page, 'error');
  await soon(videoOn(page)).toHaveAttribute('src', '/full.mp4');

  fire(page, 'waiting');
  await soon(videoOn(page)).toHaveAttribute('src', '/small.mp4');
  await button(page, 'Less data').click();
  await soon(videoOn(page)).toHaveAttribute('src', '/full.mp4');

  fire(page, 'error');
  await soon(page.getByRole('alert')).toHaveTextContent('This video could not be played here.');
  await button(page, 'Try again').click();
  await gone(page.getByRole('alert'));
});

test('a Dropbox link plays its file, and leads to its page if that has no picture', async () => {
  const shared = 'https://www.dropbox.com/scl/fi/a/IMG.MOV?rlkey=k';
  const page = open(`/drill/${(await site.addDrill({ video: `${shared}&dl=0` })).id}`);
  await button(page, 'Play video Loads from Dropbox').click();
  await soon(videoOn(page)).toHaveAttribute('src', `${shared}&raw=1`);
  Object.assign(videoOn(page).element(), { pause: () => undefined });
  fire(page, 'loadeddata');
  await soon(link(page, 'Open it in a new tab')).toHaveAttribute('href', shared);
});
