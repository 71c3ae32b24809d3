import fc from 'fast-check';
import { afterTurn, nextTurn, type Pace } from './letter-pace';

test('however often and late instances ask, no stretch of time gets more than its share', () => {
  const gaps = fc.array(fc.oneof(fc.nat(300), fc.nat(100_000)), { maxLength: 80 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1_000_000 }), gaps, (perHour, waits) => {
      const idle = { failuresInARow: 0, pausedUntil: null, pauseReason: null };
      let pace: Pace = { perHour, lastTurnAt: null, ...idle };
      let now = Date.UTC(2030, 0);
      const sent: number[] = [];
      for (const wait of waits) {
        now += wait;
        if (nextTurn(pace).getTime() > now) continue;
        pace = afterTurn(pace, new Date(now));
        sent.push(now);
      }
      return sent.every((from, first) =>
        sent.slice(first).every((to, more) => more <= ((to - from + 1000) * perHour) / 3_600_000),
      );
    }),
    { seed: 1 },
  );
});
