import { parseBoolean, parseList, parseText, parseTimestamp } from './cells';

it.each([
  ['["a","b, c"]', ['a', 'b, c']],
  ['{a,"b, c"}', ['a', 'b, c']],
  [String.raw`{"say \"go\"","a\\b",NULL,"NULL"}`, ['say "go"', String.raw`a\b`, 'NULL']],
  ['{"two\nlines"}', ['two\nlines']],
  ['[]', []],
  ['{}', []],
  ['null', []],
  ['', []],
  ['a, b; c|d\ne,', ['a', 'b', 'c', 'd', 'e']],
  ['[indoor] warm up', ['[indoor] warm up']],
  ['{left} or {right}', ['{left} or {right}']],
])('reads the list %j', (cell, items) => expect(parseList(cell)).toEqual(items));

it('refuses a list that is cut off', () => {
  expect(() => parseList('["a","b')).toThrow('not valid JSON');
});

it.each([
  [true, ['true', 't', 'TRUE', 'Yes', 'y', 'x', '1', '1.0', '✔️', 'WAHR']],
  [false, ['false', 'f', 'FALSE', 'No', '0', 'FAUX']],
  [null, ['', 'null', 'NULL']],
])('reads %s in each spelling', (value, cells) => {
  expect(cells.map(parseBoolean)).toEqual(cells.map(() => value));
});

it.each(['maybe', '2', '10'])('does not take %s for yes or no', (cell) => {
  expect(() => parseBoolean(cell)).toThrow(`"${cell}" is neither yes nor no`);
});

it("reads the SQL editor's null as no text", () => {
  expect(['null', '', 'Null Island'].map(parseText)).toEqual([null, null, 'Null Island']);
});

it.each([
  ['2025-08-09 14:03:11.123456+00', '2025-08-09T14:03:11.123Z'],
  ['2025-08-09 14:03:11.5+05:30', '2025-08-09T08:33:11.500Z'],
  ['2025-08-09 23:00:00-02', '2025-08-10T01:00:00.000Z'],
  ['2025-08-09T14:03:11Z', '2025-08-09T14:03:11.000Z'],
  ['2025-08-09 14:03', '2025-08-09T14:03:00.000Z'],
  ['2025/8/9', '2025-08-09T00:00:00.000Z'],
])('reads the time %s', (cell, time) => expect(parseTimestamp(cell)?.toISOString()).toBe(time));

it.each([
  ['01/02/2024', 'differs between countries'],
  ['2025-02-30', 'is not a date'],
  ['2025-08-09 25:00', 'is not a date'],
  ['9999-12-31 23:59-05', 'is not a date'],
  ['soon', 'is not a date'],
])('refuses the time %s', (cell, cause) => expect(() => parseTimestamp(cell)).toThrow(cause));
