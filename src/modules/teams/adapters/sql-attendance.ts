import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Mark } from '../../../shared/season/attendance';
import type { AttendanceStore, SentMark } from '../domain/attendance';

@Injectable()
export class SqlAttendance implements AttendanceStore {
  constructor(private readonly db: Database) {}

  async of(practiceIds: string[]): Promise<Map<string, Mark[]>> {
    const rows = await this.db.query<SentMark & { practiceId: string }>(
      `select practice_id as "practiceId", player_id as "playerId", is_present as "isPresent",
         marked_at as at
       from attendance where practice_id = any($1) order by marked_at, player_id`,
      [practiceIds],
    );
    const marks = new Map<string, Mark[]>(rows.map(({ practiceId }) => [practiceId, []]));
    for (const { practiceId, at, ...mark } of rows)
      marks.get(practiceId)?.push({ ...mark, at: at.toISOString() });
    return marks;
  }

  async save(practiceId: string, marks: Mark[]): Promise<void> {
    await this.db.query(
      `insert into attendance as a (practice_id, player_id, is_present, marked_at)
       select $1, m.* from json_to_recordset($2)
         as m ("playerId" uuid, "isPresent" boolean, at timestamptz)
       on conflict (practice_id, player_id) do update
         set is_present = excluded.is_present, marked_at = excluded.marked_at
         where (a.is_present, a.marked_at) <> (excluded.is_present, excluded.marked_at)`,
      [practiceId, JSON.stringify(marks)],
    );
  }
}
