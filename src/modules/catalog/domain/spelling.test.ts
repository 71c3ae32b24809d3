import { correctTerms, vocabularyOf } from './spelling';

const vocabulary = vocabularyOf([
  'passing rondos 4v2',
  'dribbling, passing',
  'possession ball',
  'ball wall wall wall',
]);

it.each([
  ['a missing letter', 'pasing', 'passing'],
  ['two slips in a long word', 'posesion', 'possession'],
  ['swapped letters', 'dirbbling', 'dribbling'],
  ['a slip in the singular', 'rnodo', 'rondos'],
  ['one word of two', 'passing driblling', 'passing dribbling'],
  ['towards the word that more drills use', 'xall', 'ball'],
])('mends %s', (_, typed, meant) => {
  expect(correctTerms(typed.split(' '), vocabulary)).toEqual(meant.split(' '));
});

it.each([
  ['a known word', 'wall'],
  ['part of a known word', 'dribb'],
  ['a short word', 'bax'],
  ['numbers of players', '4v1'],
  ['two slips in a short word', 'rxndx'],
  ['a word like no other', 'goalkeeper'],
])('leaves %s alone', (_, typed) => {
  expect(correctTerms([typed], vocabulary)).toBeNull();
});
