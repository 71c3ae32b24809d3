import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { MemberSet } from '../domain/letter-recipients';
import type { NewsConsent, NewsSubscribers } from '../domain/news-subscribers';

/** The subscribers in a `MemberSet`, whose `only` is $1 and whose `except` is $2. */
export const SUBSCRIBERS_IN_SET = `
  select user_id from news_subscribers where $1::uuid[] is null or user_id = any($1)
  except select unnest($2::uuid[])`;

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

  async countAmong({ only, except }: MemberSet): Promise<number> {
    const { count } = await this.db.queryOne<{ count: number }>(
      `select count(*)::int from (${SUBSCRIBERS_IN_SET}) agreed`,
      [only, except],
    );
    return count;
  }
}
