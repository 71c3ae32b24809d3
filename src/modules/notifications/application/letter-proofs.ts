import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import { Members } from '../../identity';
import type { LetterWords } from '../domain/letter';
import { assertSendable } from '../domain/letter-text';
import { failureOf, type Message, MailTransport } from '../domain/mail-transport';
import { LetterComposer } from './letter-composer';

/** Shows an admin a letter as they would get it. */
@Injectable()
export class LetterProofs {
  constructor(
    private readonly composer: LetterComposer,
    private readonly transport: MailTransport,
    private readonly members: Members,
  ) {}

  /** An unfinished draft has a preview too. */
  async preview(adminId: string, words: LetterWords): Promise<Message> {
    const write = await this.composer.prepare(words);
    return write(randomUUID(), await this.members.get(adminId));
  }

  /** Waits for the mail server's answer. It takes no turn, and is not tried again. */
  async sendTest(adminId: string, words: LetterWords): Promise<void> {
    assertSendable(words);
    const message = await this.preview(adminId, words);
    try {
      await this.transport.send({ ...message, subject: `[Test] ${message.subject}` });
    } catch (cause) {
      const { reason } = failureOf(cause);
      throw new AppError('unavailable', `The test was not sent. ${reason}`, { cause });
    }
  }
}
