import fc from 'fast-check';
import { addDays, hasBegun, practiceDates, whenIn } from './dates';

const on = (...weekdays: number[]) =>
  weekdays.map((weekday) => ({ weekday, time: '17:30', minutes: 60 }));
const datesOf = (schedule) => practiceDates(schedule).map(({ date, week }) => `${week}: ${date}`);

it('counts weeks from the start, whichever day that is', () => {
  expect(datesOf({ startsOn: '2032-02-25', weeks: 2, days: on(2, 7) })).toEqual([
    ...['1: 2032-02-29', '1: 2032-03-02'],
    ...['2: 2032-03-07', '2: 2032-03-09'],
  ]);
});

it('gives no number to a week that is all days off', () => {
  const schedule = { startsOn: '2030-12-16', weeks: 3, days: on(3), skip: ['2030-12-25'] };
  expect(datesOf(schedule)).toEqual(['1: 2030-12-18', '2: 2031-01-01']);
});

it('lists every chosen day of the season that is not a day off, in order', () => {
  const anySchedule = fc.tuple(
    fc.nat(3000),
    fc.integer({ min: 1, max: 40 }),
    fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1 }),
    fc.array(fc.nat(100)),
  );
  fc.assert(
    fc.property(anySchedule, ([start, weeks, weekdays, off]) => {
      const startsOn = addDays('2030-01-01', start);
      const skip = off.map((it) => addDays(startsOn, it));
      const expected = Array.from(
        { length: weeks * 7 },
        (_, day) => new Date(Date.UTC(2030, 0, 1 + start + day)),
      )
        .filter((day) => weekdays.includes(((day.getUTCDay() + 6) % 7) + 1))
        .map((day) => day.toISOString().slice(0, 10))
        .filter((date) => !skip.includes(date));
      const dates = practiceDates({ startsOn, weeks, days: on(...weekdays), skip });
      expect(dates.map(({ date }) => date)).toEqual(expected);
    }),
    { seed: 7, numRuns: 100 },
  );
});

it.each([
  ['America/Los_Angeles', '2030-07-03T00:29Z', false],
  ['America/Los_Angeles', '2030-07-03T00:30Z', true],
  ['Pacific/Auckland', '2030-07-02T05:29Z', false],
  ['Pacific/Auckland', '2030-07-02T05:30Z', true],
])('in %s at %s, a practice at 17:30 on July 2 has begun: %s', (zone, instant, expected) => {
  const practice = { date: '2030-07-02', time: '17:30' };
  expect(hasBegun(practice, whenIn(zone, new Date(instant)))).toBe(expected);
});
