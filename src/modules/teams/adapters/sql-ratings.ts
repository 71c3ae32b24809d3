import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { RatingStore, StoredRating } from '../domain/rating';

@Injectable()
export class SqlRatings implements RatingStore {
  constructor(private readonly db: Database) {}

  ofTeam(teamId: string): Promise<StoredRating[]> {
    return this.where('team_id', teamId);
  }

  byCoach(userId: string): Promise<StoredRating[]> {
    return this.where('user_id', userId);
  }

  async save({ teamId, practiceId, drillUid, userId, rating, at }: StoredRating): Promise<void> {
    await this.db.query(
      `insert into drill_ratings as r (team_id, practice_id, drill_uid, user_id, rating, rated_at)
       values ($1, $2, $3, $4, $5, $6)
       on conflict (practice_id, drill_uid, user_id) do update set rating = $5, rated_at = $6
         where r.rated_at <= $6`,
      [teamId, practiceId, drillUid, userId, rating, at.toISOString()],
    );
  }

  async allowAgain(teamId: string, drillUid: number, now: Date): Promise<void> {
    await this.db.query(
      `update drill_ratings set rating = null, rated_at = $3
       where team_id = $1 and drill_uid = $2 and rating = 'never-again'`,
      [teamId, drillUid, now],
    );
  }

  private where(column: 'team_id' | 'user_id', id: string): Promise<StoredRating[]> {
    return this.db.query(
      `select team_id as "teamId", practice_id as "practiceId", drill_uid as "drillUid",
         user_id as "userId", rating, rated_at as at
       from drill_ratings where ${column} = $1 order by rated_at, drill_uid, id`,
      [id],
    );
  }
}
