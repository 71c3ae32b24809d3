import { ADMIN, FREE, PRO } from '../../../../test/support/viewers';
import { roleIn, teamLimit, teamRefusal } from './policy';

const team = {
  headCoachId: 'head',
  staff: ['helper', 'head'].map((userId) => ({ userId, joinedAt: new Date(0) })),
};

it.each([
  ['head', 'head-coach', null, null],
  ['helper', 'assistant', null, 'forbidden'],
  ['stranger', null, 'not_found', 'not_found'],
])('a team and its %s', (userId, role, reading, changing) => {
  expect(roleIn(team, userId)).toBe(role);
  expect(teamRefusal(team, userId, 'staff')).toBe(reading);
  expect(teamRefusal(team, userId, 'head-coach')).toBe(changing);
});

it('lets a Free member head one team, and Pro members and admins ten', () => {
  expect([FREE, PRO, ADMIN].map(teamLimit)).toEqual([1, 10, 10]);
});
