import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { LIMITS } from '../../../shared/input/limits';
import type { Segment, SegmentKind } from '../../../shared/letters/terms';
import { Memberships } from '../../membership';
import type { AudienceCount, AudienceReader } from '../../notifications';

type Tally = Record<'members' | 'agreed' | 'unverified', number>;

function ofTier(tier: 'free' | 'pro'): string {
  return `select user_id from member_standings
    where standing_id = any(array(select id from standings where tier = '${tier}'))`;
}

const LAPSED = `${ofTier('free')} and user_id in (
  select user_id from membership_history where tier = 'pro' and (realm is null or realm = any($1)))`;

const COACHES = `select distinct user_id from team_staff join teams on id = team_id
  where age between $1 and $2`;

// Someone who has neither confirmed their address nor got a password never finished signing up.
const UNCONFIRMED = `(select id as user_id, password_hash is not null as is_member from users
  where email_verified_at is null) unconfirmed`;

const TALLY_OF_ALL = `select
  (select count(*) from users)::int - (select count(*) from ${UNCONFIRMED} where not is_member)::int as members,
  (select count(*) from news_subscribers)::int as agreed,
  (select count(*) from news_subscribers join ${UNCONFIRMED} using (user_id))::int as unverified`;

/** Nearly everyone is Free, so that segment is worked out as all members less the Pro ones. */
@Injectable()
export class SqlAudienceReader implements AudienceReader {
  constructor(
    private readonly db: Database,
    private readonly memberships: Memberships,
  ) {}

  async count(segment: Segment): Promise<AudienceCount> {
    const { members, agreed, unverified } = await this.tally(segment);
    return { members, recipients: agreed - unverified, notAgreed: members - agreed, unverified };
  }

  async recipients(segment: Segment): Promise<string[]> {
    const [ids, values] = this.idsOf(segment);
    const rows = await this.db.query<{ id: string }>(
      `select user_id as id from (${ids}) segment join news_subscribers using (user_id)
       except select user_id from ${UNCONFIRMED}`,
      values,
    );
    return rows.map(({ id }) => id);
  }

  private tally(segment: Segment): Promise<Tally> {
    if (segment.segment === 'all') return this.db.queryOne<Tally>(TALLY_OF_ALL);
    if (segment.segment === 'free') {
      return this.db.queryOne<Tally>(
        `select a.members - p.members as members, a.agreed - p.agreed as agreed,
           a.unverified - p.unverified as unverified
         from (${TALLY_OF_ALL}) a, (${tallyOf(ofTier('pro'))}) p`,
      );
    }
    const [ids, values] = this.idsOf(segment);
    return this.db.queryOne<Tally>(tallyOf(ids), values);
  }

  /** A statement that gives each member's `user_id`, and its values. */
  private idsOf({ segment, ageMin, ageMax }: Segment): [string, unknown[]] {
    const everyone = 'select id as user_id from users';
    const statements: Record<SegmentKind, [string, unknown[]]> = {
      all: [everyone, []],
      free: [`${everyone} except ${ofTier('pro')}`, []],
      pro: [ofTier('pro'), []],
      lapsed: [LAPSED, [this.memberships.countedRealms()]],
      age: [COACHES, [ageMin ?? 0, ageMax ?? LIMITS.age]],
    };
    return statements[segment];
  }
}

function tallyOf(ids: string): string {
  return `select count(*)::int as members, count(news.user_id)::int as agreed,
      count(news.user_id) filter (where is_member)::int as unverified
    from (${ids}) segment left join news_subscribers news using (user_id)
      left join ${UNCONFIRMED} using (user_id)
    where is_member is not false`;
}
