import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { type Origin, ORIGIN_FIELDS } from '../../../shared/growth/origin';
import type { Journey, JourneyStore, Milestone } from '../domain/journey';

const COLUMNS: Record<Milestone, string> = {
  practice: 'first_practice_at',
  team: 'first_team_at',
  subscription: 'first_subscription_at',
};

/** A trigger on `users` makes each row. */
@Injectable()
export class SqlJourneys implements JourneyStore {
  constructor(private readonly db: Database) {}

  async of(userId: string): Promise<Journey | null> {
    const [journey] = await this.db.query<Journey>(
      `select case when source is not null then json_build_object(
           'referrer', referrer, 'firstPage', first_page, 'utmSource', utm_source, 'utmMedium', utm_medium,
           'utmCampaign', utm_campaign, 'utmContent', utm_content, 'utmTerm', utm_term) end as origin,
         first_practice_at as "firstPracticeAt", first_team_at as "firstTeamAt",
         first_subscription_at as "firstSubscriptionAt", last_seen_at as "lastSeenAt"
       from member_journeys where user_id = $1`,
      [userId],
    );
    return journey ?? null;
  }

  async setOrigin(userId: string, origin: Origin, source: string): Promise<void> {
    await this.db.query(
      `update member_journeys set source = $2, referrer = $3, first_page = $4, utm_source = $5,
         utm_medium = $6, utm_campaign = $7, utm_content = $8, utm_term = $9
       where user_id = $1`,
      [userId, source, ...ORIGIN_FIELDS.map((field) => origin[field])],
    );
  }

  async reach(userId: string, milestone: Milestone, now: Date): Promise<void> {
    const column = COLUMNS[milestone];
    await this.db.query(
      `update member_journeys set ${column} = $2 where user_id = $1 and ${column} is null`,
      [userId, now],
    );
  }

  async see(userId: string, now: Date): Promise<void> {
    // Every time zone's months begin on a quarter of an hour, so a finer time would change no figure.
    await this.db.query(
      `update member_journeys set last_seen_at = $2
       where user_id = $1 and last_seen_at < date_bin('15 minutes', $2::timestamptz, 'epoch')`,
      [userId, now],
    );
  }
}
