// The format in which a device stores a coach's matches. Like a kept plan, it has its own fields,
// because later releases must open it.
import * as v from 'valibot';
import type { MatchEvent } from '../match/events';
import { MATCH_STATUSES } from '../match/match';
import { stamp } from './kept';

const formatSchema = v.object({
  onField: v.number(),
  hasKeeper: v.boolean(),
  periods: v.number(),
  periodMinutes: v.number(),
  shiftsPerPeriod: v.number(),
});

const matchEntries = {
  id: v.string(),
  /** On the wall clock in the team's time zone. */
  date: v.string(),
  time: v.string(),
  opponent: v.string(),
  format: formatSchema,
  isCancelled: v.boolean(),
  result: v.object({
    status: v.picklist(MATCH_STATUSES),
    score: v.nullable(v.object({ us: v.number(), them: v.number() })),
    players: v.array(
      v.object({
        playerId: v.string(),
        seconds: v.number(),
        secondsInGoal: v.number(),
        started: v.boolean(),
        turnsInGoal: v.number(),
      }),
    ),
  }),
};

/** Events are kept as they are, since their fields never change. */
const eventSchema = v.custom<MatchEvent>((event) =>
  v.is(v.object({ id: v.string(), type: v.string() }), event),
);

const fixturesSchema = v.object({
  team: v.object({
    id: v.string(),
    name: v.string(),
    age: v.number(),
    role: v.string(),
    timeZone: v.string(),
    players: v.array(
      v.object({ id: v.string(), name: v.string(), shirtNumber: v.nullable(v.number()) }),
    ),
  }),
  /** For a new match. */
  format: formatSchema,
  seasons: v.array(v.object({ id: v.string(), startsOn: v.string(), endsOn: v.string() })),
  matches: v.array(v.object(matchEntries)),
  /** The matches whose logs are kept. */
  near: v.array(v.object({ ...matchEntries, events: v.array(eventSchema) })),
});

/** `keptAt` is when the server was asked, so a write that was sent after it may be missing. */
const keptMatchesSchema = v.object({
  format: v.literal('drillbook-kept-matches'),
  ...stamp,
  /** How far the device's clock was behind the server's, in milliseconds. */
  clockLag: v.number(),
  teams: v.array(fixturesSchema),
});

export type KeptFixtures = v.InferOutput<typeof fixturesSchema>;
export type KeptMatches = v.InferOutput<typeof keptMatchesSchema>;

/** Fields that the format doesn't name are left out. */
export function toKeptMatches(
  teams: unknown[],
  by: Pick<KeptMatches, 'memberId' | 'keptAt' | 'clockLag'>,
): KeptMatches {
  return v.parse(keptMatchesSchema, { ...by, format: 'drillbook-kept-matches', version: 1, teams });
}

/** Null for a record that is damaged, or of a later version. */
export function readKeptMatches(stored: unknown): KeptMatches | null {
  const { success, output } = v.safeParse(keptMatchesSchema, stored);
  return success ? output : null;
}
