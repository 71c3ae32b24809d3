import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { LetterRecipients, RecipientLine, RecipientStatus } from '../domain/letter-recipients';

@Injectable()
export class SqlLetterRecipients implements LetterRecipients {
  constructor(private readonly db: Database) {}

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
