import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { isDanglingReference } from '../../../platform/database/faults';
import type { CheckoutCause, SubscriberSpan, UpgradeLog } from '../domain/upgrade-log';

@Injectable()
export class SqlUpgradeLog implements UpgradeLog {
  constructor(private readonly db: Database) {}

  async latestCause(userId: string): Promise<CheckoutCause | null> {
    const [cause] = await this.db.query<CheckoutCause>(
      'select at, cause, drill_uid as "drillUid" from checkout_causes where user_id = $1',
      [userId],
    );
    return cause ?? null;
  }

  async saveCause(userId: string, { at, cause, drillUid }: CheckoutCause): Promise<void> {
    await this.db
      .query(
        `insert into checkout_causes (user_id, at, cause, drill_uid) values ($1, $2, $3, $4)
         on conflict (user_id) do update set at = $2, cause = $3, drill_uid = $4`,
        [userId, at, cause, drillUid],
      )
      .catch((error: unknown) => {
        // The drill was deleted a moment ago. That is no reason to fail a checkout.
        if (!isDanglingReference(error)) throw error;
      });
  }

  spansOf(userId: string): Promise<SubscriberSpan[]> {
    return this.db.query(
      `select started_at as "startedAt", ended_at as "endedAt", is_paid as "isPaid", cause,
         drill_uid as "drillUid"
       from subscriber_spans where user_id = $1 order by started_at, is_paid`,
      [userId],
    );
  }
}
