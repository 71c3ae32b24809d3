import type { Miss } from './letter';
import type { Pace } from './letter-pace';

/** One member's copy of a letter. */
export interface Copy {
  id: string;
  letterId: string;
  userId: string;
  dueAt: Date;
  /** How often the mail server has answered "later" for this copy alone. */
  deferrals: number;
  /** Whether its last try was refused. */
  wasRefused: boolean;
}

/** The copy that is first in line, and the pace at that moment. */
export interface Turn {
  copy: Copy;
  pace: Pace;
}

/** The copies that have yet to go out. */
export abstract class LetterQueue {
  /** Gives a copy to each of these members who still wants news, and resolves to how many. */
  abstract add(letterId: string, userIds: string[], now: Date): Promise<number>;
  abstract hasWaiting(letterId: string): Promise<boolean>;
  abstract hasSentSince(letterId: string, time: Date): Promise<boolean>;
  /** Among the letters that are being sent. */
  abstract next(): Promise<Turn | null>;
  /**
   * Moves the pace on, and keeps the copy from other instances until `heldUntil`. False if another
   * instance was quicker, or the letter has been stopped.
   */
  abstract claim(turn: Turn, paceAfter: Pace, heldUntil: Date): Promise<boolean>;
  abstract postpone(copy: Copy, reason: string): Promise<void>;
  /** Also counts it on its letter. */
  abstract markSent(copyId: string, now: Date): Promise<void>;
  /** False if the copy was no longer waiting. */
  abstract markMissed(copyId: string, miss: Miss, now: Date): Promise<boolean>;
}
