import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { DigestSubscriber, DigestSubscribers } from '../domain/digest';

@Injectable()
export class SqlDigestSubscribers implements DigestSubscribers {
  constructor(private readonly db: Database) {}

  async has(userId: string): Promise<boolean> {
    return (
      (await this.db.query('select 1 from digest_subscribers where user_id = $1', [userId]))
        .length > 0
    );
  }

  async add(userId: string, now: Date): Promise<void> {
    await this.db.query(
      'insert into digest_subscribers (user_id, covered_until) values ($1, $2) on conflict do nothing',
      [userId, now],
    );
  }

  async remove(userId: string): Promise<void> {
    await this.db.query('delete from digest_subscribers where user_id = $1', [userId]);
  }

  page(afterUserId: string | null, limit: number): Promise<DigestSubscriber[]> {
    return this.db.query<DigestSubscriber>(
      `select user_id as "userId", covered_until as "coveredUntil" from digest_subscribers
       where $1::uuid is null or user_id > $1 order by user_id limit $2`,
      [afterUserId, limit],
    );
  }

  async cover(userId: string, until: Date): Promise<void> {
    await this.db.query('update digest_subscribers set covered_until = $2 where user_id = $1', [
      userId,
      until,
    ]);
  }

  async count(): Promise<number> {
    return (
      await this.db.queryOne<{ count: number }>('select count(*)::int from digest_subscribers')
    ).count;
  }
}
