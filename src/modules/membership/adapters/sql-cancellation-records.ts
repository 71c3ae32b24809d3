import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Realm } from '../domain/billing-gateway';
import type { Cancellation, CancellationAnswer, CancellationReason } from '../domain/cancellation';
import type { CancellationRecords } from '../domain/stores';

const COLUMNS = `c.subscription_id as "subscriptionId", c.user_id as "userId", c.realm,
  c.canceled_at as "canceledAt", c.in_trial as "inTrial", c.state, c.reason, c.comment`;

@Injectable()
export class SqlCancellationRecords implements CancellationRecords {
  constructor(private readonly db: Database) {}

  async add(it: Omit<Cancellation, 'reason' | 'comment'>): Promise<void> {
    await this.db.query(
      `insert into cancellations (subscription_id, user_id, realm, canceled_at, in_trial, state)
       values ($1, $2, $3, $4, $5, $6) on conflict do nothing`,
      [it.subscriptionId, it.userId, it.realm, it.canceledAt, it.inTrial, it.state],
    );
  }

  async remove(subscriptionId: string, state: Cancellation['state']): Promise<void> {
    await this.db.query('delete from cancellations where subscription_id = $1 and state = $2', [
      subscriptionId,
      state,
    ]);
  }

  of(userId: string): Promise<Cancellation[]> {
    return this.db.query(
      `select ${COLUMNS} from cancellations c where user_id = $1 and state <> 'by-site'
       order by canceled_at desc`,
      [userId],
    );
  }

  async answer(subscriptionId: string, { reason, comment }: CancellationAnswer): Promise<void> {
    await this.db.query(
      `update cancellations set state = 'answered', reason = $2, comment = $3
       where subscription_id = $1`,
      [subscriptionId, reason, comment],
    );
  }

  async decline(subscriptionId: string): Promise<void> {
    await this.db.query(
      `update cancellations set state = 'declined' where subscription_id = $1 and state = 'open'`,
      [subscriptionId],
    );
  }

  counts(realms: Realm[]): Promise<{ reason: CancellationReason | null; count: number }[]> {
    return this.db.query(
      `select reason, count(*)::int as count from cancellations
       where realm = any($1) and state <> 'by-site' group by reason order by count desc, reason`,
      [realms],
    );
  }

  answered(
    realms: Realm[],
    limit: number,
    offset: number,
  ): Promise<(Cancellation & CancellationAnswer & { isKept: boolean })[]> {
    return this.db.query(
      `select ${COLUMNS}, exists (
         select from subscriptions s
         where s.id = c.subscription_id and s.cancel_at is null and s.status <> 'canceled'
       ) as "isKept"
       from cancellations c where state = 'answered' and realm = any($1)
       order by canceled_at desc, subscription_id limit $2 offset $3`,
      [realms, limit, offset],
    );
  }
}
