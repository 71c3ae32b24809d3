import { Injectable } from '@nestjs/common';
import { after, Clock, MINUTE, SECOND } from '../../../kernel/clock';
import { Transactions } from '../../../kernel/transactions';
import { LETTERS_LOCK, LetterStore, type Miss } from '../domain/letter';
import {
  afterServerFailure,
  afterTurn,
  nextTurn,
  NO_PAUSE,
  PaceStore,
} from '../domain/letter-pace';
import { LetterQueue, type Turn } from '../domain/letter-queue';
import { MailLog } from '../domain/mail';
import type { Failure } from '../domain/mail-transport';

/** Longer than the site waits for the mail server. A copy that is still out then died with its process. */
const TIME_TO_SEND = MINUTE;
/** Other mail that has been stuck for longer has a trouble of its own, and no longer holds letters up. */
const RIGHT_OF_WAY = 15 * MINUTE;
/** Each wait is twice the last, so these span about three days. */
const DEFERRALS = { most: 8, firstWait: 15 * MINUTE };

/** Decides which copy of which letter goes out next, and keeps what became of it. */
@Injectable()
export class LetterTurns {
  constructor(
    private readonly letters: LetterStore,
    private readonly queue: LetterQueue,
    private readonly pace: PaceStore,
    private readonly log: MailLog,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** A copy to send now, or the time at which to ask again. Null while no copy is waiting. */
  async take(): Promise<Turn | Date | null> {
    const turn = await this.queue.next();
    if (!turn) return null;
    const now = this.clock.now();
    const due = new Date(Math.max(nextTurn(turn.pace).getTime(), turn.copy.dueAt.getTime()));
    if (due > now) return due;
    if (await this.log.hasUrgentMail(after(now, -RIGHT_OF_WAY))) return after(now, SECOND);
    const heldUntil = after(now, TIME_TO_SEND);
    return (await this.queue.claim(turn, afterTurn(turn.pace, now), heldUntil)) ? turn : now;
  }

  async sent(turn: Turn): Promise<void> {
    await this.queue.markSent(turn.copy.id, this.clock.now());
    await this.endPause(turn);
  }

  missed({ copy }: Turn, miss: Miss): Promise<void> {
    return this.transactions.runExclusive(LETTERS_LOCK, async () => {
      if (!(await this.queue.markMissed(copy.id, miss, this.clock.now()))) return;
      const letter = await this.letters.get(copy.letterId);
      letter.note(miss);
      await this.letters.save(letter);
    });
  }

  /** A failure of the mail server pauses all letters, and costs nobody their copy. */
  async notTaken(
    turn: Turn,
    { obstacle, isFinal, reason }: Failure & { reason: string },
  ): Promise<void> {
    const { copy, pace } = turn;
    const now = this.clock.now();
    if (obstacle === 'site' && !(await this.isRefusedAlone(turn))) {
      await this.pace.savePause(afterServerFailure(pace, reason, now));
      // To the end of the line, in case the trouble is with this address after all.
      return this.queue.postpone({ ...copy, dueAt: now }, reason);
    }
    await this.endPause(turn);
    if (isFinal || copy.deferrals >= DEFERRALS.most)
      return this.missed(turn, {
        status: 'failed',
        reason,
        isAboutTheLetter: obstacle === 'message',
      });
    const dueAt = after(now, 2 ** copy.deferrals * DEFERRALS.firstWait);
    return this.queue.postpone({ ...copy, dueAt, deferrals: copy.deferrals + 1 }, reason);
  }

  /** Some servers refuse one address in words that blame the site. Others' copies then still go out. */
  private async isRefusedAlone({ copy, pace }: Turn): Promise<boolean> {
    if (!copy.wasRefused || pace.failuresInARow > 0) return false;
    return copy.deferrals > 0 || this.queue.hasSentSince(copy.letterId, copy.dueAt);
  }

  private async endPause({ pace }: Turn): Promise<void> {
    if (pace.pauseReason !== null) await this.pace.savePause(NO_PAUSE);
  }
}
