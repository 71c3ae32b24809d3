import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Pace, PaceStore, Pause } from '../domain/letter-pace';

export const PACE_COLUMNS = `per_hour as "perHour", last_turn_at as "lastTurnAt",
  failures_in_a_row as "failuresInARow", paused_until as "pausedUntil", pause_reason as "pauseReason"`;

@Injectable()
export class SqlPaceStore implements PaceStore {
  constructor(private readonly db: Database) {}

  get(): Promise<Pace> {
    return this.db.queryOne<Pace>(`select ${PACE_COLUMNS} from letter_pace`);
  }

  async saveRate(perHour: number): Promise<void> {
    await this.db.query('update letter_pace set per_hour = $1', [perHour]);
  }

  async savePause({ failuresInARow, pausedUntil, pauseReason }: Pause): Promise<void> {
    await this.db.query(
      'update letter_pace set failures_in_a_row = $1, paused_until = $2, pause_reason = $3',
      [failuresInARow, pausedUntil, pauseReason],
    );
  }
}
