import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { Jobs } from '../../../kernel/jobs';
import type { PersonalData } from '../../../kernel/personal-data';
import { Transactions } from '../../../kernel/transactions';
import { Library } from '../../catalog';
import { Members } from '../../identity';
import { Settings } from '../../settings';
import { type DigestSubscriber, DigestSubscribers, digestWeek } from '../domain/digest';
import { MailLog } from '../domain/mail';
import { Outbox } from './outbox';

export interface MailPreferences {
  weeklyDigest: boolean;
}

const PAGE_SIZE = 200;

/** The weekly mail about new drills, and each member's choice to get it. */
@Injectable()
export class Digest implements OnModuleInit, PersonalData {
  readonly tables = { digest_subscribers: 'deleted', mail_log: 'deleted' } as const;

  constructor(
    private readonly subscribers: DigestSubscribers,
    private readonly outbox: Outbox,
    private readonly log: MailLog,
    private readonly library: Library,
    private readonly members: Members,
    private readonly settings: Settings,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat(
      'notifications.digest',
      (now) => this.weekOf(now),
      () => this.sendAll(),
    );
  }

  async preferencesOf(userId: string): Promise<MailPreferences> {
    return { weeklyDigest: await this.subscribers.has(userId) };
  }

  async choose(userId: string, { weeklyDigest }: MailPreferences): Promise<MailPreferences> {
    if (weeklyDigest) await this.subscribers.add(userId, this.clock.now());
    else await this.subscribers.remove(userId);
    return { weeklyDigest };
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    const mails = await this.log.of(userId);
    return {
      mailPreferences: await this.preferencesOf(userId),
      mail: mails.map(({ kind, recipient, subject, status, createdAt }) => ({
        kind,
        recipient,
        subject,
        status,
        createdAt,
      })),
    };
  }

  private async sendAll(): Promise<void> {
    const now = this.clock.now();
    const week = await this.weekOf(now);
    let page = await this.subscribers.page(null, PAGE_SIZE);
    while (page.length > 0) {
      for (const subscriber of page) await this.sendOne(subscriber, week, now);
      page = await this.subscribers.page(page.at(-1)?.userId ?? null, PAGE_SIZE);
    }
  }

  private async sendOne(
    { userId, coveredUntil }: DigestSubscriber,
    week: string,
    now: Date,
  ): Promise<void> {
    const [newest] = await this.library.publishedBetween(coveredUntil, now, 1);
    const member = newest && (await this.members.find(userId));
    if (!member) return;
    const details = { after: coveredUntil.toISOString(), until: now.toISOString() };
    await this.transactions.run(async () => {
      if (await this.outbox.queue(week, 'digest', member, details))
        await this.subscribers.cover(userId, now);
    });
  }

  private async weekOf(now: Date): Promise<string> {
    return digestWeek(now, (await this.settings.get()).timeZone);
  }
}
