import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { ReminderSubscribers } from '../domain/reminder-subscribers';

@Injectable()
export class SqlReminderSubscribers implements ReminderSubscribers {
  constructor(private readonly db: Database) {}

  async has(userId: string): Promise<boolean> {
    const rows = await this.db.query('select from reminder_subscribers where user_id = $1', [
      userId,
    ]);
    return rows.length > 0;
  }

  async add(userId: string): Promise<void> {
    await this.db.query(
      'insert into reminder_subscribers (user_id) values ($1) on conflict do nothing',
      [userId],
    );
  }

  async remove(userId: string): Promise<void> {
    await this.db.query('delete from reminder_subscribers where user_id = $1', [userId]);
  }

  async page(afterUserId: string | null, limit: number): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      `select user_id as id from reminder_subscribers
       where $1::uuid is null or user_id > $1 order by user_id limit $2`,
      [afterUserId, limit],
    );
    return rows.map(({ id }) => id);
  }
}
