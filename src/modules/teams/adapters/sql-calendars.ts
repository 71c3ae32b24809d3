import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { CalendarStore, Revision, StaffedPractice } from '../domain/calendar';

@Injectable()
export class SqlCalendars implements CalendarStore {
  constructor(private readonly db: Database) {}

  async tokenOf(teamId: string): Promise<string | null> {
    const [row] = await this.db.query<{ token: string }>(
      'select token from team_calendars where team_id = $1',
      [teamId],
    );
    return row?.token ?? null;
  }

  async teamIdOf(token: string): Promise<string | null> {
    const [row] = await this.db.query<{ id: string }>(
      'select team_id as id from team_calendars where token = $1',
      [token],
    );
    return row?.id ?? null;
  }

  async addToken(teamId: string, token: string): Promise<void> {
    await this.db.query(
      'insert into team_calendars (team_id, token) values ($1, $2) on conflict (team_id) do nothing',
      [teamId, token],
    );
  }

  async removeToken(teamId: string): Promise<void> {
    await this.db.query('delete from team_calendars where team_id = $1', [teamId]);
  }

  async revisionsOf(teamId: string): Promise<Map<string, Revision>> {
    const rows = await this.db.query<Revision & { id: string }>(
      `select p.id, p.revision, p.updated_at as "updatedAt"
       from practices p join seasons s on s.id = p.season_id where s.team_id = $1`,
      [teamId],
    );
    return new Map(rows.map(({ id, ...revision }) => [id, revision]));
  }

  practicesOf(userIds: string[], from: string, to: string): Promise<StaffedPractice[]> {
    return this.db.query(
      `select c.user_id as "userId", t.id as "teamId", t.time_zone as "timeZone",
         p.id as "practiceId", to_char(p.day, 'YYYY-MM-DD') as date, p.starts_at as time
       from team_staff c join teams t on t.id = c.team_id
         join seasons s on s.team_id = t.id join practices p on p.season_id = s.id
       where c.user_id = any($1) and p.day between $2 and $3
         and not p.is_cancelled and not p.was_held`,
      [userIds, from, to],
    );
  }
}
