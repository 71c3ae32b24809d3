import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Player } from '../../../shared/season/team';
import { type StaffMember, Team, type TeamStore } from '../domain/team';

type OfTeam<Row> = Row & { teamId: string };

@Injectable()
export class OrmTeams implements TeamStore {
  constructor(private readonly db: Database) {}

  async find(id: string): Promise<Team | null> {
    return (await this.load([id]))[0] ?? null;
  }

  async staffedBy(userId: string): Promise<Team[]> {
    const rows = await this.db.query<{ id: string }>(
      'select team_id as id from team_staff where user_id = $1',
      [userId],
    );
    return rows.length > 0 ? this.load(rows.map(({ id }) => id)) : [];
  }

  async hasAny(userId: string): Promise<boolean> {
    const rows = await this.db.query('select from team_staff where user_id = $1 limit 1', [userId]);
    return rows.length > 0;
  }

  countHeadedBy(userId: string): Promise<number> {
    return this.db.em.count(Team, { headCoachId: userId });
  }

  async save(team: Team): Promise<void> {
    const { id, players, staff } = team;
    await this.db.em.persist(team).flush();
    await this.db.query(
      `with gone as (delete from team_players where team_id = $1 and id <> all($2))
       insert into team_players (team_id, id, position, name, shirt_number)
       select $1, p.* from json_to_recordset($3)
         as p (id uuid, position integer, name text, "shirtNumber" integer)
       on conflict (id) do update
         set position = excluded.position, name = excluded.name, shirt_number = excluded.shirt_number`,
      [
        id,
        players.map((player) => player.id),
        JSON.stringify(players.map((player, position) => ({ ...player, position }))),
      ],
    );
    await this.db.query(
      `with gone as (delete from team_staff where team_id = $1 and user_id <> all($2))
       insert into team_staff (team_id, user_id, joined_at)
       select $1, s.* from json_to_recordset($3) as s ("userId" uuid, "joinedAt" timestamptz)
       on conflict do nothing`,
      [id, staff.map(({ userId }) => userId), JSON.stringify(staff)],
    );
  }

  async delete(id: string): Promise<void> {
    await this.db.em.nativeDelete(Team, { id });
  }

  private async load(ids: string[]): Promise<Team[]> {
    const teams = await this.db.em.find(
      Team,
      { id: { $in: ids } },
      { refresh: true, orderBy: { createdAt: 'asc', id: 'asc' } },
    );
    if (teams.length === 0) return [];
    const players = await this.db.query<OfTeam<Player>>(
      `select team_id as "teamId", id, name, shirt_number as "shirtNumber" from team_players
       where team_id = any($1) order by position`,
      [ids],
    );
    const staff = await this.db.query<OfTeam<StaffMember>>(
      `select team_id as "teamId", user_id as "userId", joined_at as "joinedAt" from team_staff
       where team_id = any($1) order by joined_at, user_id`,
      [ids],
    );
    for (const team of teams) {
      team.players = rowsOf(team, players);
      team.staff = rowsOf(team, staff);
    }
    return teams;
  }
}

function rowsOf<Row extends { teamId: string }>(team: Team, rows: Row[]): Omit<Row, 'teamId'>[] {
  return rows.flatMap(({ teamId, ...row }) => (teamId === team.id ? [row] : []));
}
