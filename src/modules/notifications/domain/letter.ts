import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { AppError } from '../../../kernel/errors';
import type { Segment, SegmentKind } from '../../../shared/letters/terms';

export const LETTER_STATUSES = ['draft', 'scheduled', 'sending', 'stopped', 'sent'] as const;
export type LetterStatus = (typeof LETTER_STATUSES)[number];

export const HOLD_REASONS = ['restored', 'refused'] as const;

/** A server that calls this many copies spam will call them all so, and hold it against the sender. */
const MOST_REFUSALS_IN_A_ROW = 5;

export interface LetterWords {
  subject: string;
  body: string;
  drillIds: string[];
}

export type LetterDraft = LetterWords & Segment;

/** Why a member will not get their copy. */
export type Miss =
  | { status: 'skipped'; reason: string }
  | { status: 'failed'; reason: string; isAboutTheLetter: boolean };

const NOT_NOW: Record<LetterStatus, string> = {
  draft: 'This letter is a draft.',
  scheduled: 'This letter is scheduled. Unschedule it first.',
  sending: 'This letter is being sent.',
  stopped: 'This letter was stopped after it had begun to go out.',
  sent: 'This letter has already been sent.',
};

function fieldsOf({ subject, body, drillIds, segment, ageMin, ageMax }: LetterDraft): LetterDraft {
  return { subject, body, drillIds: [...new Set(drillIds)], segment, ageMin, ageMax };
}

/** The owner's news to a segment of the members, and how far it has got. */
export class Letter implements LetterDraft {
  id: string = randomUUID();
  subject = '';
  body = '';
  drillIds: string[] = [];
  segment: SegmentKind = 'all';
  ageMin: number | null = null;
  ageMax: number | null = null;
  /** Goes up with each edit. */
  version = 1;
  status: LetterStatus = 'draft';
  heldBecause: (typeof HOLD_REASONS)[number] | null = null;
  sendAt: Date | null = null;
  recipients = 0;
  sent = 0;
  skipped = 0;
  failed = 0;
  refusedInARow = 0;
  updatedAt: Date;
  startedAt: Date | null = null;
  finishedAt: Date | null = null;

  constructor(
    draft: LetterDraft,
    public createdAt: Date,
  ) {
    Object.assign(this, fieldsOf(draft));
    this.updatedAt = createdAt;
  }

  /** Saving what is already stored is no conflict: the first answer may have been lost. */
  edit(draft: LetterDraft, version: number, now: Date): void {
    this.assertIs('draft');
    if (isDeepStrictEqual(fieldsOf(draft), fieldsOf(this))) return;
    this.assertVersion(version);
    Object.assign(this, fieldsOf(draft));
    this.version += 1;
    this.updatedAt = now;
  }

  assertVersion(version: number): void {
    if (version !== this.version)
      throw new AppError('edit_conflict', 'This letter was changed in another tab or device.');
  }

  assertIs(...statuses: LetterStatus[]): void {
    if (!statuses.includes(this.status)) throw new AppError('edit_conflict', NOT_NOW[this.status]);
  }

  schedule(sendAt: Date): void {
    this.assertIs('draft');
    this.status = 'scheduled';
    this.sendAt = sendAt;
    this.heldBecause = null;
  }

  unschedule(): void {
    this.assertIs('scheduled', 'draft');
    this.status = 'draft';
    this.sendAt = null;
  }

  start(recipients: number, now: Date): void {
    this.status = 'sending';
    this.heldBecause = null;
    this.recipients = recipients;
    this.startedAt = now;
  }

  stop(): void {
    this.assertIs('sending', 'stopped');
    this.status = 'stopped';
  }

  resume(): void {
    this.assertIs('stopped', 'sending');
    this.status = 'sending';
    this.heldBecause = null;
    this.refusedInARow = 0;
  }

  /** A copy that was sent is counted by `LetterQueue.markSent`, which also ends a row of refusals. */
  note(miss: Miss): void {
    this[miss.status] += 1;
    if (miss.status !== 'failed' || !miss.isAboutTheLetter) return;
    this.refusedInARow += 1;
    if (this.refusedInARow < MOST_REFUSALS_IN_A_ROW || this.status !== 'sending') return;
    this.status = 'stopped';
    this.heldBecause = 'refused';
  }

  /** Members who deleted their account before their turn count as skipped. */
  finish(now: Date): void {
    this.status = 'sent';
    this.skipped = this.recipients - this.sent - this.failed;
    this.finishedAt = now;
  }
}

export abstract class LetterStore {
  /** Throws `not_found` if there is none. */
  abstract get(id: string): Promise<Letter>;
  /** Newest first. */
  abstract page(limit: number, offset: number): Promise<Letter[]>;
  /** Those that are being sent, and the scheduled ones whose time has come. */
  abstract active(now: Date): Promise<Letter[]>;
  abstract save(letter: Letter): Promise<void>;
  abstract delete(id: string): Promise<void>;
}

/** Every change to a letter's words or status takes this lock. */
export const LETTERS_LOCK = 'letters';
