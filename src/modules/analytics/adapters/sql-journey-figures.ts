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
  PaidStretches,
  Scope,
  SignUps,
} from '../domain/journey-figures';
import { bounds, PERIODS } from './periods';

const COLUMNS: Record<Dimension, string> = {
  source: 'source',
  referrer: 'referrer',
  campaign: 'utm_campaign',
  medium: 'utm_medium',
  page: 'first_page',
};

const JOINED = 'joined_at >= $1 and not is_admin';
/** The counted spans of the members who joined in the scope. */
const SPANS = `subscriber_spans join member_journeys using (user_id)
  where realm = any($2) and ${JOINED} and first_subscription_at is not null`;
const IS_FIRST = '(earlier_realms && $2) is not true';

const CONVERSIONS = `count(*) filter (where not is_paid and ${IS_FIRST})::int as trials,
  count(*) filter (where is_paid and ${IS_FIRST})::int as subscribers,
  count(*) filter (where is_paid and ended_at is null)::int as "payingNow"`;

/** The conversions for each `key`, from the spans that began in the scope. A member can be under several. */
function upgradesBy(key: string, where = 'true'): string {
  return `select ${key}, count(*) filter (where tried)::int as trials,
      count(*) filter (where paid)::int as subscribers, count(*) filter (where pays)::int as "payingNow"
    from (select ${key}, bool_or(not is_paid) as tried, bool_or(is_paid) as paid,
            bool_or(is_paid and ended_at is null) as pays
          from subscriber_spans
          where realm = any($2) and started_at >= $1 and ${where}
            and user_id not in (select id from users where role = 'admin')
          group by user_id, ${key}) members
    group by ${key}`;
}

function sinceOf({ since }: Scope): Date | string {
  return since ?? '-infinity';
}

function values(scope: Scope): unknown[] {
  return [sinceOf(scope), scope.realms];
}

@Injectable()
export class SqlJourneyFigures implements JourneyFigures {
  constructor(private readonly db: Database) {}

  milestones(scope: Scope): Promise<Milestones> {
    return this.db.queryOne(
      `select count(*)::int as "signUps", count(first_practice_at)::int as practices,
         count(first_team_at)::int as teams
       from member_journeys where ${JOINED}`,
      [sinceOf(scope)],
    );
  }

  conversions(scope: Scope): Promise<Conversions> {
    return this.db.queryOne(`select ${CONVERSIONS} from ${SPANS}`, values(scope));
  }

  signUpsBy(by: Dimension, scope: Scope): Promise<SignUps[]> {
    // The day in which the window begins counts only in part, so it is read from the members.
    return this.db.query(
      `select name, sum(members)::int as "signUps" from (
         select name, members from sign_up_days where dimension = $2 and day > $1
         union all
         select ${COLUMNS[by]}, 1 from member_journeys where ${JOINED} and source is not null
           and joined_at < date_bin('24 hours', $1::timestamptz, 'epoch') + interval '24 hours'
       ) known group by name
       union all
       select null, count(*)::int from member_journeys where ${JOINED} and source is null`,
      [sinceOf(scope), by],
    );
  }

  conversionsBy(by: Dimension, scope: Scope): Promise<(Named & Conversions)[]> {
    return this.db.query(
      `select ${COLUMNS[by]} as name, ${CONVERSIONS} from ${SPANS} group by 1`,
      values(scope),
    );
  }

  causes(scope: Scope): Promise<CauseFigures[]> {
    return this.db.query(
      `${upgradesBy('cause')} order by cause is null, subscribers desc, trials desc, cause collate "C"`,
      values(scope),
    );
  }

  drills(scope: Scope, limit: number): Promise<DrillFigures[]> {
    const order = 'order by subscribers desc, trials desc, drill_uid';
    return this.db.query(
      `select d.id, d.title, trials, subscribers, "payingNow"
       from (${upgradesBy('drill_uid', 'drill_uid is not null')} ${order} limit $3) best
         join drills d on d.uid = drill_uid ${order}`,
      [...values(scope), limit],
    );
  }

  lastSeen(months: Period[]): Promise<CohortCount[]> {
    return this.db.query(
      `select place::int as joined, month, members from ${PERIODS},
         lateral (select width_bucket(last_seen_at, $1) as month, count(*)::int as members
                  from member_journeys where joined_at >= p.start and joined_at < p.end and not is_admin
                  group by 1) seen`,
      bounds(months),
    );
  }

  paidStretches(months: Period[], realms: readonly string[]): Promise<PaidStretches[]> {
    const [starts] = bounds(months);
    return this.db.query(
      `select width_bucket(joined_at, $3::timestamptz[]) as joined,
         width_bucket(started_at, $3::timestamptz[]) as month,
         width_bucket(ended_at, $3::timestamptz[]) as ended, ${IS_FIRST} as "isFirst", count(*)::int as members
       from ${SPANS} and is_paid group by 1, 2, 3, 4`,
      [starts[0], realms, starts],
    );
  }
}
