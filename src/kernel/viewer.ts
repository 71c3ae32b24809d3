import type { Units } from '../shared/format/units';

export const ROLES = ['member', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const TIERS = ['free', 'pro'] as const;
export type Tier = (typeof TIERS)[number];

/** What an account is entitled to, at one moment. */
export interface Entitlement {
  readonly role: Role;
  readonly tier: Tier;
}

/** The member or admin who is making this request. */
export interface MemberViewer extends Entitlement {
  readonly id: string;
  readonly sessionId: string;
  /** What they chose to see distances in, if they have. */
  readonly units: Units | null;
  readonly hasSecondFactor: boolean;
  /** An admin lacks the one that the site requires. Their role is `member` until they have it. */
  readonly owesSecondFactor?: boolean;
}

/** Whoever is making this request: null is a guest. The access guard builds it, once. */
export type Viewer = MemberViewer | null;

export function isAdmin(who: Entitlement | null): boolean {
  return who?.role === 'admin';
}

/** Admins may do all that Pro members may, whatever their own tier. */
export function hasProAccess(who: Entitlement | null): boolean {
  return isAdmin(who) || who?.tier === 'pro';
}
