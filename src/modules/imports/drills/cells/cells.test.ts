import fc from 'fast-check';
import { CellError } from '../../tables';
import { parseDate } from './dates';
import { parseKit } from './kit';
import { parseArea, parseMinutes } from './measures';
import { parseAges, parseAtOnce, parsePlayers } from './ranges';
import { parseSentences, parseTypedSentences } from './sentences';
import { parseSizes } from './sizes';
import { parseKeyWords, parseQuestions } from './talk';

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
  ['U9;U11;U13', 9, 13],
  ['U8/10/12', 8, 12],
  ['U6-U8, U9-U12', 6, 12],
  ['U7s & U8s', 7, 8],
  ['U8 U10', 8, 10],
  ['U12 Girls', 12, 12],
  ['U10-U12+', 10, null],
  ['8-10 year olds', 8, 10],
  ['12 to 6', 6, 12],
  ['U14-adult', 14, null],
  ['High school', 14, 18],
  ['3rd-5th grade', 8, 11],
  ['Reception - Year 2', 4, 7],
  ['U11+ (no heading below)', 11, null],
  ['All ages', null, null],
  ['', null, null],
])('reads the ages %j', (cell, min, max) =>
  expect(parseAges(cell, jest.fn())).toEqual({ min, max }),
);

it.each([
  ['5', 5, 5],
  ['5.0', 5, 5],
  ['1.2E+01', 12, 12],
  ['6–12', 6, 12],
  ['5\u00a0to 10 players', 5, 10],
  ['8+', 8, null],
  ['4v4+3', 11, 11],
  ['4v4+GK', 9, 9],
  ['4 v 4 + 2 neutrals', 10, 10],
  ['6v6 plus keepers', 14, 14],
  ['3v3 to 5v5', 6, 10],
  ['7-a-side', 14, 14],
  ['Pairs', 2, 2],
  ['in threes', 3, 3],
  ['4-6 per group', 4, 6],
  ['4, 6 or 8', 4, 8],
  ['8 (two teams)', 8, 8],
  ['at least six', 6, null],
  ['Whole team', null, null],
])('reads the players %j', (cell, min, max) => expect(parsePlayers(cell)).toEqual({ min, max }));

it.each(['12-Jun', 'Jun-12', '12. Dez', '6/12/2025', '06.12.25', '2025-06-12', '45820'])(
  'says that %s is a range which became a date',
  (cell) => {
    expect(() => parseAges(cell, jest.fn())).toThrow(/is a date.*6 to 12/);
    expect(() => parsePlayers(cell)).toThrow('is a date');
  },
);

it.each(['lots', '6.5', '-5'])('does not guess the players %s', (cell) => {
  expect(() => parsePlayers(cell)).toThrow(`"${cell}" is not`);
});

it.each([
  ['10', 10],
  ['10 min', 10],
  ['15 Minutes', 15],
  ["10'", 10],
  ['1,5 h', 90],
  ['1 hr 15 mins', 75],
  ['3 x 4 min (1 min rest)', 12],
  ['about ten minutes', 10],
  ['0:10', 10],
  ['01:10:00', 70],
  ['n/a', null],
])('reads the duration %s', (cell, minutes) => {
  const warn = jest.fn();
  expect(parseMinutes(cell, warn)).toBe(minutes);
  expect(warn).not.toHaveBeenCalled();
});

it.each([
  ['10-15 mins', 15],
  ['10 min - 15 min', 15],
  ['10+', 10],
  ['up to 20', 20],
  ['10:00', 10],
  ['7.5', 8],
  ['90 s', 2],
])('says what it takes the duration %s for', (cell, minutes) => {
  const warn = jest.fn();
  expect(parseMinutes(cell, warn)).toBe(minutes);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(`taken as ${minutes} minutes`));
});

it.each([
  ['20x30 m', '', 20, 30, true],
  ['12,5m × 8m', '', 12.5, 8, true],
  ['20mx30m', '', 20, 30, true],
  ['20 by 30 yards', '', 18.3, 27.4, true],
  ['20x30', 'Area (yds)', 18.3, 27.4, true],
  ['20x30 m', 'Area (yds)', 20, 30, true],
  ['20x30 (yds)', '', 18.3, 27.4, true],
  ["30' x 20'", '', 9.1, 6.1, true],
  ['10-yard square', '', 9.1, 9.1, true],
  ['20x30 yd grid with end zones', '', 18.3, 27.4, false],
])('reads the area %s under the heading %j', (cell, heading, length, width, isWhole) => {
  expect(parseArea(cell, heading)).toEqual({ area: { length, width }, isWhole });
});

it.each(['half pitch', '15-20 x 25', '20 x 25-30'])('invents no size for the area %s', (cell) => {
  expect(parseArea(cell)).toEqual({ area: null, isWhole: false });
});

it.each([
  ['Pass, then move; look up', ['Pass, then move; look up']],
  ['1. Pass\r\n2) Move', ['Pass', 'Move']],
  ['• Pass\n\n• Move', ['Pass', 'Move']],
  ['Pass | Move', ['Pass', 'Move']],
  ['["- Pass"]', ['- Pass']],
])('reads the sentences %j', (cell, items) => {
  expect([parseSentences(cell), parseTypedSentences(cell)]).toEqual([items, items]);
});

it.each([
  ['1. Play to 5. Then rest. 2. Swap', ['Play to 5. Then rest.', 'Swap']],
  ['In pairs:\n-Pass\n-Move', ['In pairs:', 'Pass', 'Move']],
  ['1.5 metres apart\n2v1 to goal', ['1.5 metres apart', '2v1 to goal']],
])('reads the typed list %j', (cell, items) => expect(parseTypedSentences(cell)).toEqual(items));

it.each([
  ['8 cones, 2x small goals', { cones: 8, 'small goals': 2 }],
  ['balls x4; bibs: 6; 2 m poles (3)', { balls: 4, bibs: 6, '2 m poles': 3 }],
  ['{"cones, tall": 8, "bibs": 0}', { 'cones, tall': 8 }],
  ['4 cones, 0 bibs', { cones: 4 }],
])('reads the kit %s', (cell, equipment) => {
  expect(parseKit(cell)).toEqual({ equipment, equipmentCounting: {} });
});

it.each([
  ['25/12/2027', '2027-12-25T00:00'],
  ['12/25/2027 9:30 PM', '2027-12-25T21:30'],
  ['Sat 6th March 2027 at 12am', '2027-03-06T00:00'],
  ['2027-03-06 6:15pm', '2027-03-06T18:15'],
])('reads the date %s', (cell, time) => expect(parseDate(cell)).toEqual(new Date(`${time}Z`)));

it('gives any cell a reading in order, or a reason why it has none', () => {
  const unit = fc.constantFrom(
    ...'U 1 8 20 0 - + x v , / ( ) . : min yd to and gk year'.split(' '),
    ' ',
  );
  const property = fc.property(fc.string({ unit, maxLength: 8 }), (cell) => {
    for (const parse of [parseAges, parsePlayers, parseMinutes, parseDate, () => parseArea(cell)]) {
      try {
        const { min, max, ...other } = Object(parse(cell.trim(), () => undefined));
        expect((min ?? 0) <= (max ?? Infinity)).toBe(true);
        expect(Object.values(other.area ?? {})).not.toContain(NaN);
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
      }
    }
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

it.each([
  ['Up to age 9: 15x12 m', { ageMax: 9 }],
  ['U6-U8 = 15 x 12', { ageMin: 6, ageMax: 8 }],
  ['U10+ - 15x12m', { ageMin: 10 }],
  ['Ages 13+, 9+ players: 15 by 12 metres', { ageMin: 13, playersMin: 9 }],
  ['15 m by 12 m for 4 to 6 players', { playersMin: 4, playersMax: 6 }],
  ['15x12 (U8 with 3v3)', { ageMin: 8, ageMax: 8, playersMin: 6, playersMax: 6 }],
])('reads the size "%s"', (cell, limits) => {
  const size = { length: 15, width: 12, ...limits };
  expect(parseSizes(`${cell}; ${cell}`, '', () => undefined)).toEqual([size, size]);
});

it.each(['smaller for little ones', 'rain: 15x12'])('"%s" is no size', (cell) => {
  expect(() => parseSizes(cell, '', () => undefined)).toThrow(CellError);
});

it.each([
  'Where is the space? Out wide.\nWhy?',
  '1. Where is the space? (Out wide.) 2. Why?',
  '• Where is the space? - Out wide.\n• Why?',
  'Q: Where is the space?\nA: Out wide.\nQ: Why?',
  'Q1: Where is the space? A: Out wide. | Why?',
])('reads the questions in %j', (cell) => {
  expect(parseQuestions(cell)).toEqual([
    { question: 'Where is the space?', answer: 'Out wide.' },
    { question: 'Why?', answer: '' },
  ]);
});

it('splits key words at commas only if they are on one line', () => {
  expect(parseKeyWords('Head up, Go')).toEqual(['Head up', 'Go']);
  expect(parseKeyWords('- Look, then pass\n- Go')).toEqual(['Look, then pass', 'Go']);
});

it('reads how many play at once', () => {
  expect(['4', '2v2', '3-4', 'everyone', ''].map(parseAtOnce)).toEqual([4, 4, 4, 99, null]);
});
