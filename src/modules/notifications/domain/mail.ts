import { randomUUID } from 'node:crypto';
import type { MailKind, Template } from './templates';

export const MAIL_STATUSES = ['queued', 'retrying', 'sent', 'failed', 'skipped'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** What the text is written from. Never a token, nor anything about another member. */
export type MailDetails = Partial<
  Record<
    'linkId' | 'memberId' | 'date' | 'errors' | 'after' | 'until' | 'template' | keyof Template,
    string
  >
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

export const MAIL_FILTERS = {
  sent: ['sent'],
  failed: ['failed'],
  waiting: ['queued', 'retrying'],
} satisfies Record<string, MailStatus[]>;

export interface MailFilter {
  status?: keyof typeof MAIL_FILTERS;
  userId?: string;
}

export type MailLine = Pick<
  Mail,
  | 'id'
  | 'userId'
  | 'kind'
  | 'recipient'
  | 'subject'
  | 'status'
  | 'attempts'
  | 'error'
  | 'createdAt'
  | 'sentAt'
>;

export interface MailCounts {
  sentLast30Days: number;
  welcomeLast30Days: number;
  waiting: number;
  failed: number;
}

export abstract class MailLog {
  /** False if the occasion already has its mail. */
  abstract add(mail: Mail): Promise<boolean>;
  abstract byId(id: string): Promise<Mail | null>;
  abstract save(mail: Mail): Promise<void>;
  /** Newest first. */
  abstract of(userId: string): Promise<Mail[]>;
  abstract hasSent(userId: string, kind: MailKind): Promise<boolean>;
  /** Newest first. */
  abstract lines(filter: MailFilter, limit: number, offset: number): Promise<MailLine[]>;
  abstract counts(sentSince: Date): Promise<MailCounts>;
}
