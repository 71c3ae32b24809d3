import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Outcome } from '../domain/letter';
import type {
  Copy,
  LetterRecipients,
  MemberSet,
  RecipientLine,
  RecipientStatus,
} from '../domain/letter-recipients';
import { SUBSCRIBERS_IN_SET } from './sql-news-subscribers';

@Injectable()
export class SqlLetterRecipients implements LetterRecipients {
  constructor(private readonly db: Database) {}

  async add(letterId: string, { only, except }: MemberSet, now: Date): Promise<number> {
    // The lock passes over a member who is being deleted, whose copy would fail the whole statement.
    const { count } = await this.db.queryOne<{ count: number }>(
      `with added as (
         insert into letter_recipients (letter_id, user_id, due_at)
         select $3, user_id, $4 from news_subscribers where user_id in (${SUBSCRIBERS_IN_SET})
         for key share skip locked
         returning 1
       )
       select count(*)::int from added`,
      [only, except, letterId, now],
    );
    return count;
  }

  async next(letterId: string): Promise<Copy | null> {
    const [copy = null] = await this.db.query<Copy>(
      `select id, letter_id as "letterId", user_id as "userId", due_at as "dueAt", deferrals
       from letter_recipients where letter_id = $1 and status = 'waiting' order by due_at, id limit 1`,
      [letterId],
    );
    return copy;
  }

  async postpone({ id, dueAt, deferrals }: Copy, reason?: string): Promise<void> {
    await this.db.query(
      `update letter_recipients set due_at = $2, deferrals = $3, reason = $4
       where id = $1 and status = 'waiting'`,
      [id, dueAt, deferrals, reason],
    );
  }

  async settle(id: string, outcome: Outcome, now: Date): Promise<boolean> {
    const settled = await this.db.query(
      `update letter_recipients set status = $2, reason = $3, settled_at = $4
       where id = $1 and status = 'waiting' returning id`,
      [id, outcome.status, outcome.status === 'sent' ? null : outcome.reason, now],
    );
    return settled.length > 0;
  }

  lines(
    letterId: string,
    status: RecipientStatus,
    limit: number,
    offset: number,
  ): Promise<RecipientLine[]> {
    return this.db.query<RecipientLine>(
      `select user_id as "userId", status, reason, settled_at as "settledAt" from letter_recipients
       where letter_id = $1 and status = $2 order by due_at desc, id desc limit $3 offset $4`,
      [letterId, status, limit, offset],
    );
  }

  of(userId: string): ReturnType<LetterRecipients['of']> {
    return this.db.query(
      `select l.subject, r.status, r.reason, r.settled_at as "settledAt"
       from letter_recipients r join letters l on l.id = r.letter_id
       where r.user_id = $1 order by l.started_at desc`,
      [userId],
    );
  }
}
