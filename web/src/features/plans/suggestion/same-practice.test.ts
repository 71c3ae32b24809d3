import { isJustSavedAs } from './same-practice';

const practice = { age: 9, players: 11, minutes: 45, drillIds: ['tag', 'match'] };
const now = Date.parse('2030-01-31T18:00:00Z');

it.each([
  [{}, true],
  [{ updatedAt: '2030-01-31T18:02:00Z' }, true],
  [{ updatedAt: '2030-01-24T17:55:00Z' }, false],
  [{ minutes: 60 }, false],
  [{ age: 10 }, false],
  [{ players: 12 }, false],
  [{ drillIds: ['match', 'tag'] }, false],
])('a plan that differs by %j is the practice being saved: %s', (changes, isSame) => {
  const plan = { ...practice, updatedAt: '2030-01-31T17:55:00Z', ...changes };
  expect(isJustSavedAs(plan, practice, now)).toBe(isSame);
});
