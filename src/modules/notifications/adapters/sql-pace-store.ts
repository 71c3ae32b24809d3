import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Pace, PaceStore } from '../domain/letter-pace';

@Injectable()
export class SqlPaceStore implements PaceStore {
  constructor(private readonly db: Database) {}

  get(): Promise<Pace> {
    return this.db.queryOne<Pace>(
      `select per_hour as "perHour", last_turn_at as "lastTurnAt", failures_in_a_row as "failuresInARow",
         paused_until as "pausedUntil", pause_reason as "pauseReason" from letter_pace`,
    );
  }

  async save(pace: Pace): Promise<void> {
    await this.db.query(
      `update letter_pace set per_hour = $1, last_turn_at = $2, failures_in_a_row = $3,
         paused_until = $4, pause_reason = $5`,
      [pace.perHour, pace.lastTurnAt, pace.failuresInARow, pace.pausedUntil, pace.pauseReason],
    );
  }
}
