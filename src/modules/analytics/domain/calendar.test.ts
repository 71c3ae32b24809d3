import { Calendar } from './calendar';

test.each([
  ['America/Los_Angeles', '2026-03-08T20:00Z', '2026-03-08T08:00Z', 23],
  ['America/Los_Angeles', '2026-11-01T20:00Z', '2026-11-01T07:00Z', 25],
  ['Asia/Kolkata', '2026-06-01T18:30Z', '2026-06-01T18:30Z', 24],
  ['Asia/Kathmandu', '2026-06-01T18:14Z', '2026-05-31T18:15Z', 24],
  ['Australia/Lord_Howe', '2026-10-04T03:00Z', '2026-10-03T13:30Z', 23.5],
  ['Pacific/Kiritimati', '2026-06-01T12:00Z', '2026-06-01T10:00Z', 24],
  ['Etc/GMT+12', '2026-06-01T11:00Z', '2026-05-31T12:00Z', 24],
  // Midnight is skipped in the first and comes twice in the second.
  ['America/Santiago', '2024-09-08T15:00Z', '2024-09-08T04:00Z', 23],
  ['America/Havana', '2024-11-03T15:00Z', '2024-11-03T04:00Z', 25],
])('in %s, the day of %s starts at %s and has %d hours', (zone, now, start, hours) => {
  const end = new Date(Date.parse(start) + hours * 3600_000);
  expect(Calendar.of(zone).lastDays(new Date(now), 1)).toEqual([{ start: new Date(start), end }]);
});

test.each([
  ['UTC', '2026-06-01T12:00Z'],
  ['Asia/Kolkata', '2026-06-01T11:30Z'],
  ['Asia/Kathmandu', '2026-06-01T11:15Z'],
])('in %s, the hour of 12:10 UTC starts at %s', (zone, start) => {
  const hours = Calendar.of(zone).lastHours(new Date('2026-06-01T12:10:30.500Z'), 24);
  expect(hours.at(-1)?.start).toEqual(new Date(start));
  expect(hours[0]?.start).toEqual(new Date(Date.parse(start) - 23 * 3600_000));
});

test('months follow the local date across a new year, also from a 31st', () => {
  const calendar = Calendar.of('America/Los_Angeles');
  const months = calendar.lastMonths(new Date('2026-04-01T03:00Z'), 4);
  expect(months.map(({ start }) => calendar.monthOf(start)).join()).toBe(
    '2025-12,2026-01,2026-02,2026-03',
  );
  expect(months.at(-1)).toEqual({
    start: new Date('2026-03-01T08:00Z'),
    end: new Date('2026-04-01T07:00Z'),
  });
});
