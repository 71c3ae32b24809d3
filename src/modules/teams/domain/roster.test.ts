import fc from 'fast-check';
import { SEEDED } from '../../../../test/support/viewers';
import { reviseRoster } from './roster';

const player = (id: string, name = '', shirtNumber: number | null = null) => ({
  id,
  name,
  shirtNumber,
});
const ROSTER = [player('a', 'Mia', 7), player('b'), player('c', 'Leo'), player('d'), player('e')];

/** A new child shows as +. */
const idsAfter = (input) =>
  reviseRoster(ROSTER, input)
    .map(({ id }) => (id.length > 1 ? '+' : id))
    .join('');

it.each([
  ['nothing', {}, 'abcde'],
  ['a higher headcount', { headcount: 7 }, 'abcde++'],
  ['a lower headcount', { headcount: 3 }, 'abc'],
  ['a headcount of only the named', { headcount: 2 }, 'ac'],
  ['a list in another order', { players: [{ id: 'c' }, { id: 'a' }] }, 'ca'],
  ['a known name without its id', { players: [{ name: 'Mia' }, { id: 'c' }] }, '+c'],
  ['only names', { players: [{ name: 'Leo' }, { name: 'Mia' }, { name: 'Mia' }] }, 'ca+'],
  ['a list and a headcount', { players: [{ id: 'd' }, { name: 'Zoe' }], headcount: 5 }, 'd+be+'],
  ['a list longer than the headcount', { players: [{}, {}, {}], headcount: 2 }, '+++'],
])('a roster that is sent %s', (_, input, ids) => {
  expect(idsAfter(input)).toBe(ids);
});

it("leaves a child's absent fields alone, and clears those that are empty", () => {
  const others = { id: 'b', name: 'Ada' };
  expect(reviseRoster(ROSTER, { players: [{ id: 'a' }, others] })).toEqual([
    ROSTER[0],
    player('b', 'Ada'),
  ]);
  const cleared = { id: 'a', name: '', shirtNumber: null };
  expect(reviseRoster(ROSTER, { players: [cleared, others] })[0]).toEqual(player('a'));
});

it.each([
  [ROSTER, { players: [{ id: 'a' }] }, 'A team needs 2 to 40 players'],
  [[], {}, 'A team needs 2 to 40 players'],
  [ROSTER, { headcount: 41 }, 'A team needs 2 to 40 players'],
  [ROSTER, { players: [{ id: 'a' }, { id: 'a' }] }, 'Player 2 is listed twice'],
  [
    ROSTER,
    { players: [{ id: 'z' }, { id: 'a' }] },
    'Player 1 is listed twice, or is not on this team',
  ],
  [[...ROSTER, player('f', '', 9)], { headcount: 2 }, '3 players have a name or a shirt number'],
])('refuses what it can not do (%#)', (before, input, message) => {
  expect(() => reviseRoster(before, input)).toThrow(message);
});

it('never loses a named child to a headcount, or gives two children one id', () => {
  const anyNames = fc.array(fc.constantFrom('', 'Mia', 'Leo'), { minLength: 2, maxLength: 40 });
  fc.assert(
    fc.property(anyNames, fc.nat(40), (names, wanted) => {
      const before = names.map((name, at) => player(String(at), name));
      const named = before.filter(({ name }) => name);
      const headcount = Math.max(2, named.length, wanted);
      const after = reviseRoster(before, { headcount });
      expect(after.filter(({ name }) => name)).toEqual(named);
      expect(new Set(after.map(({ id }) => id)).size).toBe(headcount);
    }),
    SEEDED,
  );
});
