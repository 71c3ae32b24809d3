import fc from 'fast-check';
import { captionsOfCut } from './captions-of-cut';

const TEXT = [
  'WEBVTT - with a title\r\n\r\nNOTE the secret of the drill',
  'first\n00:01.000 --> 00:03.000 line:0\nGet <00:02.000>set\nand go',
  '00:00:04.500 --> 00:00:09.000\nTurn',
  '01:00:00.000 --> 01:00:01.000\nLate',
].join('\n\n');

test.each([
  [
    2,
    3,
    '00:00:00.000 --> 00:00:01.000 line:0\nGet set\nand go\n\n00:00:02.500 --> 00:00:03.000\nTurn',
  ],
  [3, 1.5, ''],
  [9, null, '00:59:51.000 --> 00:59:52.000\nLate'],
])('captions from %s s on, for %s s', (start, seconds, cues) => {
  expect(captionsOfCut(TEXT, { start, seconds })).toBe(`${`WEBVTT\n\n${cues}`.trim()}\n`);
});

test('a cut has the words of exactly those cues that it overlaps', () => {
  const time = fc.integer({ min: 0, max: 29 });
  const stamp = (seconds: number) => `00:${String(seconds).padStart(2, '0')}.000`;
  const cut = fc.record({ start: time, seconds: fc.integer({ min: 1, max: 30 }) });
  fc.assert(
    fc.property(fc.array(time, { minLength: 1 }), cut, (starts, { start, seconds }) => {
      const cues = starts.map((at) => `${stamp(at)} --> ${stamp(at + 2)}\nword${at}`);
      const text = captionsOfCut(['WEBVTT', ...cues].join('\n\n'), { start, seconds });
      expect(text.match(/word\d+/g) ?? []).toEqual(
        starts
          .toSorted((a, b) => a - b)
          .filter((at) => at + 2 > start && at < start + seconds)
          .map((at) => `word${at}`),
      );
    }),
    { seed: 1 },
  );
});
