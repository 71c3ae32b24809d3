// Viewers for the tests of the policies.
import fc from 'fast-check';
import { type MemberViewer, ROLES, TIERS } from '../../src/kernel/viewer';

export const FREE: MemberViewer = {
  id: 'free',
  sessionId: 'a',
  units: null,
  hasSecondFactor: false,
  role: 'member',
  tier: 'free',
};
export const PRO: MemberViewer = {
  id: 'pro',
  sessionId: 'b',
  units: null,
  hasSecondFactor: false,
  role: 'member',
  tier: 'pro',
};
export const ADMIN: MemberViewer = {
  id: 'admin',
  sessionId: 'c',
  units: null,
  hasSecondFactor: false,
  role: 'admin',
  tier: 'free',
};

export const anyMember = fc.record({
  id: fc.uuid(),
  sessionId: fc.uuid(),
  units: fc.constant(null),
  hasSecondFactor: fc.boolean(),
  role: fc.constantFrom(...ROLES),
  tier: fc.constantFrom(...TIERS),
});
export const anyViewer = fc.option(anyMember);

export const SEEDED = { seed: 1 };
