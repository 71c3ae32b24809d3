import { randomUUID } from 'node:crypto';
import type { MailKind } from './templates';

export const MAIL_STATUSES = ['queued', 'retrying', 'sent', 'failed', 'skipped'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** Ids and dates that the text is written from. Never a token, nor anything about another member. */
export type MailDetails = Partial<
  Record<'linkId' | 'memberId' | 'date' | 'errors' | 'after' | 'until', string>
>;

/** One line of the mail log: a mail that is owed, and what became of it. */
export class Mail {
  id: string = randomUUID();
  userId: string;
  recipient: string;
  subject: string | null = null;
  status: MailStatus = 'queued';
  attempts = 0;
  error: string | null = null;
  sentAt: Date | null = null;

  constructor(
    public occasion: string,
    public kind: MailKind,
    to: { id: string; email: string },
    public details: MailDetails,
    public createdAt: Date,
  ) {
    this.userId = to.id;
    this.recipient = to.email;
  }

  isOwed(): boolean {
    return this.status === 'queued' || this.status === 'retrying';
  }

  markSent(now: Date): void {
    this.attempts += 1;
    this.status = 'sent';
    this.sentAt = now;
    this.error = null;
  }

  markUnsent(status: 'retrying' | 'failed', reason: string): void {
    this.attempts += 1;
    this.status = status;
    this.error = reason.replaceAll('\0', '').slice(0, 500);
  }
}

export abstract class MailLog {
  /** False if the occasion already has its mail. */
  abstract add(mail: Mail): Promise<boolean>;
  abstract byId(id: string): Promise<Mail | null>;
  abstract save(mail: Mail): Promise<void>;
  /** Newest first. */
  abstract of(userId: string): Promise<Mail[]>;
  abstract hasSent(userId: string, kind: MailKind): Promise<boolean>;
}
