import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Period } from '../domain/calendar';
import type {
  CauseFigures,
  CohortCount,
  Conversions,
  Dimension,
  DrillFigures,
  JourneyFigures,
  Milestones,
  Named,
  PayingChange,
  Scope,
} from '../domain/journey-figures';
import { bounds } from './periods';

const COLUMNS: Record<Dimension, string> = {
  source: 'source',
  referrer: 'referrer',
  campaign: 'utm_campaign',
  medium: 'utm_medium',
  page: 'first_page',
};

const JOINED = 'joined_at >= $1 and not is_admin';
const SUBSCRIBED = `${JOINED} and first_subscription_at is not null`;
const BEGUN = `started_at >= $1 and user_id not in (select id from users where role = 'admin')`;

/** One row for each member, or for each member and `key`. */
function subscribers(where = 'true', key = 'user_id'): string {
  return `(select ${key === 'user_id' ? key : `user_id, ${key}`}, bool_or(not is_paid) as tried,
      bool_or(is_paid) as paid, bool_or(is_paid and ended_at is null) as pays
    from subscriber_spans where realm = any($2) and ${where} group by user_id, ${key}) s`;
}

const CONVERSIONS = `count(*) filter (where tried)::int as trials,
  count(*) filter (where paid)::int as subscribers, count(*) filter (where pays)::int as "payingNow"`;

function values({ since, realms }: Scope): [Date | string, readonly string[]] {
  return [since ?? '-infinity', realms];
}

@Injectable()
export class SqlJourneyFigures implements JourneyFigures {
  constructor(private readonly db: Database) {}

  milestones(scope: Scope): Promise<Milestones> {
    return this.db.queryOne(
      `select count(*)::int as "signUps", count(first_practice_at)::int as practices,
         count(first_team_at)::int as teams
       from member_journeys where ${JOINED}`,
      values(scope).slice(0, 1),
    );
  }

  conversions(scope: Scope): Promise<Conversions> {
    return this.db.queryOne(
      `select ${CONVERSIONS} from ${subscribers()} join member_journeys using (user_id) where ${SUBSCRIBED}`,
      values(scope),
    );
  }

  signUpsBy(by: Dimension, scope: Scope): Promise<(Named & { signUps: number })[]> {
    return this.db.query(
      `select ${COLUMNS[by]} as name, count(*)::int as "signUps"
       from member_journeys where ${JOINED} group by 1`,
      values(scope).slice(0, 1),
    );
  }

  conversionsBy(by: Dimension, scope: Scope): Promise<(Named & Conversions)[]> {
    return this.db.query(
      `select ${COLUMNS[by]} as name, ${CONVERSIONS}
       from ${subscribers()} join member_journeys using (user_id) where ${SUBSCRIBED} group by 1`,
      values(scope),
    );
  }

  causes(scope: Scope): Promise<CauseFigures[]> {
    return this.db.query(
      `select cause, ${CONVERSIONS} from ${subscribers(BEGUN, 'cause')}
       group by cause order by cause is null, subscribers desc, trials desc, cause collate "C"`,
      values(scope),
    );
  }

  drills(scope: Scope, limit: number): Promise<DrillFigures[]> {
    const order = 'order by subscribers desc, trials desc, drill_uid';
    return this.db.query(
      `select d.id, d.title, trials, subscribers, "payingNow"
       from (select drill_uid, ${CONVERSIONS}
             from ${subscribers(`drill_uid is not null and ${BEGUN}`, 'drill_uid')}
             group by drill_uid ${order} limit $3) best
         join drills d on d.uid = drill_uid ${order}`,
      [...values(scope), limit],
    );
  }

  lastSeen(months: Period[]): Promise<CohortCount[]> {
    const [starts] = bounds(months);
    return this.db.query(
      `select width_bucket(joined_at, $2::timestamptz[]) as joined,
         width_bucket(last_seen_at, $2::timestamptz[]) as month, count(*)::int as members
       from member_journeys where ${JOINED} group by 1, 2`,
      [starts[0], starts],
    );
  }

  payingChanges(months: Period[], realms: readonly string[]): Promise<PayingChange[]> {
    const [starts] = bounds(months);
    return this.db.query(
      `with spans as materialized (
         select user_id, width_bucket(joined_at, $3::timestamptz[]) as joined,
           width_bucket(started_at, $3::timestamptz[]) as started,
           width_bucket(ended_at, $3::timestamptz[]) as ended
         from subscriber_spans join member_journeys using (user_id)
         where is_paid and realm = any($2) and ${SUBSCRIBED})
       select 'started' as kind, joined, started as month, count(*)::int as members from spans group by 2, 3
       union all
       select 'ended', joined, ended, count(*)::int from spans where ended is not null group by 2, 3
       union all
       select 'first', joined, started, count(*)::int
       from (select min(joined) as joined, min(started) as started from spans group by user_id) firsts
       group by 2, 3`,
      [starts[0], realms, starts],
    );
  }
}
