import { formatForAge } from './format';
import type { MatchSummary } from './match';
import { summaryText } from './summary';
import { earlierTotals, matchesOfSeason } from './totals';

const played = (playerId: string, seconds: number, secondsInGoal = 0) => ({
  ...{ playerId, seconds, secondsInGoal },
  ...{ started: true, turnsInGoal: Number(secondsInGoal > 0) },
});

const match = (date: string, fields = {}): MatchSummary => ({
  ...{ id: date, date, time: '10:00', opponent: '', format: formatForAge(9), isCancelled: false },
  result: { status: 'finished', score: null, players: [played('a', 1230, 600)] },
  ...fields,
});

const seasons = [
  { id: 'spring', startsOn: '2040-03-05', endsOn: '2040-05-10' },
  { id: 'summer', startsOn: '2040-05-01', endsOn: '2040-06-28' },
];
const dates = ['03-10', '04-28', '05-05', '06-30', '07-14', '09-01', '11-24', '12-01'];
const matches = dates.map((date) => match(`2040-${date}`)).toReversed();

test.each([
  ['its season', '03-17', ['03-10', '04-28']],
  ['the later of two seasons, to the weekend after it', '05-05', ['05-05', '06-30']],
  ['those near it, without a season', '08-01', ['07-14', '09-01']],
  ['none from before a long gap', '11-24', ['11-24', '12-01']],
])('a match counts with %s', (_, date, expected) => {
  const found = matchesOfSeason(`2040-${date}`, { matches, seasons });
  expect(found.map((it) => it.date.slice(5))).toEqual(expected);
});

test('earlier totals have the same day’s finished matches, but not the match itself', () => {
  const today = match('2040-03-17');
  const all = [...matches, today, match('2040-03-17', { id: 'other' })];
  expect(earlierTotals(today, { matches: all, seasons })).toEqual({
    a: { matches: 2, minutes: 41, starts: 2, turnsInGoal: 2 },
  });
});

test('the summary for parents is in alphabetical order, and leaves out who was away', () => {
  const players = [
    { id: 'a', name: 'Zoe', shirtNumber: null },
    { id: 'b', name: 'Ali', shirtNumber: 4 },
    { id: 'c', name: '', shirtNumber: 9 },
    { id: 'd', name: 'Away', shirtNumber: null },
  ];
  const result = {
    ...{ status: 'finished', score: { us: 2, them: 3 } },
    players: [played('a', 2010, 1500), played('b', 1980), played('c', 2000), played('left', 60)],
  };
  expect(
    summaryText({ name: 'Otters', players }, match('2040-03-10', { opponent: 'Hawks', result })),
  ).toBe(`Otters against Hawks, Sat, Mar 10
Otters 2, Hawks 3

Minutes played
#9: 33 min
Ali: 33 min
Zoe: 34 min (25 in goal)`);
});
