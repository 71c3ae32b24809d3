import { digestWeek } from './digest';

test.each([
  ['2026-03-02T08:59:59Z', 'UTC', '2026-02-23'],
  ['2026-03-02T09:00:00Z', 'UTC', '2026-03-02'],
  ['2026-03-08T23:59:59Z', 'UTC', '2026-03-02'],
  ['2026-03-01T19:59:59Z', 'Pacific/Auckland', '2026-02-23'],
  ['2026-03-01T20:00:00Z', 'Pacific/Auckland', '2026-03-02'],
  // The morning after the clocks went forward.
  ['2026-03-09T15:59:59Z', 'America/Los_Angeles', '2026-03-02'],
  ['2026-03-09T16:00:00Z', 'America/Los_Angeles', '2026-03-09'],
  ['2027-01-01T12:00:00Z', 'UTC', '2026-12-28'],
])('%s in %s belongs to the digest of Monday %s', (time, timeZone, monday) => {
  expect(digestWeek(new Date(time), timeZone)).toBe(monday);
});
