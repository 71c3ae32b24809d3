import { parseAges, parseArea, parseMinutes, parsePlayers } from './measures';

it.each([
  ['U6-U10', 6, 10],
  ['u-6 – u-10', 6, 10],
  ['6U-10U', 6, 10],
  ['U10+', 10, null],
  ['10 and up', 10, null],
  ['up to 9', null, 9],
  ['U10', 10, 10],
  ['U8/U10/U12', 8, 12],
  ['Ages 5 to 10 years', 5, 10],
  ['All ages', null, null],
  ['', null, null],
])('reads the ages %j', (cell, min, max) => expect(parseAges(cell)).toEqual({ min, max }));

it.each([
  ['5', 5, 5],
  ['5.0', 5, 5],
  ['6–12', 6, 12],
  ['5\u00a0to 10 players', 5, 10],
  ['8+', 8, null],
  ['4v4+3', 11, 11],
])('reads the players %j', (cell, min, max) => expect(parsePlayers(cell)).toEqual({ min, max }));

it.each(['12-Jun', 'Jun-12', '12. Dez', '6/12/2025', '06.12.25', '2025-06-12', '45820'])(
  'says that %s is a range which became a date',
  (cell) => {
    expect(() => parseAges(cell)).toThrow(/is a date.*6 to 12/);
    expect(() => parsePlayers(cell)).toThrow('is a date');
  },
);

it.each(['lots', '8+2', '4v4+GK', '6.5', '-5', '6/12'])('does not guess the players %s', (cell) => {
  expect(() => parsePlayers(cell)).toThrow(`"${cell}" is not`);
});

it.each([
  ['10', 10],
  ['10 min', 10],
  ['15 Minutes', 15],
  ["10'", 10],
  ['1,5 h', 90],
  ['1 hr 15 mins', 75],
  ['0:10', 10],
  ['01:10:00', 70],
  ['n/a', null],
])('reads the duration %s', (cell, minutes) => {
  const warn = jest.fn();
  expect(parseMinutes(cell, warn)).toBe(minutes);
  expect(warn).not.toHaveBeenCalled();
});

it('takes the longer of two durations, and says so', () => {
  const warn = jest.fn();
  expect(parseMinutes('10-15 min', warn)).toBe(15);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('taken as 15 minutes'));
});

it.each(['10:00', '7.5', '2 x 5 min', '90 s', '10+'])('does not guess the duration %s', (cell) => {
  expect(() => parseMinutes(cell, jest.fn())).toThrow('10 min');
});

it.each([
  ['20x30 m', '', 20, 30],
  ['12,5m × 8m', '', 12.5, 8],
  ['20 by 30 yards', '', 18.3, 27.4],
  ['20x30', 'Area (yds)', 18.3, 27.4],
  ['20x30 m', 'Area (yds)', 20, 30],
])('reads the area %s under the heading %j', (cell, heading, length, width) => {
  expect(parseArea(cell, heading)).toEqual({ length, width });
});
