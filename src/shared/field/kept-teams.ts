// The format in which a device stores a coach's teams and their coming practices. Like a kept plan, it
// has its own fields, because later releases must open it.
import * as v from 'valibot';
import { RATINGS } from '../season/ratings';
import { type KeptPlan, stamp } from './kept';

const practiceSchema = v.object({
  id: v.string(),
  /** On the wall clock in the team's time zone. */
  date: v.string(),
  time: v.string(),
  startsAt: v.string(),
  minutes: v.number(),
  seasonId: v.optional(v.string()),
  week: v.number(),
  category: v.string(),
  problem: v.nullable(v.string()),
  aim: v.string(),
  planId: v.nullable(v.string()),
  planVersion: v.nullable(v.number()),
  planUpdatedAt: v.nullish(v.string()),
  isCancelled: v.boolean(),
  isLocked: v.boolean(),
  unmet: v.nullable(v.string()),
  drills: v.array(v.string()),
  marks: v.array(v.object({ playerId: v.string(), isPresent: v.boolean(), at: v.string() })),
  ratings: v.array(
    v.object({
      drillId: v.string(),
      rating: v.fallback(v.nullable(v.picklist(RATINGS)), null),
      at: v.string(),
    }),
  ),
  spareTurns: v.record(v.string(), v.number()),
});

const teamSchema = v.object({
  id: v.string(),
  name: v.string(),
  role: v.string(),
  timeZone: v.string(),
  players: v.array(
    v.object({ id: v.string(), name: v.string(), shirtNumber: v.nullable(v.number()) }),
  ),
  practices: v.array(practiceSchema),
});

/** `keptAt` is when the server was asked, so a write that was sent after it may be missing. */
const keptTeamsSchema = v.object({
  format: v.literal('drillbook-kept-teams'),
  ...stamp,
  teams: v.array(teamSchema),
});

export type KeptPractice = v.InferOutput<typeof practiceSchema>;
export type KeptTeam = v.InferOutput<typeof teamSchema>;
export type KeptTeams = v.InferOutput<typeof keptTeamsSchema>;

/** Whether a copy has the practice's plan as it is now. */
export function isCopyOf(
  { planVersion, planUpdatedAt }: Pick<KeptPractice, 'planVersion' | 'planUpdatedAt'>,
  copy: KeptPlan,
): boolean {
  return copy.planVersion === planVersion && copy.updatedAt >= (planUpdatedAt ?? '');
}

/** Fields that the format doesn't name are left out. */
export function toKeptTeams(
  teams: KeptTeam[],
  by: Pick<KeptTeams, 'memberId' | 'keptAt'>,
): KeptTeams {
  return v.parse(keptTeamsSchema, { ...by, format: 'drillbook-kept-teams', version: 1, teams });
}

/** Null for a record that is damaged, or of a later version. */
export function readKeptTeams(stored: unknown): KeptTeams | null {
  const { success, output } = v.safeParse(keptTeamsSchema, stored);
  return success ? output : null;
}
