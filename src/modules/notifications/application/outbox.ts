import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { type JobRun, Jobs, JobType } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import { Mail, type MailDetails, MailLog } from '../domain/mail';
import { MailRefused, MailTransport } from '../domain/mail-transport';
import type { MailKind } from '../domain/templates';
import { Composer } from './composer';

const Deliver = new JobType<{ mailId: string }>('notifications.deliver');
// In a lane of its own, so that nobody's verification waits behind a thousand digests.
const DeliverBulk = new JobType<{ mailId: string }>('notifications.deliver-bulk');

/** Logs the mail that is owed and delivers it from the job queue. */
@Injectable()
export class Outbox implements OnModuleInit {
  private readonly logger = new Logger('mail');

  constructor(
    private readonly log: MailLog,
    private readonly composer: Composer,
    private readonly transport: MailTransport,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(Deliver, 'mail', ({ mailId }, run) => this.deliver(mailId, run));
    this.jobs.handle(DeliverBulk, 'bulk-mail', ({ mailId }, run) => this.deliver(mailId, run));
  }

  /** Resolves to false, and sends nothing, if this occasion has already caused this mail. */
  queue(
    occasion: string,
    kind: MailKind,
    to: { id: string; email: string },
    details: MailDetails = {},
  ): Promise<boolean> {
    const mail = new Mail(`${kind} ${occasion} ${to.id}`, kind, to, details, this.clock.now());
    return this.transactions.run(async () => {
      const isNew = await this.log.add(mail);
      if (isNew)
        await this.jobs.enqueue(kind === 'digest' ? DeliverBulk : Deliver, { mailId: mail.id });
      return isNew;
    });
  }

  retry(mailId: string): Promise<void> {
    return this.transactions.runExclusive(`mail ${mailId}`, async () => {
      const mail = await this.log.byId(mailId);
      if (!mail) throw new AppError('not_found', 'There is no such email.');
      if (mail.status !== 'failed')
        throw new AppError('bad_request', 'Only an email that failed can be retried.');
      mail.status = 'queued';
      await this.log.save(mail);
      await this.jobs.enqueue(Deliver, { mailId });
    });
  }

  private async deliver(mailId: string, { isLastAttempt }: JobRun): Promise<void> {
    const mail = await this.log.byId(mailId);
    if (!mail?.isOwed()) return;
    try {
      const message = await this.composer.compose(mail);
      if (!message) {
        mail.status = 'skipped';
        return;
      }
      mail.subject = message.subject;
      await this.transport.send(message);
      mail.markSent(this.clock.now());
    } catch (error) {
      const isFinal = error instanceof MailRefused || isLastAttempt;
      mail.markUnsent(
        isFinal ? 'failed' : 'retrying',
        error instanceof Error ? error.message : String(error),
      );
      if (!isFinal) throw error;
      this.logger.warn({ msg: 'A mail was given up', mailId, kind: mail.kind, reason: mail.error });
    } finally {
      await this.log.save(mail);
    }
  }
}
