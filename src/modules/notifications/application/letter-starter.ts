import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { Transactions } from '../../../kernel/transactions';
import { type Letter, LETTERS_LOCK, LetterStore } from '../domain/letter';
import { LetterQueue } from '../domain/letter-queue';
import { Audiences } from './audiences';

/** Puts a letter's copies in the queue, and closes the letter when none is left. */
@Injectable()
export class LetterStarter {
  constructor(
    private readonly letters: LetterStore,
    private readonly queue: LetterQueue,
    private readonly audiences: Audiences,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Fixes who gets the letter. The caller holds the lock. */
  async start(letter: Letter): Promise<void> {
    const now = this.clock.now();
    const readers = await this.audiences.recipients(letter);
    letter.start(await this.queue.add(letter.id, readers, now), now);
    await this.letters.save(letter);
  }

  startDue(): Promise<void> {
    return this.forEachActive('scheduled', (letter) => this.start(letter));
  }

  closeFinished(): Promise<void> {
    return this.forEachActive('sending', async ({ id }) => {
      if (await this.queue.hasWaiting(id)) return;
      // Another instance may have counted the last copy since the letter was read.
      const letter = await this.letters.get(id);
      letter.finish(this.clock.now());
      await this.letters.save(letter);
    });
  }

  private forEachActive(
    status: 'scheduled' | 'sending',
    work: (letter: Letter) => Promise<void>,
  ): Promise<void> {
    return this.transactions.runExclusive(LETTERS_LOCK, async () => {
      for (const letter of await this.letters.active(this.clock.now()))
        if (letter.status === status) await work(letter);
    });
  }
}
