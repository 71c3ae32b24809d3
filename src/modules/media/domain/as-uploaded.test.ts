import fc from 'fast-check';
import { clip, type ClipName, describeWithFfmpeg } from '../../../../test/support/clips';
import { examineUpload } from './as-uploaded';

const examine = (content: Buffer, extension = 'mp4') =>
  examineUpload(`/media/video/a.${extension}`, content.length, async ({ start, end }) =>
    content.subarray(start, end + 1),
  );

describeWithFfmpeg('a video that is served as it was uploaded', () => {
  it.each<[ClipName, string, string | null, boolean]>([
    ['silent.mp4', 'mp4', null, false],
    ['plain.mp4', 'mp4', null, true],
    ['iphone.mov', 'mp4', 'HEVC', true],
    ['old-phone.3gp', 'mp4', 'H.263', true],
    ['camera.avi', 'avi', 'AVI', false],
  ])('%s is told by its content', async (name, extension, unplayableFormat, hasPlace) => {
    expect(await examine(clip(name), extension)).toEqual({ unplayableFormat, hasPlace });
  });
});

it('finds nothing in a damaged file', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ max: 2, size: 'medium' }), async (bytes) => {
      expect(await examine(Buffer.from(bytes))).toEqual({
        unplayableFormat: null,
        hasPlace: false,
      });
    }),
    { seed: 1 },
  );
});
