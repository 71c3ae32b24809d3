import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, type FieldError, invalidField, invalidFields } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { Members } from '../../identity';
import {
  Letter,
  type LetterDraft,
  LETTERS_LOCK,
  LetterStore,
  type LetterWords,
} from '../domain/letter';
import { type Pace, PaceStore } from '../domain/letter-pace';
import {
  LetterRecipients,
  type RecipientLine,
  type RecipientStatus,
} from '../domain/letter-recipients';
import { segmentFaults, wordFaults } from '../domain/letter-text';
import { type Message, MailTransport } from '../domain/mail-transport';
import { LetterComposer } from './letter-composer';
import { LetterSender } from './letter-sender';
import { LetterTurns } from './letter-turns';

function assertNone(faults: FieldError[]): void {
  if (faults.length > 0) throw invalidFields(faults);
}

/** What an admin does with letters. */
@Injectable()
export class Letters {
  constructor(
    private readonly store: LetterStore,
    private readonly recipients: LetterRecipients,
    private readonly paceStore: PaceStore,
    private readonly turns: LetterTurns,
    private readonly sender: LetterSender,
    private readonly composer: LetterComposer,
    private readonly transport: MailTransport,
    private readonly members: Members,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  page(limit: number, offset: number): Promise<Letter[]> {
    return this.store.page(limit, offset);
  }

  async get(id: string): Promise<Letter> {
    const letter = await this.store.byId(id);
    if (!letter) throw new AppError('not_found', 'There is no such letter.');
    return letter;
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

  /** As the admin would get it. An unfinished draft has a preview too. */
  async preview(adminId: string, words: LetterWords): Promise<Message> {
    return this.composer.compose(randomUUID(), words, await this.members.get(adminId));
  }

  /** Waits for the mail server's answer. It takes no turn, and is not tried again. */
  async sendTest(adminId: string, words: LetterWords): Promise<void> {
    assertNone(wordFaults(words));
    const message = await this.preview(adminId, words);
    try {
      await this.transport.send({ ...message, subject: `[Test] ${message.subject}` });
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new AppError('unavailable', `The test was not sent. ${reason}`, { cause });
    }
  }

  /** `version` is that of the words which the admin saw. */
  send(id: string, version: number): Promise<Letter> {
    return this.change(id, async (letter) => {
      this.assertReady(letter, version);
      await this.turns.start(letter);
      // Throwing undoes the start.
      if (letter.recipients === 0)
        throw invalidField('segment', 'Nobody in this segment has agreed to news yet.');
      await this.sender.wake();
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
      await this.sender.wake();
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
  setRate(perHour: number): Promise<Pace> {
    return this.transactions.runExclusive(LETTERS_LOCK, async () => {
      const pace = await this.paceStore.get();
      await this.paceStore.save({ ...pace, perHour });
      await this.sender.wake();
      return pace;
    });
  }

  private assertReady(letter: Letter, version: number): void {
    letter.assertIs('draft');
    letter.assertVersion(version);
    assertNone([...wordFaults(letter), ...segmentFaults(letter)]);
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
