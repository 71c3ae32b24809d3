import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Miss } from '../domain/letter';
import type { Pace } from '../domain/letter-pace';
import type { Copy, LetterQueue, Turn } from '../domain/letter-queue';
import { PACE_COLUMNS } from './sql-pace-store';

/** What runs for every mail is one statement each, because round trips are most of a mail's cost. */
@Injectable()
export class SqlLetterQueue implements LetterQueue {
  constructor(private readonly db: Database) {}

  async add(letterId: string, userIds: string[], now: Date): Promise<number> {
    // The lock passes over a member who is being deleted, whose copy would fail the whole statement.
    const { count } = await this.db.queryOne<{ count: number }>(
      `with added as (
         insert into letter_recipients (letter_id, user_id, due_at)
         select $1, user_id, $3 from news_subscribers join unnest($2::uuid[]) id on id = user_id
         for key share of news_subscribers skip locked
         returning 1
       )
       select count(*)::int from added`,
      [letterId, userIds, now],
    );
    return count;
  }

  async hasWaiting(letterId: string): Promise<boolean> {
    const waiting = await this.db.query(
      `select from letter_recipients where letter_id = $1 and status = 'waiting'
       order by due_at limit 1`,
      [letterId],
    );
    return waiting.length > 0;
  }

  async hasSentSince(letterId: string, time: Date): Promise<boolean> {
    const sent = await this.db.query(
      `select from letter_recipients where letter_id = $1 and status = 'sent' and settled_at > $2
       limit 1`,
      [letterId, time],
    );
    return sent.length > 0;
  }

  async next(): Promise<Turn | null> {
    const [row] = await this.db.query<Copy & Pace>(
      `select copy.*, ${PACE_COLUMNS} from letter_pace, letters, lateral (
         select id, letter_id as "letterId", user_id as "userId", due_at as "dueAt", deferrals,
           reason is not null as "wasRefused"
         from letter_recipients where letter_id = letters.id and status = 'waiting'
         order by due_at, id limit 1
       ) copy
       where letters.status = 'sending' order by "dueAt" limit 1`,
    );
    if (!row) return null;
    const { id, letterId, userId, dueAt, deferrals, wasRefused, ...pace } = row;
    return { copy: { id, letterId, userId, dueAt, deferrals, wasRefused }, pace };
  }

  async claim({ copy, pace }: Turn, { lastTurnAt }: Pace, heldUntil: Date): Promise<boolean> {
    const claimed = await this.db.query(
      `with turn as (
         update letter_pace set last_turn_at = $2 where last_turn_at is not distinct from $1
           and exists (select from letters where id = $3 and status = 'sending')
         returning 1
       )
       update letter_recipients set due_at = $5, reason = null
       where id = $4 and status = 'waiting' and exists (select from turn) returning id`,
      [pace.lastTurnAt, lastTurnAt, copy.letterId, copy.id, heldUntil],
    );
    return claimed.length > 0;
  }

  async postpone({ id, dueAt, deferrals }: Copy, reason: string): Promise<void> {
    await this.db.query(
      `update letter_recipients set due_at = $2, deferrals = $3, reason = $4
       where id = $1 and status = 'waiting'`,
      [id, dueAt, deferrals, reason],
    );
  }

  async markSent(copyId: string, now: Date): Promise<void> {
    await this.db.query(
      `with copy as (
         update letter_recipients set status = 'sent', reason = null, settled_at = $2
         where id = $1 and status = 'waiting' returning letter_id
       )
       update letters set sent = sent + 1, refused_in_a_row = 0 from copy where id = letter_id`,
      [copyId, now],
    );
  }

  async markMissed(copyId: string, { status, reason }: Miss, now: Date): Promise<boolean> {
    const marked = await this.db.query(
      `update letter_recipients set status = $2, reason = $3, settled_at = $4
       where id = $1 and status = 'waiting' returning id`,
      [copyId, status, reason, now],
    );
    return marked.length > 0;
  }
}
