import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { type Practice, Season, type SeasonStore } from '../domain/season';

const CHANGING = [
  ...['day', 'starts_at', 'minutes', 'lesson', 'is_cancelled'],
  ...['is_edited', 'was_held', 'plan_id', 'unmet'],
];
const columnsOf = (table: string): string => CHANGING.map((it) => `${table}.${it}`).join(', ');

@Injectable()
export class OrmSeasons implements SeasonStore {
  constructor(private readonly db: Database) {}

  async ofTeam(teamId: string): Promise<Season[]> {
    const seasons = await this.db.em.find(
      Season,
      { teamId },
      { refresh: true, orderBy: { createdAt: 'desc', id: 'asc' } },
    );
    if (seasons.length === 0) return [];
    const rows = await this.db.query<Practice & { seasonId: string }>(
      `select season_id as "seasonId", id, to_char(day, 'YYYY-MM-DD') as date, starts_at as time,
         minutes, lesson, is_cancelled as "isCancelled", is_edited as "isEdited",
         was_held as "wasHeld", plan_id as "planId", unmet
       from practices where season_id = any($1) order by day, starts_at, id`,
      [seasons.map(({ id }) => id)],
    );
    for (const season of seasons)
      season.practices = rows.flatMap(({ seasonId, ...row }) =>
        seasonId === season.id ? row : [],
      );
    return seasons.sort((a, b) => b.schedule.startsOn.localeCompare(a.schedule.startsOn));
  }

  async save(season: Season, now: Date): Promise<void> {
    const { id, practices } = season;
    await this.db.em.persist(season).flush();
    await this.db.query(
      `with gone as (delete from practices where season_id = $1 and id <> all($2))
       insert into practices (season_id, updated_at, id, ${CHANGING.join(', ')})
       select $1, $4, p.* from json_to_recordset($3) as p (id uuid, date date, time text,
         minutes integer, lesson integer, "isCancelled" boolean, "isEdited" boolean,
         "wasHeld" boolean, "planId" uuid, unmet text)
       on conflict (id) do update
         set (updated_at, ${CHANGING.join(', ')}) = (excluded.updated_at, ${columnsOf('excluded')}),
           revision = practices.revision + 1
         where (${columnsOf('practices')}) is distinct from (${columnsOf('excluded')})`,
      [id, practices.map((practice) => practice.id), JSON.stringify(practices), now],
    );
  }

  async delete(id: string): Promise<void> {
    await this.db.em.nativeDelete(Season, { id });
  }
}
