import fc from 'fast-check';
import { NO_EDITS } from '@shared/media/videos';
import { endAt, formatMoment, posterAt, startAt } from './trim';

it('a trim that cuts the poster away leaves it to the site again', () => {
  const edits = posterAt(NO_EDITS, 2, 10);
  expect(startAt(edits, 1.04, 10)).toMatchObject({ start: 1, posterAt: 2 });
  expect(startAt(edits, 3, 10)).toMatchObject({ start: 3, posterAt: null });
});

it('a start past the end keeps all that follows, and an end at the very end is no trim', () => {
  expect(startAt({ ...NO_EDITS, end: 2 }, 5, 10)).toMatchObject({ start: 5, end: null });
  expect(endAt(NO_EDITS, 10.03, 10.03)).toEqual(NO_EDITS);
});

it('any presses leave half a second, with the poster in it', () => {
  const press = fc.tuple(fc.constantFrom(startAt, endAt, posterAt), fc.nat(1000));
  fc.assert(
    fc.property(fc.integer({ min: 600, max: 9000 }), fc.array(press), (length, presses) => {
      const seconds = length / 1000;
      let edits = NO_EDITS;
      for (const [act, share] of presses) edits = act(edits, (share * seconds) / 1000, seconds);
      const [start, end] = [edits.start, edits.end ?? seconds];
      expect(Math.min(end, seconds) - start).toBeGreaterThan(0.499);
      expect(edits.posterAt ?? start).toBeGreaterThanOrEqual(start);
      expect(edits.posterAt ?? end).toBeLessThanOrEqual(end);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('writes times to a tenth of a second', () => {
  expect([0, 5.25, 59.97, 65.3].map(formatMoment)).toEqual([
    '0:00.0',
    '0:05.3',
    '1:00.0',
    '1:05.3',
  ]);
});
