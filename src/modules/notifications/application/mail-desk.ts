import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { Config } from '../../../platform/config/config';
import { Members } from '../../identity';
import { DigestSubscribers } from '../domain/digest';
import { MAIL_LABELS } from '../domain/editable-templates';
import { type MailCounts, type MailFilter, type MailLine, MailLog } from '../domain/mail';
import { Outbox } from './outbox';

export const TRANSPORTS = ['smtp', 'mailbox', 'none'] as const;

export interface MailStats extends MailCounts {
  digestSubscribers: number;
  transport: (typeof TRANSPORTS)[number];
}

/** What an admin sees of the site's mail, and their own messages to members. */
@Injectable()
export class MailDesk {
  constructor(
    private readonly log: MailLog,
    private readonly subscribers: DigestSubscribers,
    private readonly outbox: Outbox,
    private readonly members: Members,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async stats(): Promise<MailStats> {
    const withoutSmtp = this.config.localMode ? 'mailbox' : 'none';
    return {
      ...(await this.log.counts(after(this.clock.now(), -30 * DAY))),
      digestSubscribers: await this.subscribers.count(),
      transport: this.config.smtp ? 'smtp' : withoutSmtp,
    };
  }

  async lines(
    filter: MailFilter,
    limit: number,
    offset: number,
  ): Promise<(MailLine & { kindLabel: string })[]> {
    const lines = await this.log.lines(filter, limit, offset);
    return lines.map((line) => ({ ...line, kindLabel: MAIL_LABELS[line.kind] }));
  }

  async write(userId: string, { subject, body }: { subject: string; body: string }): Promise<void> {
    await this.outbox.queue(randomUUID(), 'message', await this.members.get(userId), {
      subject,
      body,
    });
  }
}
