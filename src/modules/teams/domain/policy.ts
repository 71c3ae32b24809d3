import { type Entitlement, hasProAccess } from '../../../kernel/viewer';
import { type StaffRole, TEAM_LIMITS } from '../../../shared/season/team';
import type { Team } from './team';

type Staffed = Pick<Team, 'headCoachId' | 'staff'>;

/**
 * - `staff`: reading the team, its season and its plans, taking attendance, and rating drills.
 * - `head-coach`: changing the team, its season, its plans or its staff.
 */
export type TeamRight = 'staff' | 'head-coach';

/** Null for everybody else. Neither role nor tier counts, so admins can't see members' teams. */
export function roleIn(team: Staffed, userId: string): StaffRole | null {
  if (team.headCoachId === userId) return 'head-coach';
  return team.staff.some((member) => member.userId === userId) ? 'assistant' : null;
}

/** Why the member lacks this right, or null. To a stranger, the team does not exist. */
export function teamRefusal(
  team: Staffed,
  userId: string,
  right: TeamRight,
): 'not_found' | 'forbidden' | null {
  const role = roleIn(team, userId);
  if (!role) return 'not_found';
  return right === 'head-coach' && role !== 'head-coach' ? 'forbidden' : null;
}

/** Of how many teams somebody may become head coach. Those that they have stay when Pro ends. */
export function teamLimit(coach: Entitlement | null): number {
  return hasProAccess(coach) ? TEAM_LIMITS.proTeams : TEAM_LIMITS.freeTeams;
}
