import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { revisionIn } from '../../../platform/database/revision';
import type { Realm } from '../domain/billing-gateway';
import { type ProSources, NO_PRO_SOURCES } from '../domain/pro-access';
import type { ProSourcesReader } from '../domain/stores';
import { Subscription } from '../domain/subscription';

/** One row for each subscription. A member without any gets one row with no `id`. */
interface Row {
  userId: string;
  id: string | null;
  realm: Realm;
  giftGivenAt: Date | null;
  giftEndsAt: Date | null;
  importedTier: string | null;
  importedEndsAt: Date | null;
  importedWithdrawn: boolean;
}

/** A table that is read here needs a trigger that changes `membership_revisions`. */
function statement(members: string): string {
  return `
    select m.id as "userId", g.given_at as "giftGivenAt", g.ends_at as "giftEndsAt",
      p.tier_name as "importedTier", p.ends_at as "importedEndsAt", p.withdrawn as "importedWithdrawn",
      s.id, s.realm, s.status, s.price_id as "priceId", s.interval, s.monthly_amount as "monthlyAmount",
      s.currency, s.started_at as "startedAt", s.period_end as "periodEnd", s.cancel_at as "cancelAt",
      s.collection_paused as "collectionPaused", s.paid_until as "paidUntil",
      s.past_due_since as "pastDueSince", s.has_given_pro as "hasGivenPro", s.was_ours as "wasOurs",
      s.payment_pending as "paymentPending", s.payment_returned as "paymentReturned", s.disputed,
      s.trial_end as "trialEnd", s.trial_unpaid as "trialUnpaid", s.first_charge as "firstCharge"
    from ${members} m (id)
      left join gifts g on g.user_id = m.id
      left join imported_periods p on p.user_id = m.id
      left join subscriptions s on s.user_id = m.id and s.realm = any($2)
        and s.price_id in (select id from prices)
    order by s.started_at desc, s.id desc`;
}

const OF_ONE = statement('(values ($1::uuid))');
const OF_MANY = statement('unnest($1::uuid[])');

/** One statement and no ORM, because most of a member's requests ask for their tier. */
@Injectable()
export class SqlProSources implements ProSourcesReader {
  readonly revision: () => Promise<string>;

  constructor(private readonly db: Database) {
    this.revision = revisionIn(db, 'membership_revisions');
  }

  async of(userId: string, realms: Realm[]): Promise<ProSources> {
    const rows = await this.db.queryPrepared<Row>('pro-sources', OF_ONE, [userId, realms]);
    return rows.reduce(withRow, NO_PRO_SOURCES);
  }

  async ofMany(userIds: string[], realms: Realm[]): Promise<Map<string, ProSources>> {
    const held = new Map<string, ProSources>();
    for (const row of await this.db.query<Row>(OF_MANY, [[...new Set(userIds)], realms]))
      held.set(row.userId, withRow(held.get(row.userId) ?? NO_PRO_SOURCES, row));
    return held;
  }
}

function withRow({ subscriptions }: ProSources, row: Row): ProSources {
  const { giftGivenAt, giftEndsAt, importedTier, importedEndsAt, importedWithdrawn, ...it } = row;
  return {
    subscriptions: it.id
      ? [...subscriptions, Object.assign(new Subscription(it.id, it.userId, it.realm), it)]
      : subscriptions,
    imported: importedEndsAt && {
      tierName: importedTier,
      endsAt: importedEndsAt,
      withdrawn: importedWithdrawn,
    },
    gift: giftGivenAt && { givenAt: giftGivenAt, endsAt: giftEndsAt },
  };
}
