import type { Outcome } from './letter';

export const RECIPIENT_STATUSES = ['waiting', 'sent', 'skipped', 'failed'] as const;
export type RecipientStatus = (typeof RECIPIENT_STATUSES)[number];

/** Members by id: those in `only`, or everyone if that is null, without those in `except`. */
export interface MemberSet {
  only: string[] | null;
  except: string[];
}

/** One member's copy of a letter. */
export interface Copy {
  id: string;
  letterId: string;
  userId: string;
  dueAt: Date;
  /** How often the mail server has answered "later" for this copy alone. */
  deferrals: number;
}

export interface RecipientLine {
  userId: string;
  status: RecipientStatus;
  reason: string | null;
  settledAt: Date | null;
}

export abstract class LetterRecipients {
  /** Gives a copy to each of these members who has agreed to news, and resolves to how many. */
  abstract add(letterId: string, members: MemberSet, now: Date): Promise<number>;
  /** The waiting copy that is due first. */
  abstract next(letterId: string): Promise<Copy | null>;
  abstract postpone(copy: Copy, reason?: string): Promise<void>;
  /** False if the copy was no longer waiting. */
  abstract settle(id: string, outcome: Outcome, now: Date): Promise<boolean>;
  abstract lines(
    letterId: string,
    status: RecipientStatus,
    limit: number,
    offset: number,
  ): Promise<RecipientLine[]>;
  /** Newest first. */
  abstract of(userId: string): Promise<(Omit<RecipientLine, 'userId'> & { subject: string })[]>;
}
