import { randomUUID } from 'node:crypto';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { type JobRun, Jobs, JobType } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import { BULK_KINDS, Mail, type MailDetails, MailLog, noSuchMail } from '../domain/mail';
import { failureOf, MailTransport } from '../domain/mail-transport';
import type { MailKind } from '../domain/templates';
import { Composer } from './composer';
import { Relevance } from './relevance';

const Deliver = new JobType<{ mailId: string }>('notifications.deliver');
// In a lane of its own, so that nobody's verification waits behind a thousand digests.
const DeliverBulk = new JobType<{ mailId: string }>('notifications.deliver-bulk');

/** Every change that an admin makes to failed mail takes this lock. */
const FAILED_MAIL_LOCK = 'failed mail';

interface Recipient {
  id: string;
  email: string;
}

/** Logs the mail that is owed and delivers it from the job queue. */
@Injectable()
export class Outbox implements OnModuleInit {
  private readonly logger = new Logger('mail');

  constructor(
    private readonly log: MailLog,
    private readonly relevance: Relevance,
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

  /** Resolves to null, and sends nothing, if this mail was already queued for the same occasion. */
  async queue(
    occasion: string,
    kind: MailKind,
    to: Recipient,
    details: MailDetails = {},
  ): Promise<Mail | null> {
    const mail = this.newMail(occasion, kind, to, details);
    return (await this.file(mail)) ? mail : null;
  }

  /** Queues a mail that an admin asks for. Asking twice sends it twice. */
  async queueOnRequest(kind: MailKind, to: Recipient, details: MailDetails = {}): Promise<Mail> {
    const mail = this.newMail(randomUUID(), kind, to, details);
    await this.file(mail);
    return mail;
  }

  /** Makes the first attempt at once, past whatever is queued. The queue makes any others. */
  async sendNow(kind: MailKind, to: Recipient, details: MailDetails): Promise<Mail> {
    const mail = this.newMail(randomUUID(), kind, to, details);
    await this.attempt(mail, false);
    await this.file(mail);
    return mail;
  }

  retry(mailId: string): Promise<Mail> {
    return this.changeOne(mailId, async (mail) => {
      if (mail.status !== 'failed' && mail.status !== 'dismissed')
        throw new AppError('bad_request', 'Only an email that failed can be retried.');
      mail.status = 'queued';
      await this.enqueue(mail);
    });
  }

  /** Takes a failure off the list of those to look at. It stays in the log, and can be retried. */
  dismiss(mailId: string): Promise<Mail> {
    return this.changeOne(mailId, (mail) => {
      if (mail.status !== 'failed' && mail.status !== 'dismissed')
        throw new AppError('bad_request', 'Only an email that failed can be dismissed.');
      mail.status = 'dismissed';
    });
  }

  /** Resolves to how many there were. */
  retryAll(): Promise<number> {
    return this.transactions.runExclusive(FAILED_MAIL_LOCK, async () => {
      const mails = await this.log.moveFailed('queued');
      for (const mail of mails) await this.enqueue(mail);
      return mails.length;
    });
  }

  /** Resolves to how many there were. */
  dismissAll(): Promise<number> {
    return this.transactions.runExclusive(
      FAILED_MAIL_LOCK,
      async () => (await this.log.moveFailed('dismissed')).length,
    );
  }

  private newMail(occasion: string, kind: MailKind, to: Recipient, details: MailDetails): Mail {
    return new Mail(`${kind} ${occasion} ${to.id}`, kind, to, details, this.clock.now());
  }

  private file(mail: Mail): Promise<boolean> {
    return this.transactions.run(async () => {
      const isNew = await this.log.add(mail);
      if (isNew && mail.isOwed()) await this.enqueue(mail);
      return isNew;
    });
  }

  private enqueue({ id, kind }: Pick<Mail, 'id' | 'kind'>): Promise<void> {
    const isBulk = BULK_KINDS.includes(kind);
    return this.jobs.enqueue(isBulk ? DeliverBulk : Deliver, { mailId: id });
  }

  private changeOne(mailId: string, change: (mail: Mail) => unknown): Promise<Mail> {
    return this.transactions.runExclusive(FAILED_MAIL_LOCK, async () => {
      const mail = await this.log.byId(mailId);
      if (!mail) throw noSuchMail();
      await change(mail);
      await this.log.save(mail);
      return mail;
    });
  }

  private async deliver(mailId: string, { isLastAttempt }: JobRun): Promise<void> {
    const mail = await this.log.byId(mailId);
    if (!mail?.isOwed()) return;
    await this.attempt(mail, isLastAttempt);
    await this.log.save(mail);
    // The queue runs a job again when it throws.
    if (mail.isOwed()) throw new Error(mail.error ?? undefined);
  }

  /** Notes the outcome on the mail, and never throws. */
  private async attempt(mail: Mail, isLastAttempt: boolean): Promise<void> {
    try {
      const reasonToSkip = await this.relevance.reasonToSkip(mail);
      const message = reasonToSkip === null ? await this.composer.compose(mail) : null;
      if (!message) {
        mail.markSkipped(reasonToSkip);
        return;
      }
      mail.subject = message.subject;
      await this.transport.send(message);
      mail.markSent(this.transport.destination, this.clock.now());
    } catch (error) {
      const { obstacle, isFinal, reason } = failureOf(error);
      mail.markUnsent({ obstacle, isFinal: isFinal || isLastAttempt }, reason, this.clock.now());
      if (mail.isOwed()) return;
      this.logger.warn({ msg: 'A mail was given up', mailId: mail.id, kind: mail.kind, reason });
    }
  }
}
