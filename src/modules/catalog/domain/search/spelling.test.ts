import { mendTypos, vocabularyOf } from './spelling';

const vocabulary = vocabularyOf(
  ['passing rondos 4v2', 'dribbling, passing', 'possession ball', 'ball wall wall wall'],
  ['goalie', 'parting'],
);
const mend = (text) => mendTypos(text, text.split(' '), vocabulary);

it.each([
  ['a missing letter', 'pasing', 'passing'],
  ['two slips in a long word', 'posesion', 'possession'],
  ['swapped letters', 'dirbbling', 'dribbling'],
  ['a slip in the singular', 'rnodo', 'rondos'],
  ['one word of two', 'passing driblling', 'passing dribbling'],
  ['towards the word that more drills use', 'pasting', 'passing'],
  ['towards a word that only search knows', 'golie', 'goalie'],
])('mends %s', (_, typed, meant) => {
  expect(mend(typed)).toBe(meant);
});

it.each([
  ['a known word', 'wall'],
  ['a short word with another first letter', 'tall'],
  ['a short word', 'bax'],
  ['numbers of players', '4v1'],
  ['two slips in a short word', 'rxndx'],
  ['a word like no other', 'goalkeeper'],
])('leaves %s alone', (_, typed) => {
  expect(mend(typed)).toBeNull();
});
