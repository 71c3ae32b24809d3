import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { Jobs } from '../../../kernel/jobs';
import type { PersonalData } from '../../../kernel/personal-data';
import { Members, NewsAgreed } from '../../identity';
import { LetterRecipients } from '../domain/letter-recipients';
import { NewsSubscribers } from '../domain/news-subscribers';

export interface NewsChoice {
  isOn: boolean;
  agreedAt: Date | null;
}

/** Each member's own consent to letters. No admin can give it for them. */
@Injectable()
export class News implements OnModuleInit, PersonalData {
  readonly tables = { news_subscribers: 'deleted', letter_recipients: 'deleted' } as const;

  constructor(
    private readonly subscribers: NewsSubscribers,
    private readonly recipients: LetterRecipients,
    private readonly members: Members,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(NewsAgreed, 'events', async ({ userId, at }) => {
      if (await this.members.find(userId))
        await this.subscribers.add(userId, { agreedAt: new Date(at), agreedOn: 'sign-up' });
    });
  }

  async choiceOf(userId: string): Promise<NewsChoice> {
    const consent = await this.subscribers.consentOf(userId);
    return { isOn: consent !== null, agreedAt: consent?.agreedAt ?? null };
  }

  async choose(userId: string, isOn: boolean): Promise<NewsChoice> {
    if (isOn)
      await this.subscribers.add(userId, { agreedAt: this.clock.now(), agreedOn: 'account' });
    else await this.subscribers.remove(userId);
    return this.choiceOf(userId);
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    return {
      news: await this.subscribers.consentOf(userId),
      letters: await this.recipients.of(userId),
    };
  }
}
