import {
  type Entitlement,
  hasProAccess,
  type MemberViewer,
  type Viewer,
} from '../../../kernel/viewer';
import { PLAN_LIMITS } from '../../../shared/planning/terms';
import type { Plan } from './plan';
import type { PlanTeam } from './plan-team';

/**
 * - `none`: the viewer may not know that the plan exists.
 * - `shared`: they may read it, and learn nothing of its owner.
 * - `staff`: it is a practice of a team that they assist. They may read, print and copy it.
 * - `owner`: they may also change and share it.
 */
type PlanAccess = 'none' | 'shared' | 'staff' | 'owner';

interface Credentials {
  /** That of the share link which the viewer came by. */
  token?: string;
  /** A team that has the viewer on its staff. */
  team?: Pick<PlanTeam, 'id'> | null;
}

/**
 * Neither role nor tier counts: admins can't open members' plans, and nothing is lost when Pro ends.
 * Catalog's policy decides how much of each drill in it the viewer sees.
 */
export function planAccess(
  viewer: Viewer,
  plan: Pick<Plan, 'userId' | 'teamId' | 'shareToken'>,
  { token, team }: Credentials = {},
): PlanAccess {
  if (viewer?.id === plan.userId) return 'owner';
  if (viewer && team?.id === plan.teamId) return 'staff';
  return token === plan.shareToken ? 'shared' : 'none';
}

/** While a head coach has Pro, their assistants see the drills of the team's practices as Pro members do. */
export function entitlementIn(
  team: Pick<PlanTeam, 'isPro'> | null,
  viewer: Entitlement,
): Entitlement {
  return team?.isPro ? { role: viewer.role, tier: 'pro' } : viewer;
}

/** How many plans a free member may have, or null for a Pro member. */
export function planLimit(viewer: MemberViewer): number | null {
  return hasProAccess(viewer) ? null : PLAN_LIMITS.freePlans;
}
