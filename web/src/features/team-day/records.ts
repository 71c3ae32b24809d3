// Attendance and ratings as the device knows them: the server's last answer, and the taps made since.
import type { KeptPractice, KeptTeam, KeptTeams } from '@shared/field/kept-teams';
import { mergeMarks } from '@shared/season/attendance';
import type { Rating } from '@shared/season/ratings';
import { queueWrite } from '@/features/offline/queued-writes';
import { missingFrom, type QueuedWrite } from '@/features/offline/write-queue';
import { dateOf } from './practice-words';
import { TEAM_DAY } from './upcoming';

export interface TeamPractice {
  team: KeptTeam;
  practice: KeptPractice;
}

type Records = Pick<KeptPractice, 'marks' | 'ratings'>;

export function pathOf({ team, practice }: TeamPractice): string {
  return `/api/teams/${team.id}/practices/${practice.id}`;
}

/** Every practice of every team, the earliest first. */
export function practicesIn({ teams, keptAt }: KeptTeams, writes: QueuedWrite[]): TeamPractice[] {
  const missing = missingFrom(keptAt, writes);
  return teams
    .flatMap((team) => team.practices.map((practice) => withWrites({ team, practice }, missing)))
    .sort((a, b) => a.practice.startsAt.localeCompare(b.practice.startsAt));
}

function withWrites(found: TeamPractice, writes: QueuedWrite[]): TeamPractice {
  const { team, practice } = found;
  const own = writes.filter(({ path }) => path.startsWith(`${pathOf(found)}/`));
  const all = [practice, ...own.map(({ body }) => body as Partial<Records>)];
  const marks = mergeMarks(all.flatMap((it) => it.marks ?? [])).filter(({ playerId }) =>
    team.players.some(({ id }) => id === playerId),
  );
  const rated = all.flatMap((it) => it.ratings ?? []).sort((a, b) => a.at.localeCompare(b.at));
  const ratings = [...new Map(rated.map((it) => [it.drillId, it])).values()];
  return { team, practice: { ...practice, marks, ratings } };
}

/** A tap overrules what the coach sees, even if that came from a phone whose clock is ahead. */
function timeAfter(earlier: { at: string } | undefined): string {
  return new Date(Math.max(Date.now(), earlier ? Date.parse(earlier.at) + 1 : 0)).toISOString();
}

function send(found: TeamPractice, kind: 'Attendance' | 'Ratings', body: Partial<Records>): void {
  // It fails only once the member is signed out, and then the page says so.
  queueWrite({
    method: 'POST',
    path: `${pathOf(found)}/${kind.toLowerCase()}`,
    body,
    label: `${kind} for ${dateOf(found.practice)}`,
    changes: TEAM_DAY,
  }).catch(() => undefined);
}

export function markPlayers(found: TeamPractice, playerIds: string[], isPresent: boolean): void {
  const marks = playerIds.map((playerId) => {
    const at = timeAfter(found.practice.marks.find((mark) => mark.playerId === playerId));
    return { playerId, isPresent, at };
  });
  send(found, 'Attendance', { marks });
}

/** Null takes the rating back. */
export function rateDrill(found: TeamPractice, drillId: string, rating: Rating | null): void {
  const at = timeAfter(found.practice.ratings.find((it) => it.drillId === drillId));
  send(found, 'Ratings', { ratings: [{ drillId, rating, at }] });
}
