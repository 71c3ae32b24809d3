import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { invalidField } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { Members } from '../../identity';
import { Letter, type LetterDraft, LETTERS_LOCK, LetterStore } from '../domain/letter';
import { NO_PAUSE, type Pace, PaceStore } from '../domain/letter-pace';
import {
  LetterRecipients,
  type RecipientLine,
  type RecipientStatus,
} from '../domain/letter-recipients';
import { assertSendable } from '../domain/letter-text';
import { LetterSender } from './letter-sender';
import { LetterStarter } from './letter-starter';

/** What an admin does with letters. */
@Injectable()
export class Letters {
  constructor(
    private readonly store: LetterStore,
    private readonly recipients: LetterRecipients,
    private readonly paceStore: PaceStore,
    private readonly starter: LetterStarter,
    private readonly sender: LetterSender,
    private readonly members: Members,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  page(limit: number, offset: number): Promise<Letter[]> {
    return this.store.page(limit, offset);
  }

  get(id: string): Promise<Letter> {
    return this.store.get(id);
  }

  async create(draft: LetterDraft): Promise<Letter> {
    const letter = new Letter(draft, this.clock.now());
    await this.store.save(letter);
    return letter;
  }

  edit(id: string, draft: LetterDraft, version: number): Promise<Letter> {
    return this.change(id, (letter) => letter.edit(draft, version, this.clock.now()));
  }

  /** A letter that has gone to somebody stays, as the record of that. */
  delete(id: string): Promise<Letter> {
    return this.transactions.runExclusive(LETTERS_LOCK, async () => {
      const letter = await this.get(id);
      letter.assertIs('draft');
      await this.store.delete(id);
      return letter;
    });
  }

  /** `version` is that of the words which the admin saw. */
  send(id: string, version: number): Promise<Letter> {
    return this.change(id, async (letter) => {
      this.assertReady(letter, version);
      await this.starter.start(letter);
      // Throwing undoes the start.
      if (letter.recipients === 0)
        throw invalidField('segment', 'Nobody in this segment has agreed to news yet.');
      await this.tryNow();
    });
  }

  schedule(id: string, version: number, sendAt: Date): Promise<Letter> {
    return this.change(id, (letter) => {
      this.assertReady(letter, version);
      if (sendAt <= this.clock.now()) throw invalidField('sendAt', 'Choose a time in the future.');
      letter.schedule(sendAt);
    });
  }

  unschedule(id: string): Promise<Letter> {
    return this.change(id, (letter) => letter.unschedule());
  }

  stop(id: string): Promise<Letter> {
    return this.change(id, (letter) => letter.stop());
  }

  resume(id: string): Promise<Letter> {
    return this.change(id, async (letter) => {
      letter.resume();
      await this.tryNow();
    });
  }

  async recipientsOf(
    id: string,
    status: RecipientStatus,
    limit: number,
    offset: number,
  ): Promise<(RecipientLine & { email: string })[]> {
    await this.get(id);
    const lines = await this.recipients.lines(id, status, limit, offset);
    if (lines.length === 0) return [];
    const members = await this.members.findMany(lines.map(({ userId }) => userId));
    return lines.flatMap((line) => {
      const member = members.find((it) => it.id === line.userId);
      return member ? { ...line, email: member.email } : [];
    });
  }

  pace(): Promise<Pace> {
    return this.paceStore.get();
  }

  /** Resolves to the pace as it was before. */
  async setRate(perHour: number): Promise<Pace> {
    const pace = await this.paceStore.get();
    await this.paceStore.saveRate(perHour);
    await this.sender.wake();
    return pace;
  }

  /** The mail server may have been mended since it last refused, so it is tried at once. */
  private async tryNow(): Promise<void> {
    await this.paceStore.savePause(NO_PAUSE);
    await this.sender.wake();
  }

  private assertReady(letter: Letter, version: number): void {
    letter.assertIs('draft');
    letter.assertVersion(version);
    assertSendable(letter);
  }

  private change(id: string, change: (letter: Letter) => unknown): Promise<Letter> {
    return this.transactions.runExclusive(LETTERS_LOCK, async () => {
      const letter = await this.get(id);
      await change(letter);
      await this.store.save(letter);
      return letter;
    });
  }
}
