// A team's matches as the device knows them: the server's last answer, and the writes made since.
import type { KeptFixtures, KeptMatches } from '@shared/field/kept-matches';
import type { MatchEvent } from '@shared/match/events';
import { resultOf, type MatchDetails, type MatchSummary } from '@shared/match/match';
import { matchState, type Moment } from '@shared/match/state';
import { byStart } from '@shared/season/dates';
import { missingFrom, type QueuedWrite } from '@/features/offline/write-queue';

export type MatchTeam = KeptFixtures['team'];

/** It has `events` only if the device has its log. */
export type KnownMatch = MatchSummary & { events?: MatchEvent[] };

export interface TeamFixtures extends Pick<KeptFixtures, 'team' | 'format' | 'seasons'> {
  /** The earliest first. */
  matches: KnownMatch[];
}

const NOT_PLAYED: MatchSummary['result'] = { status: 'coming', score: null, players: [] };

export function apiPathOf(teamId: string, matchId: string): string {
  return `/api/teams/${teamId}/matches/${matchId}`;
}

export function fixturesIn(
  { teams, keptAt }: KeptMatches,
  writes: QueuedWrite[],
  moment: Moment,
): TeamFixtures[] {
  const missing = missingFrom(keptAt, writes);
  return teams.map((kept) => {
    const fixtures = withWrites(kept, missing);
    const matches = fixtures.matches.map(({ events, ...match }) => {
      if (!events) return match;
      const state = matchState({ format: match.format, events }, moment);
      return { ...match, events, result: resultOf(state) };
    });
    return { ...fixtures, matches: matches.sort(byStart) };
  });
}

function withWrites(kept: KeptFixtures, writes: QueuedWrite[]): TeamFixtures {
  const { team, seasons } = kept;
  let { format } = kept;
  const all = new Map<string, KnownMatch>([...kept.matches, ...kept.near].map((it) => [it.id, it]));
  const prefix = apiPathOf(team.id, '');
  for (const { path, method, body } of writes.filter((it) => it.path.startsWith(prefix))) {
    const [id = ''] = path.slice(prefix.length).split('/');
    const match = all.get(id);
    if (method === 'PUT') {
      const details = body as Partial<MatchDetails>;
      format = details.format ?? format;
      if (match) all.set(id, { ...match, ...details });
      else if (isWhole(details)) all.set(id, { ...details, id, result: NOT_PLAYED, events: [] });
    } else if (match?.events) {
      const known = new Set(match.events.map((event) => event.id));
      const added = (body as { events: MatchEvent[] }).events.filter((it) => !known.has(it.id));
      all.set(id, { ...match, events: [...match.events, ...added] });
    }
  }
  return { team, format, seasons, matches: [...all.values()] };
}

export function makes(
  { method, path, body }: QueuedWrite,
  teamId: string,
  matchId: string,
): boolean {
  return (
    method === 'PUT' &&
    path === apiPathOf(teamId, matchId) &&
    isWhole(body as Partial<MatchDetails>)
  );
}

/** A new match is sent whole, and a change has only the date and what changed. */
function isWhole(details: Partial<MatchDetails>): details is MatchDetails {
  return ['time', 'opponent', 'format', 'isCancelled'].every((field) => field in details);
}
