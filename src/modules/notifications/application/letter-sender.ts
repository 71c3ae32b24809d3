import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Clock, MINUTE, SECOND } from '../../../kernel/clock';
import { everyMinute, Jobs, JobType } from '../../../kernel/jobs';
import type { Segment } from '../../../shared/letters/terms';
import { Members } from '../../identity';
import { LetterStore } from '../domain/letter';
import type { Turn } from '../domain/letter-queue';
import { failureOf, MailTransport } from '../domain/mail-transport';
import { Audiences } from './audiences';
import { LetterComposer, type WriteCopy } from './letter-composer';
import { LetterStarter } from './letter-starter';
import { LetterTurns } from './letter-turns';

/** It names no letter: the rows of `letter_recipients` are the queue. */
const SendLetters = new JobType('notifications.send-letters');

/** After this long a job makes way for the digests and reminders in its lane. */
const STINT = 2 * SECOND;
/** A wait that is shorter than this is not worth another job. */
const SHORT_WAIT = SECOND / 2;

/** Kept for one stint, so a drill that is unpublished soon leaves a letter that is on its way. */
interface Prepared {
  segment: Segment;
  write: WriteCopy;
}

/** Hands the copies of letters to the mail server, one at a time. */
@Injectable()
export class LetterSender implements OnModuleInit, OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private isClosing = false;

  constructor(
    private readonly turns: LetterTurns,
    private readonly starter: LetterStarter,
    private readonly letters: LetterStore,
    private readonly audiences: Audiences,
    private readonly composer: LetterComposer,
    private readonly transport: MailTransport,
    private readonly members: Members,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(SendLetters, 'bulk-mail', () => this.sendForAWhile());
    // This starts scheduled letters, and takes up one whose timer died with its process.
    this.jobs.repeat('notifications.letters', everyMinute, async () => {
      const active = await this.letters.active(this.clock.now());
      if (active.length > 0) await this.jobs.enqueueUnlessWaiting(SendLetters, {});
    });
  }

  onModuleDestroy(): void {
    this.isClosing = true;
    clearTimeout(this.timer);
  }

  /** Has the sender look for work once the open transaction has committed. */
  wake(): Promise<void> {
    return this.jobs.enqueue(SendLetters, {});
  }

  private async sendForAWhile(): Promise<void> {
    clearTimeout(this.timer);
    await this.starter.startDue();
    const isCutShort = await this.sendDueCopies();
    await this.starter.closeFinished();
    if (isCutShort) await this.jobs.enqueueUnlessWaiting(SendLetters, {});
  }

  /** Resolves to true if the time ran out before the work did. */
  private async sendDueCopies(): Promise<boolean> {
    const end = performance.now() + STINT;
    const prepared = new Map<string, Prepared>();
    while (!this.isClosing && performance.now() < end) {
      const turn = await this.turns.take();
      if (turn === null) return false;
      if (turn instanceof Date) {
        const wait = turn.getTime() - this.clock.now().getTime();
        if (wait > SHORT_WAIT) {
          this.wakeIn(wait);
          return false;
        }
        await sleep(Math.max(wait, 0));
        continue;
      }
      const { letterId } = turn.copy;
      const letter = prepared.get(letterId) ?? (await this.prepare(letterId));
      prepared.set(letterId, letter);
      await this.send(turn, letter);
    }
    return true;
  }

  private async prepare(letterId: string): Promise<Prepared> {
    const letter = await this.letters.get(letterId);
    return { segment: letter, write: await this.composer.prepare(letter) };
  }

  /** Longer waits, and a wake-up that fails, are left to the look that is taken every minute. */
  private wakeIn(wait: number): void {
    if (this.isClosing || wait > MINUTE) return;
    const wake = (): void =>
      void this.jobs.enqueueUnlessWaiting(SendLetters, {}).catch(() => undefined);
    this.timer = setTimeout(wake, wait).unref();
  }

  private async send(turn: Turn, { segment, write }: Prepared): Promise<void> {
    const member = await this.members.find(turn.copy.userId);
    // The copy has gone with the account.
    if (!member) return;
    const reason = await this.audiences.reasonToSkip(segment, member);
    if (reason !== null) return this.turns.missed(turn, { status: 'skipped', reason });
    // A copy that is sent again after a crash keeps its id, so that mail programs show it once.
    const message = write(turn.copy.id, member);
    try {
      await this.transport.send(message);
    } catch (error) {
      return this.turns.notTaken(turn, failureOf(error));
    }
    await this.turns.sent(turn);
  }
}
