import fc from 'fast-check';
import { checkForDuplicates, titleSimilarity } from './duplicate-titles';

const TITLE = 'a'.repeat(100);
const alike = (percent: number) => ({
  id: `d${percent}`,
  title: 'a'.repeat(percent).padEnd(100, 'b'),
});

it.each([
  [100, 'error', true],
  [85, 'error', true],
  [84, 'warning', false],
  [70, 'warning', false],
])('judges a title that is %d%% alike as %s', (similarity, level, isDuplicate) => {
  expect(checkForDuplicates(TITLE, [alike(similarity)])).toEqual({
    level,
    isDuplicate,
    similar: [{ ...alike(similarity), similarity }],
  });
});

it('says nothing below 70%', () => {
  expect(checkForDuplicates(TITLE, [alike(69)])).toEqual({
    level: 'none',
    isDuplicate: false,
    similar: [],
  });
});

it('lists the three closest, closest first', () => {
  const { similar } = checkForDuplicates(TITLE, [71, 90, 10, 100, 80].map(alike));
  expect(similar.map(({ id }) => id)).toEqual(['d100', 'd90', 'd80']);
});

it('keeps 100% for titles that differ only in case and surrounding spaces', () => {
  expect(titleSimilarity(' PASSING Triangle', 'passing triangle ')).toBe(100);
  expect(titleSimilarity('a'.repeat(200), `${'a'.repeat(199)}b`)).toBe(99);
});

it('gives the same whole percentage both ways round', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.string(), (a, b) => {
      const similarity = titleSimilarity(a, b);
      expect(titleSimilarity(b, a)).toBe(similarity);
      expect(Number.isInteger(similarity) && similarity >= 0 && similarity <= 100).toBe(true);
    }),
    { seed: 1 },
  );
});
