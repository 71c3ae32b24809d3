import { type Mark, mergeMarks } from '../../../shared/season/attendance';
import type { Player } from '../../../shared/season/team';

export type SentMark = Omit<Mark, 'at'> & { at: Date };

/** A phone's clock may run fast, and what it says must not outrank every later correction. */
export function notAfter(now: Date, at: Date): Date {
  return at > now ? now : at;
}

/** The practice's marks once a phone's have arrived. Those for a child who has left the team are dropped. */
export function withSentMarks(
  stored: Mark[],
  sent: SentMark[],
  roster: Player[],
  now: Date,
): Mark[] {
  // The phone's own order is settled first, while its times still tell its marks apart.
  const latest = mergeMarks(sent.map((it) => ({ ...it, at: it.at.toISOString() })));
  const taken = latest
    .filter(({ playerId }) => roster.some(({ id }) => id === playerId))
    .map((it) => ({ ...it, at: notAfter(now, new Date(it.at)).toISOString() }));
  return mergeMarks(stored, taken);
}

export abstract class AttendanceStore {
  /** By the practice's id, in the order in which they were made. A practice without any is left out. */
  abstract of(practiceIds: string[]): Promise<Map<string, Mark[]>>;
  /** Call it under the team's lock. */
  abstract save(practiceId: string, marks: Mark[]): Promise<void>;
}
