import { Injectable } from '@nestjs/common';
import { after, Clock, MINUTE, SECOND } from '../../../kernel/clock';
import { Transactions } from '../../../kernel/transactions';
import { type Letter, LETTERS_LOCK, LetterStore, type Outcome } from '../domain/letter';
import {
  afterServerFailure,
  afterTurn,
  nextTurn,
  PaceStore,
  unpaused,
} from '../domain/letter-pace';
import { type Copy, LetterRecipients } from '../domain/letter-recipients';
import { MailLog } from '../domain/mail';
import type { Failure } from '../domain/mail-transport';
import { Audiences } from './audiences';

/** Longer than the site waits for the mail server. A copy that is still out then died with its process. */
const TIME_TO_SEND = MINUTE;
/** Other mail that has been stuck for longer has a trouble of its own, and no longer holds letters up. */
const RIGHT_OF_WAY = 15 * MINUTE;
/** Each wait is twice the last, so these span about three days. */
const DEFERRALS = { most: 8, firstWait: 15 * MINUTE };

export interface Turn {
  letter: Letter;
  copy: Copy;
}

/** Decides which copy of which letter goes out next, and keeps what became of it. */
@Injectable()
export class LetterTurns {
  constructor(
    private readonly letters: LetterStore,
    private readonly recipients: LetterRecipients,
    private readonly pace: PaceStore,
    private readonly audiences: Audiences,
    private readonly log: MailLog,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Fixes who gets the letter. The caller holds the lock. */
  async start(letter: Letter): Promise<void> {
    const now = this.clock.now();
    const members = await this.audiences.reachable(letter);
    letter.start(await this.recipients.add(letter.id, members, now), now);
    await this.letters.save(letter);
  }

  /** A copy to send now, or the time at which to ask again. Null while no letter is being sent. */
  take(): Promise<Turn | Date | null> {
    return this.transactions.runExclusive(LETTERS_LOCK, async () => {
      const turn = await this.firstInLine();
      if (!turn) return null;
      const pace = await this.pace.get();
      const now = this.clock.now();
      const due = new Date(Math.max(nextTurn(pace).getTime(), turn.copy.dueAt.getTime()));
      if (due > now) return due;
      if (await this.log.hasUrgentMail(after(now, -RIGHT_OF_WAY))) return after(now, SECOND);
      await this.pace.save(afterTurn(pace, now));
      await this.recipients.postpone({ ...turn.copy, dueAt: after(now, TIME_TO_SEND) });
      return turn;
    });
  }

  settle(copy: Copy, outcome: Outcome): Promise<void> {
    return this.transactions.runExclusive(LETTERS_LOCK, async () => {
      const wasWaiting = await this.recipients.settle(copy.id, outcome, this.clock.now());
      const letter = await this.letters.byId(copy.letterId);
      if (!wasWaiting || !letter) return;
      letter.note(outcome);
      await this.letters.save(letter);
      const pace = await this.pace.get();
      if (pace.pauseReason !== null && outcome.status !== 'skipped')
        await this.pace.save(unpaused(pace));
    });
  }

  /** A failure of the mail server pauses all letters, and costs nobody their copy. */
  notTaken(copy: Copy, { obstacle, isFinal }: Failure, reason: string): Promise<void> {
    if (obstacle !== 'site' && (isFinal || copy.deferrals >= DEFERRALS.most))
      return this.settle(copy, {
        status: 'failed',
        reason,
        isAboutTheLetter: obstacle === 'message',
      });
    return this.transactions.runExclusive(LETTERS_LOCK, async () => {
      const now = this.clock.now();
      if (obstacle === 'site') {
        await this.pace.save(afterServerFailure(await this.pace.get(), reason, now));
        // To the end of the line, in case the trouble is with this address after all.
        return this.recipients.postpone({ ...copy, dueAt: now }, reason);
      }
      const dueAt = after(now, 2 ** copy.deferrals * DEFERRALS.firstWait);
      return this.recipients.postpone({ ...copy, dueAt, deferrals: copy.deferrals + 1 }, reason);
    });
  }

  /** On the way, it starts the letters whose time has come and closes those that are done. */
  private async firstInLine(): Promise<Turn | null> {
    let first: Turn | null = null;
    for (const letter of await this.letters.active(this.clock.now())) {
      if (letter.status === 'scheduled') await this.start(letter);
      const copy = await this.recipients.next(letter.id);
      if (!copy) {
        letter.finish(this.clock.now());
        await this.letters.save(letter);
      } else if (!first || copy.dueAt < first.copy.dueAt) first = { letter, copy };
    }
    return first;
  }
}
