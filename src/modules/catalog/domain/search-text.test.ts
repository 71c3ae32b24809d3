import fc from 'fast-check';
import { fold, searchTerms } from './search-text';

it.each([
  ['RONDO', 'rondo'],
  ['Posesión', 'posesion'],
  ['Posesio\u0301n', 'posesion'],
  ['Fußball', 'fussball'],
  ['Ødegaard Łódź', 'odegaard lodz'],
  ['İLERİ', 'ileri'],
  ['Keeper’s', "keeper's"],
  ['ＰＡＳＳ', 'pass'],
  ['УДАР', 'удар'],
  ['패스 ⚽', '패스 ⚽'],
])('folds %s to %s', (text, folded) => {
  expect(fold(text)).toBe(folded);
});

it('folds composed and decomposed text alike, and only once', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(fold(text.normalize('NFD'))).toBe(fold(text));
      expect(fold(fold(text))).toBe(fold(text));
    }),
    { seed: 1 },
  );
});

it.each([
  ['', []],
  ['  First   TOUCH first ', ['first', 'touch']],
  ['“third man”, 4v2', ['third', 'man', '4v2']],
])('searches %j for %j', (query, terms) => {
  expect(searchTerms(query)).toEqual(terms);
});
