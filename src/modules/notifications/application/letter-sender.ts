import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Clock, MINUTE, SECOND } from '../../../kernel/clock';
import { everyMinute, Jobs, JobType } from '../../../kernel/jobs';
import { Members } from '../../identity';
import { LetterStore } from '../domain/letter';
import { MailNotTaken, MailTransport, SITE_FAILURE } from '../domain/mail-transport';
import { Audiences } from './audiences';
import { LetterComposer } from './letter-composer';
import { LetterTurns, type Turn } from './letter-turns';

/** It names no letter: the rows of `letter_recipients` are the queue. */
const SendLetters = new JobType('notifications.send-letters');

/** After this long a job makes way for the digests and reminders in its lane. */
const STINT = 2 * SECOND;
/** A wait that is shorter than this is not worth another job. */
const SHORT_WAIT = SECOND / 2;

/** Hands the copies of letters to the mail server, one at a time. */
@Injectable()
export class LetterSender implements OnModuleInit, OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private isClosing = false;

  constructor(
    private readonly turns: LetterTurns,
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
    const end = performance.now() + STINT;
    while (!this.isClosing && performance.now() < end) {
      const next = await this.turns.take();
      if (next === null) return;
      if (next instanceof Date) {
        const wait = next.getTime() - this.clock.now().getTime();
        if (wait > SHORT_WAIT) return this.wakeIn(wait);
        await sleep(Math.max(wait, 0));
      } else await this.send(next);
    }
    await this.jobs.enqueueUnlessWaiting(SendLetters, {});
  }

  /** Longer waits, and a wake-up that fails, are left to the look that is taken every minute. */
  private wakeIn(wait: number): void {
    if (this.isClosing || wait > MINUTE) return;
    const wake = (): void =>
      void this.jobs.enqueueUnlessWaiting(SendLetters, {}).catch(() => undefined);
    this.timer = setTimeout(wake, wait).unref();
  }

  private async send({ letter, copy }: Turn): Promise<void> {
    const member = await this.members.find(copy.userId);
    // The copy has gone with the account.
    if (!member) return;
    // A copy that is sent again after a crash keeps its id, so that mail programs show it once.
    const message = await this.composer.compose(copy.id, letter, member);
    const reason = await this.audiences.reasonToSkip(letter, member);
    if (reason !== null) return this.turns.settle(copy, { status: 'skipped', reason });
    try {
      await this.transport.send(message);
    } catch (error) {
      const failure = error instanceof MailNotTaken ? error.failure : SITE_FAILURE;
      const said = error instanceof Error ? error.message : String(error);
      return this.turns.notTaken(copy, failure, said.replaceAll('\0', '').slice(0, 500));
    }
    await this.turns.settle(copy, { status: 'sent' });
  }
}
