export const RECIPIENT_STATUSES = ['waiting', 'sent', 'skipped', 'failed'] as const;
export type RecipientStatus = (typeof RECIPIENT_STATUSES)[number];

export interface RecipientLine {
  userId: string;
  status: RecipientStatus;
  reason: string | null;
  settledAt: Date | null;
}

/** Who was to get a letter, and what became of their copy. */
export abstract class LetterRecipients {
  abstract lines(
    letterId: string,
    status: RecipientStatus,
    limit: number,
    offset: number,
  ): Promise<RecipientLine[]>;
  /** Newest first. */
  abstract of(userId: string): Promise<(Omit<RecipientLine, 'userId'> & { subject: string })[]>;
}
