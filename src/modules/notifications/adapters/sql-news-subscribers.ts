import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { NewsConsent, NewsSubscribers } from '../domain/news-subscribers';

@Injectable()
export class SqlNewsSubscribers implements NewsSubscribers {
  constructor(private readonly db: Database) {}

  async consentOf(userId: string): Promise<NewsConsent | null> {
    const [consent = null] = await this.db.query<NewsConsent>(
      'select agreed_at as "agreedAt", agreed_on as "agreedOn" from news_subscribers where user_id = $1',
      [userId],
    );
    return consent;
  }

  async add(userId: string, { agreedAt, agreedOn }: NewsConsent): Promise<void> {
    await this.db.query(
      `insert into news_subscribers (user_id, agreed_at, agreed_on) values ($1, $2, $3)
       on conflict do nothing`,
      [userId, agreedAt, agreedOn],
    );
  }

  async remove(userId: string): Promise<void> {
    await this.db.query('delete from news_subscribers where user_id = $1', [userId]);
  }
}
