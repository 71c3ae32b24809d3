import { randomUUID } from 'node:crypto';
import { AppError } from '../../../kernel/errors';
import type { Failure } from './mail-transport';
import type { MailKind, Template } from './templates';

export const MAIL_STATUSES = [
  'queued',
  'retrying',
  'sent',
  'failed',
  'skipped',
  'dismissed',
] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** Mail to many, which nobody is waiting for. */
export const BULK_KINDS: MailKind[] = ['digest', 'practice-reminder'];

/** The values that the text is written from. Never a token, or anything about another member. */
export type MailDetails = Partial<
  Record<
    | 'linkId'
    | 'memberId'
    | 'date'
    | 'errors'
    | 'amount'
    | 'dispute'
    | 'after'
    | 'until'
    | 'template'
    | keyof Template
    | 'teamId'
    | 'practiceId',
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
  obstacle: Failure['obstacle'] | null = null;
  failedAt: Date | null = null;
  skipReason: string | null = null;
  sentAt: Date | null = null;
  sentVia: string | null = null;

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

  markSent(via: string, now: Date): void {
    this.attempts += 1;
    this.status = 'sent';
    this.sentAt = now;
    this.sentVia = via;
    this.error = this.obstacle = null;
  }

  markSkipped(reason: string | null): void {
    this.status = 'skipped';
    this.skipReason = reason;
  }

  markUnsent({ obstacle, isFinal }: Failure, reason: string, now: Date): void {
    this.attempts += 1;
    this.status = isFinal ? 'failed' : 'retrying';
    this.obstacle = obstacle;
    this.failedAt = now;
    this.error = reason;
  }
}

export function noSuchMail(): AppError {
  return new AppError('not_found', 'There is no such email.');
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
  | 'skipReason'
  | 'sentAt'
  | 'sentVia'
>;

export interface MailCounts {
  sentLast30Days: number;
  welcomeLast30Days: number;
  waiting: number;
  failed: number;
}

/** Mail that should have gone out and has not, leaving aside addresses that were refused for good. */
export interface StuckMail {
  waiting: number;
  givenUp: number;
  /** When the oldest was queued. */
  since: Date;
  reason: string;
  /** The cause is not one recipient or message, and no mail has gone out since. */
  stopsAllMail: boolean;
}

export interface MailHealth {
  /** When the mail server that is in use last took a mail. */
  lastSentAt: Date | null;
  stuck: StuckMail | null;
}

export abstract class MailLog {
  /** False if the occasion already has its mail. */
  abstract add(mail: Mail): Promise<boolean>;
  abstract byId(id: string): Promise<Mail | null>;
  abstract save(mail: Mail): Promise<void>;
  /** Newest first. */
  abstract of(userId: string): Promise<Mail[]>;
  abstract hasSent(userId: string, kind: MailKind, queuedSince: Date): Promise<boolean>;
  /** Newest first. */
  abstract lines(
    filter: MailFilter & { id?: string },
    limit: number,
    offset: number,
  ): Promise<MailLine[]>;
  /** Whether mail that someone may be waiting for, such as a reset link, has yet to be taken. */
  abstract hasUrgentMail(queuedSince: Date): Promise<boolean>;
  abstract counts(sentSince: Date): Promise<MailCounts>;
  abstract health(destination: string): Promise<MailHealth>;
  /** Gives every failed mail another status. */
  abstract moveFailed(status: MailStatus): Promise<Pick<Mail, 'id' | 'kind'>[]>;
}
