// A match's log. Events are only added, and name children by id alone. docs/match-rules.md has the rules.
import type { Lineup, PositionId } from './positions';
import type { Pin } from './rotation-types';

export const SIDES = ['us', 'them'] as const;
export type Side = (typeof SIDES)[number];

/** What a coach can say. `eventsFor` makes events of these. */
export type Action =
  /** Is there, has arrived or is back. `from` and `until` are match minutes that the coach expects. */
  | { type: 'here'; playerId: string; from?: number; until?: number }
  /** Is not there, or can't go on. It never says why. A place on the pitch is left empty. */
  | { type: 'out'; playerId: string }
  | { type: 'keeps'; playerId: string; canKeep: boolean }
  /**
   * Null frees the cell. For a child who won't go on, pin the coming shift `off`. A pin that `isHold`
   * only keeps a child in place while two others swap. It lapses with the next arrival, keeper or pin.
   */
  | { type: 'pin'; playerId: string; shift: number; place: Pin['place'] | null; isHold?: boolean }
  /** Kicks off the next period. */
  | { type: 'start'; lineup: Lineup }
  /** The whole side after a change. `shift` is the one that it begins, or null between planned changes. */
  | { type: 'change'; lineup: Lineup; shift: number | null }
  /** During a period. Whoever held the position takes the player's place, on the pitch or the bench. */
  | { type: 'swap'; playerId: string; position: PositionId }
  | { type: 'pause' }
  | { type: 'resume' }
  /** Sets the period's clock, in seconds. In a break, it can shorten the period that has ended. */
  | { type: 'clock'; to: number }
  /** Ends the period, and after the last one the match. */
  | { type: 'end' }
  /** Ends the match early. */
  | { type: 'finish' }
  /** With `isAnother`, the coach says that it is not the goal that the other coach has just added. */
  | { type: 'goal'; side: Side; isAnother?: boolean }
  /** Takes an entry of the history back, by its `ids`. */
  | { type: 'undo'; undoes: string[] };

export interface Stamp {
  id: string;
  /** The same for all taps on one phone. */
  device: string;
  /** The phone's time, in milliseconds since 1970. A running clock counts on from it. */
  at: number;
  /** `at`, or more if it takes that to follow every event that the phone had. */
  order: number;
  /** From 1, and 0 before kick-off. A break belongs to the end of the period before it. */
  period: number;
  /** What the period's clock showed. Minutes are counted from this, so phones' clocks may differ. */
  seconds: number;
  /** Its phone already had the other coach's tap of the same thing, so this is no twin of that. */
  isAnother?: boolean;
}

export type MatchEvent = Action & Stamp;
export type Tap = Exclude<MatchEvent, { type: 'undo' }>;

export function byMatchTime(a: Stamp, b: Stamp): number {
  return (
    a.period - b.period ||
    a.seconds - b.seconds ||
    a.order - b.order ||
    Number(a.id > b.id) - Number(a.id < b.id)
  );
}

export function mapPlayerIds(event: MatchEvent, map: (id: string) => string): MatchEvent {
  if ('playerId' in event) return { ...event, playerId: map(event.playerId) };
  if (!('lineup' in event)) return event;
  const places = Object.entries(event.lineup).map(([position, id]) => [position, map(id)]);
  return { ...event, lineup: Object.fromEntries(places) as Lineup };
}

/** For a match, an event or a device. `crypto.randomUUID` is missing on a site without HTTPS. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(15));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
}
