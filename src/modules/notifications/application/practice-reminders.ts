import { Injectable, type OnModuleInit } from '@nestjs/common';
import { MINUTE } from '../../../kernel/clock';
import { Jobs } from '../../../kernel/jobs';
import type { PersonalData } from '../../../kernel/personal-data';
import { Members } from '../../identity';
import { PracticeBriefs } from '../../teams';
import { ReminderSubscribers } from '../domain/reminder-subscribers';
import { Outbox } from './outbox';

const PAGE_SIZE = 200;
/** Every time zone's hour begins on one of UTC's quarters. */
const QUARTER = 15 * MINUTE;

function quarterOf(now: Date): string {
  return new Date(now.getTime() - (now.getTime() % QUARTER)).toISOString();
}

/** The mail on the morning of a practice, and each member's choice to get it. */
@Injectable()
export class PracticeReminders implements OnModuleInit, PersonalData {
  readonly tables = { reminder_subscribers: 'deleted' } as const;

  constructor(
    private readonly subscribers: ReminderSubscribers,
    private readonly briefs: PracticeBriefs,
    private readonly members: Members,
    private readonly outbox: Outbox,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat('notifications.practice-reminders', quarterOf, () => this.sendDue());
  }

  async choiceOf(userId: string): Promise<{ isOn: boolean }> {
    return { isOn: await this.subscribers.has(userId) };
  }

  async choose(userId: string, isOn: boolean): Promise<{ isOn: boolean }> {
    await (isOn ? this.subscribers.add(userId) : this.subscribers.remove(userId));
    return { isOn };
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    return { practiceReminders: await this.choiceOf(userId) };
  }

  private async sendDue(): Promise<void> {
    let page = await this.subscribers.page(null, PAGE_SIZE);
    while (page.length > 0) {
      const due = await this.briefs.due(page);
      for (const member of await this.members.findMany(due.map(({ userId }) => userId)))
        for (const { teamId, practiceId, date } of due.filter((it) => it.userId === member.id))
          // With its date, so that a practice which is moved to another day is mailed on that day too.
          await this.outbox.queue(`${practiceId} ${date}`, 'practice-reminder', member, {
            teamId,
            practiceId,
          });
      page = await this.subscribers.page(page.at(-1) ?? null, PAGE_SIZE);
    }
  }
}
