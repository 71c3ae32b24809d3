import sharp from 'sharp';
import { OWNER, useSite } from '../support/site';

const site = useSite();

const settings = async () => (await site.admin.get('/api/admin/settings').expect(200)).body;
const publicSite = async () => (await site.guest.get('/api/site').expect(200)).body;
const system = async () => (await site.admin.get('/api/admin/system').expect(200)).body;

function picture(width: number, height: number) {
  const background = { r: 20, g: 120, b: 60, alpha: 0.5 };
  return sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();
}

it('builds links from the site URL, and goes back to its own address when that is emptied', async () => {
  const resetLink = async () => {
    await site.guest.post('/api/auth/forgot-password').send({ email: OWNER.email }).expect(204);
    return (await site.mailbox(OWNER.email))[0].link;
  };
  await site.setSettings({ siteUrl: 'https://Drills.example.com/' });
  expect(await resetLink()).toMatch(/^https:\/\/drills\.example\.com\/account#reset=/);
  expect((await site.guest.get('/drills')).text).toContain(
    'href="https://drills.example.com/drills"',
  );
  expect((await site.guest.get('/sitemap.xml')).text).toContain(
    '<loc>https://drills.example.com/</loc>',
  );

  await site.setSettings({ siteUrl: '' });
  expect(await resetLink()).toContain(site.url);
  await site.admin
    .patch('/api/admin/settings')
    .send({ siteUrl: 'https://example.com/drills' })
    .expect(400);
});

it("shows the owner's headline on Home and in its title", async () => {
  await site.setSettings({ headline: 'Drills for <mini> kickers' });
  expect((await publicSite()).headline).toBe('Drills for <mini> kickers');
  expect((await site.guest.get('/')).text).toContain('— Drills for &lt;mini&gt; kickers</title>');
  await site.admin.patch('/api/admin/settings').send({ headline: ' ' }).expect(400);
});

it('has terms and privacy pages only once they are written', async () => {
  await site.guest.get('/terms').expect(404);
  await site.setSettings({ terms: '# Terms\nBe <kind>.' });

  expect(await publicSite()).toMatchObject({ hasTerms: true, hasPrivacy: false });
  await site.guest.get('/api/site/pages/terms').expect(200, { text: '# Terms\nBe <kind>.' });
  expect((await site.guest.get('/terms').expect(200)).text).toContain(
    '<title>Terms of Service — Drillbook',
  );
  await site.guest.get('/privacy').expect(404);
  await site.guest.get('/api/site/pages/siteUrl').expect(400);
});

describe("the logo, the hero image and the coach's photo", () => {
  const upload = async (image: string, content: Buffer) =>
    site.admin.put(`/api/admin/branding/${image}`).attach('file', content, 'image.png');

  it('are resized, keep a logo see-through, and replace the earlier file', async () => {
    await upload('logo', await picture(100, 100));
    const { logoUrl: first } = await publicSite();
    await upload('logo', await picture(1536, 768));

    const { body } = await site.guest.get((await publicSite()).logoUrl).expect(200);
    expect(await sharp(body).metadata()).toMatchObject({ width: 384, height: 192, hasAlpha: true });
    await site.guest.get(first).expect(404);
  });

  it.each([
    ['black', [255, 255, 255]],
    ['white', [20, 108, 58]],
  ])('make home-screen icons from a %s SVG logo, until it is removed', async (fill, behind) => {
    const icons = async () => [
      ...(await site.guest.get('/manifest.webmanifest')).body.icons,
      {
        src: /apple-touch-icon" href="(.*?)"/.exec((await site.guest.get('/')).text)![1],
        sizes: '180x180',
      },
    ];
    const circle = `<circle cx="50" cy="50" r="40" fill="${fill}"/>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">${circle}</svg>`;
    expect((await upload('logo', Buffer.from(svg))).status).toBe(204);
    await site.guest.get((await publicSite()).logoUrl).expect('Content-Type', 'image/png');

    const made = await icons();
    for (const { src, sizes } of made) {
      const { body } = await site.guest.get(src).expect(200).expect('Content-Type', 'image/png');
      const { data, info } = await sharp(body).raw().toBuffer({ resolveWithObject: true });
      expect([`${info.width}x${info.height}`, info.channels]).toEqual([sizes, 3]);
      expect([...data.subarray(0, 3)]).toEqual(behind);
      expect(data[3 * (info.width + 1) * (info.height / 2)]).toBe(fill === 'white' ? 255 : 0);
    }

    await site.admin.delete('/api/admin/branding/logo').expect(204);
    await site.guest.get(made[0].src).expect(404);
    for (const { src } of await icons()) expect(src).toMatch(/^\/static\//);
  });

  it('make the hero the share image, until it is removed', async () => {
    await upload('hero', await picture(1200, 675));
    expect((await site.guest.get('/')).text).toContain(site.url + (await publicSite()).heroUrl);
    await site.admin.delete('/api/admin/branding/hero').expect(204);
    expect((await site.guest.get('/')).text).toContain(`${site.url}/static/hero.jpg`);
  });

  it("turn a phone's photo upright, drop where it was taken, and come in smaller copies", async () => {
    const photo = await sharp(await picture(2000, 1000))
      .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    await upload('coach', photo);
    const { coachPhotoUrl } = await publicSite();
    const served = async (path: string) =>
      sharp((await site.guest.get(path).expect(200)).body).metadata();

    const whole = await served(coachPhotoUrl);
    expect([whole.width, whole.height, whole.exif]).toEqual([800, 1600, undefined]);
    expect((await served(coachPhotoUrl.replace('.jpg', '-w480.webp'))).width).toBe(480);
    await upload('coach', photo);
    await site.guest.get(coachPhotoUrl).expect(404);
  });

  it('must be images, and are set only by upload', async () => {
    const before = await publicSite();
    expect(
      (await upload('logo', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))).status,
    ).toBe(415);
    await site.setSettings({
      logoUrl: '/media/pdf/secret.pdf',
      coachPhotoUrl: '/media/pdf/secret.pdf',
    });
    expect(await publicSite()).toEqual(before);
  });
});

it("resets everything but the owner's own writing, images and video previews", async () => {
  await site.setSettings({
    siteName: 'Mine',
    freeDownloadLimit: null,
    aboutCoach: 'My story',
    coachName: 'My name',
    privacy: 'None kept',
    proVideoPreviewSeconds: 8,
  });
  const { logoUrl, coachPhotoUrl } = await settings();
  const { body } = await site.admin.post('/api/admin/settings/reset').expect(200);
  expect(body).toMatchObject({
    siteName: 'Drillbook',
    freeDownloadLimit: 10,
    aboutCoach: 'My story',
    privacy: 'None kept',
    proVideoPreviewSeconds: 8,
    logoUrl,
    coachName: 'My name',
    coachPhotoUrl,
  });
});

it('measures storage and response time', async () => {
  const before = await system();
  const pdf = Buffer.from(`%PDF-1.4\n${' '.repeat(5000)}\n%%EOF`);
  await site.upload('pdf', pdf);
  const now = await system();

  expect(now.storage.fileBytes - before.storage.fileBytes).toBe(pdf.length);
  expect(now.storage.databaseBytes).toBeGreaterThan(1_000_000);
  expect(now.responseTime.requests).toBe(before.responseTime.requests + 1);
});

it('shows what is still local, and locks the site URL under PUBLIC_URL', async () => {
  const done = async () =>
    (await system()).checklist
      .filter(({ id, done }) => done && id !== 'database')
      .map(({ id }) => id);
  expect(await done()).toEqual([]);
  await site.setSettings({ siteUrl: 'https://old.example.com' });

  await site.restart({
    PUBLIC_URL: 'http://drills.example.com',
    SMTP_URL: 'smtp://user:secret@127.0.0.1:9',
  });

  expect(await done()).toEqual(['address']);
  expect(JSON.stringify(await system())).not.toContain('secret@');
  const shown = await settings();
  expect(shown).toMatchObject({ siteUrl: 'http://drills.example.com', siteUrlLocked: true });
  await site.setSettings(shown);
  const { body } = await site.admin
    .patch('/api/admin/settings')
    .send({ siteUrl: 'https://x.example.com' })
    .expect(400);
  expect(body.detail).toContain('PUBLIC_URL');
});
