import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { useSite } from '../support/site';

// CI installs libheif's programs, so there a missing one fails the tests.
const withLibheif = process.env.CI || !spawnSync('heif-enc').error ? describe : describe.skip;

withLibheif('a HEIC photo', () => {
  const site = useSite();
  const send = (photo: Buffer) =>
    site.admin.post('/api/admin/uploads?kind=thumbnail').attach('file', photo, 'IMG_0412.HEIC');

  /** Each picture is red on the left and blue on the right, before it is turned. */
  async function photo({ orientation = 1, pictures = 1 } = {}) {
    const [jpeg, heic] = ['jpg', 'heic'].map((it) => join(site.env.DATA_DIR!, `photo.${it}`));
    await sharp({ create: { width: 96, height: 128, channels: 3, background: 'red' } })
      .extend({ right: 96, background: 'blue' })
      .withMetadata({ orientation })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
      .toFile(jpeg);
    execFileSync('heif-enc', [...Array(pictures).fill(jpeg), '-o', heic], { stdio: 'ignore' });
    return readFileSync(heic);
  }

  async function thumbnailOf(heic: Buffer) {
    const { key } = (await send(heic).expect(201)).body;
    return sharp((await site.admin.get(key).expect('Content-Type', 'image/jpeg')).body);
  }

  it('becomes an upright JPEG that does not say where it was taken', async () => {
    // A phone notes the turn twice: in Exif, and in an irot box. heif-enc writes no such box, so
    // one that the picture can do without is made into it.
    const heic = await photo({ orientation: 6 });
    heic.write('irot\u0003', heic.indexOf('pixi'));
    const thumbnail = await thumbnailOf(heic);
    const { width, height, exif } = await thumbnail.metadata();
    expect({ width, height, exif }).toEqual({ width: 128, height: 192, exif: undefined });
    const [red, , blue] = await thumbnail.raw().toBuffer();
    expect([red > 200, blue < 50]).toEqual([true, true]);
  });

  it('may be a burst of several', async () => {
    const thumbnail = await thumbnailOf(await photo({ pictures: 2 }));
    expect(await thumbnail.metadata()).toMatchObject({ width: 192, height: 128 });
  });

  it('is refused when it is cut off', async () => {
    const { body } = await send((await photo()).subarray(0, -400));
    expect(body).toMatchObject({
      code: 'unsupported_file',
      detail: expect.stringMatching(/damaged/),
    });
  });

  it('is refused with what to install where the decoder is missing', async () => {
    const heic = await photo();
    const { PATH } = process.env;
    process.env.PATH = site.env.DATA_DIR;
    try {
      expect((await send(heic)).body.detail).toContain('apt-get install libheif-examples');
    } finally {
      process.env.PATH = PATH;
    }
  });
});
