import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { byMatchTime, type MatchEvent } from '../../../shared/match/events';
import { Match, type MatchStore } from '../domain/match';

@Injectable()
export class OrmMatches implements MatchStore {
  constructor(private readonly db: Database) {}

  find(id: string): Promise<Match | null> {
    return this.db.em.findOne(Match, { id }, { refresh: true });
  }

  ofTeam(teamId: string): Promise<Match[]> {
    return this.db.em.find(
      Match,
      { teamId },
      { refresh: true, orderBy: { date: 'asc', time: 'asc', createdAt: 'asc', id: 'asc' } },
    );
  }

  save(match: Match): Promise<void> {
    return this.db.em.persist(match).flush();
  }

  async delete(id: string): Promise<void> {
    await this.db.em.nativeDelete(Match, { id });
  }

  async eventsOf(matchId: string): Promise<MatchEvent[]> {
    const rows = await this.db.query<{ event: MatchEvent }>(
      'select event from match_events where match_id = $1',
      [matchId],
    );
    return rows.map(({ event }) => event).sort(byMatchTime);
  }

  async addEvents(matchId: string, events: MatchEvent[]): Promise<void> {
    await this.db.query(
      `insert into match_events (match_id, id, event)
       select $1, (event ->> 'id')::uuid, event from jsonb_array_elements($2) as event`,
      [matchId, JSON.stringify(events)],
    );
  }
}
