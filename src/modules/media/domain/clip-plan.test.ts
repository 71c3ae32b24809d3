import fc from 'fast-check';
import { NO_EDITS } from '../../../shared/media/videos';
import { FULL, planClips, SMALL } from './clip-plan';

const plain = {
  seconds: 30,
  width: 1280,
  height: 720,
  framesPerSecond: 30,
  bitsPerSecond: 2_000_000,
  hasSound: true,
  hasPlainPicture: true,
  hasPlainSound: true,
};
const clipsOf = (source: object, edits = {}) =>
  planClips({ ...plain, ...source } as never, { ...NO_EDITS, ...edits }, [FULL, SMALL]).clips;

it.each([
  [{}, {}, 'copy', 'copy'],
  [{ width: 720, height: 1280 }, {}, 'copy', 'copy'],
  [{ hasPlainSound: false }, {}, 'copy', 'encode'],
  [{}, { isMuted: true }, 'copy', 'none'],
  [{}, { end: 99 }, 'copy', 'copy'],
  [{}, { end: 10 }, 'encode', 'encode'],
  [{ bitsPerSecond: 12_000_000 }, {}, 'encode', 'encode'],
  [{ framesPerSecond: 120 }, {}, 'encode', 'encode'],
  [{ width: 1920, height: 1080 }, {}, 'encode', 'encode'],
])(
  'for 720p H.264 with %j and edits %j: %s the picture, %s the sound',
  (source, edits, picture, sound) => {
    expect(clipsOf(source, edits)[0]).toMatchObject({ picture, sound });
  },
);

it('fits any picture into each size, with even sides, its own shape and no enlarging', () => {
  const side = fc.integer({ min: 64, max: 4320 });
  const source = fc.record({
    width: side,
    height: side,
    framesPerSecond: fc.integer({ min: 1, max: 960 }),
  });
  const fits = fc.property(source, (given) => {
    for (const { size, width, height, framesPerSecond } of clipsOf(given)) {
      expect([width % 2, height % 2]).toEqual([0, 0]);
      expect(Math.max(width, height)).toBeLessThanOrEqual(size.longSide);
      expect(Math.min(width, height)).toBeLessThanOrEqual(size.shortSide);
      expect(width).toBeLessThanOrEqual(given.width);
      expect(Math.abs(width * given.height - height * given.width)).toBeLessThan(
        2 * Math.max(given.width, given.height),
      );
      expect(framesPerSecond).toBeLessThanOrEqual(size.framesPerSecond + 1);
    }
  });
  fc.assert(fits, { seed: 1 });
});
