import fc from 'fast-check';
import { ADMIN, anyViewer, FREE, PRO, SEEDED } from '../../../../test/support/viewers';
import { planAccess, planLimit } from './policy';

it.each([
  ['its owner', FREE, null, undefined, 'owner'],
  ['its owner, by its link', FREE, 'token', 'token', 'owner'],
  ['another member', PRO, null, undefined, 'none'],
  ['an admin', ADMIN, 'token', undefined, 'none'],
  ['a guest', null, 'token', undefined, 'none'],
  ['a guest with its link', null, 'token', 'token', 'shared'],
  ['an admin with its link', ADMIN, 'token', 'token', 'shared'],
  ['a guest with an earlier link', null, 'token', 'earlier', 'none'],
  ['a guest with a revoked link', null, null, 'token', 'none'],
])('a plan and %s', (_, viewer, shareToken, token, access) => {
  expect(planAccess(viewer, { userId: FREE.id, teamId: null, shareToken }, { token })).toBe(access);
});

it.each([
  ['its head coach', FREE, 'ours', { id: 'ours' }, 'owner'],
  ['an assistant', PRO, 'ours', { id: 'ours' }, 'staff'],
  ["another team's assistant", PRO, 'ours', { id: 'theirs' }, 'none'],
  ['an admin', ADMIN, 'ours', null, 'none'],
  ["an assistant, if it is the head coach's own plan", PRO, null, { id: 'ours' }, 'none'],
  ["a stranger, if it is the head coach's own plan", PRO, null, null, 'none'],
])("a team's practice and %s", (_, viewer, teamId, team, access) => {
  expect(planAccess(viewer, { userId: FREE.id, teamId, shareToken: null }, { team })).toBe(access);
});

it('gives nobody but its owner more than the link gives a guest', () => {
  const tokens = ['', 'one', 'another'];
  const anyShareToken = fc.constantFrom(null, ...tokens);
  const anyToken = fc.constantFrom(undefined, ...tokens);
  fc.assert(
    fc.property(anyViewer, anyShareToken, anyToken, (viewer, shareToken, token) => {
      const plan = { userId: 'somebody else', teamId: null, shareToken };
      expect(planAccess(viewer, plan, { token })).toBe(planAccess(null, plan, { token }));
      expect(planAccess(viewer, plan, { token })).not.toBe('owner');
      if (viewer)
        expect(planAccess(viewer, { ...plan, userId: viewer.id }, { token })).toBe('owner');
    }),
    SEEDED,
  );
});

it('lets a Free member keep three plans, and Pro members and admins any number', () => {
  expect([FREE, PRO, ADMIN].map(planLimit)).toEqual([3, null, null]);
});
