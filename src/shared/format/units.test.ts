import fc from 'fast-check';
import { readDiagram } from '../diagram/validate';
import { areaInWords } from '../drills/area';
import { drillInUnits } from './drill-in-units';
import { describeArea, describeLength, firstAreaIn, inUnits, unitsForLocale } from './units';

it.each([
  ['en-US', 'yards'],
  ['en-GB', 'yards'],
  ['es-US', 'yards'],
  ['cy', 'yards'],
  ['en', 'yards'],
  ['en-AU', 'metres'],
  ['en-CA', 'metres'],
  ['de', 'metres'],
  ['en_US@posix', 'metres'],
])('%s measures in %s', (locale, units) => {
  expect(unitsForLocale(locale)).toBe(units);
});

it.each([
  [0.3, '0.3 m', '0.5 yd'],
  [1, '1 m', '1 yd'],
  [1.5, '1.5 m', '1.5 yd'],
  [2, '2 m', '2 yd'],
  [12.5, '12.5 m', '14 yd'],
  [16.5, '16.5 m', '18 yd'],
  [18.3, '18 m', '20 yd'],
  [20, '20 m', '22 yd'],
  [40.2, '40 m', '44 yd'],
  [45, '45 m', '50 yd'],
])('%d metres are said as %s or %s', (metres, inMetres, inYards) => {
  expect(describeLength(metres, 'metres')).toBe(inMetres);
  expect(describeLength(metres, 'yards')).toBe(inYards);
});

describe('a text', () => {
  it.each([
    ['Stand 10 m apart.', 'Stand 11 yd apart.'],
    ['8 to 12 m, or 8-12m', '9 to 13 yd, or 9-13 yd'],
    ['20 m by 15 m', '22 yd by 16 yd'],
    ['20 by 15 m', '22 by 16 yd'],
    ['(20x15m)', '(22x16 yd)'],
    ['20mx15M', '22 ydx16 yd'],
    ['10 metres, 1 meter, a 20-metre run', '11 yards, 1 yard, a 22-yard run'],
    ['between 10 and 20 m', 'between 11 and 22 yd'],
    ['at 10, 15 and 20 m', 'at 11, 16 and 22 yd'],
    ['Play to 10 and 20 m is the limit', 'Play to 10 and 22 yd is the limit'],
    ['U10 - 20 m', 'U10 - 22 yd'],
    ['7,5 m', '8 yd'],
    ['10 x 20 m sprints', '10 x 22 yd sprints'],
  ])('"%s" reads "%s" in yards', (text, expected) => {
    expect(inUnits(text, 'yards')).toBe(expected);
    expect(inUnits(text, 'metres')).toBe(text);
  });

  it.each([
    ['20 yards', '18 metres'],
    ['30 x 20 yds', '27 x 18 m'],
    ['a 10-yard square', 'a 9-metre square'],
    ['10 yd from the 18-yard box', '9 m from the 18-yard box'],
  ])('"%s" reads "%s" in metres', (text, expected) => {
    expect(inUnits(text, 'metres')).toBe(expected);
    expect(inUnits(text, 'yards')).toBe(text);
  });

  it.each(['5 min', '3 mini-goals', '6 m/s', '40 m²', '12 mètres', '1,500 m', 'After 10 M runs'])(
    '"%s" holds no distance to convert',
    (text) => expect(inUnits(text, 'yards')).toBe(text),
  );

  it('gives the same numbers as the facts, whichever units it was written in', () => {
    const side = fc.integer({ min: 1, max: 200 });
    const numbers = (text) => text.match(/[\d.]+/g);
    fc.assert(
      fc.property(side, side, fc.constantFrom('metres', 'yards'), (length, width, units) => {
        const area = { length, width };
        expect(numbers(inUnits(areaInWords(area), units))).toEqual(
          numbers(describeArea(area, units)),
        );
        const imported = { length: Math.round(length * 9.144) / 10, width: 18.3 };
        expect(numbers(inUnits(`${length} x 20 yds`, 'metres'))).toEqual(
          numbers(describeArea(imported, 'metres')),
        );
      }),
      { seed: 1 },
    );
  });
});

it.each([
  ['Goals 2 m wide on a field 20 m by 15 m, or 30 m by 20 m.', { length: 20, width: 15 }],
  ['A 12,5x10m grid', { length: 12.5, width: 10 }],
  ['20 x 10 yds', { length: 18, width: 9 }],
  ['Play 3 x 4 minutes, 10 m apart.', null],
])('the first size in "%s" is %j', (text, area) => {
  expect(firstAreaIn(text)).toEqual(area);
});

describe('a drill', () => {
  const drawn = (text) => ({
    format: 'drillbook-diagram',
    version: 1,
    pitch: { kind: 'custom', length: 20, width: 20 },
    elements: [{ id: 'n', kind: 'text', x: 1, y: 1, text }],
    steps: [{ caption: text, moves: [] }],
  });
  const saying = (text) => ({
    title: 'The 20 m Dash',
    area: { length: 20, width: 20 },
    description: text,
    setup: text,
    objectives: [text],
    steps: [text],
    coachingPoints: [text],
    keyWords: [text],
    questions: [{ question: text, answer: text }],
    progressions: [text],
    regressions: [text],
    diagram: drawn(text),
  });

  it('has all its texts converted in a copy', () => {
    const drill = saying('20 m');
    expect(drillInUnits(drill, 'yards')).toEqual(saying('22 yd'));
    expect(drill).toEqual(saying('20 m'));
  });

  it('gains no field when it is locked, and keeps a diagram that is not ours', () => {
    const drill = { description: '', diagram: { steps: [{ caption: '20 m' }] } };
    expect(drillInUnits(drill, 'yards')).toStrictEqual(drill);
  });

  it('keeps a valid diagram when a note is as long as it may be', () => {
    const { diagram } = drillInUnits({ diagram: drawn('20 m'.padEnd(40, '!')) }, 'yards');
    expect(readDiagram(diagram)).not.toBeNull();
  });
});
