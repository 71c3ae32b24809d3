import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import type { Realm } from '../domain/billing-gateway';
import type { ImportedPeriod } from '../domain/imported-period';
import type { Gift } from '../domain/pro-access';
import type { Gifts, HistoryEntry, ImportedPeriods, MembershipHistory } from '../domain/stores';

@Injectable()
export class SqlGifts implements Gifts {
  constructor(private readonly db: Database) {}

  async give(userId: string, { givenAt, endsAt }: Gift): Promise<void> {
    await this.db.query(
      `insert into gifts (user_id, given_at, ends_at) values ($1, $2, $3)
       on conflict (user_id) do update set given_at = $2, ends_at = $3`,
      [userId, givenAt, endsAt],
    );
  }

  async withdraw(userId: string): Promise<void> {
    await this.db.query('delete from gifts where user_id = $1', [userId]);
  }
}

@Injectable()
export class SqlImportedPeriods implements ImportedPeriods {
  constructor(private readonly db: Database) {}

  async save(userId: string, { tierName, endsAt, withdrawn }: ImportedPeriod): Promise<void> {
    await this.db.query(
      `insert into imported_periods (user_id, tier_name, ends_at, withdrawn) values ($1, $2, $3, $4)
       on conflict (user_id) do update set tier_name = $2, ends_at = $3, withdrawn = $4`,
      [userId, tierName, endsAt, withdrawn],
    );
  }

  async withdraw(userId: string): Promise<void> {
    await this.db.query('update imported_periods set withdrawn = true where user_id = $1', [
      userId,
    ]);
  }
}

@Injectable()
export class SqlMembershipHistory implements MembershipHistory {
  constructor(private readonly db: Database) {}

  of(userId: string, limit: number): Promise<HistoryEntry[]> {
    return this.db.query<HistoryEntry>(
      `select at, tier, status, realm, monthly_amount as "monthlyAmount", currency,
         tier_name as "tierName", lapses_at as "lapsesAt"
       from membership_history where user_id = $1 order by id desc limit $2`,
      [userId, limit],
    );
  }

  async append(userId: string, entry: HistoryEntry): Promise<void> {
    const { at, tier, status, realm, monthlyAmount, currency, tierName, lapsesAt } = entry;
    await this.reschedule(userId, null);
    await this.db.query(
      `insert into membership_history (user_id, at, tier, status, realm, monthly_amount, currency, tier_name, lapses_at)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
      [userId, at, tier, status, realm, monthlyAmount, currency, tierName, lapsesAt],
    );
  }

  async reschedule(userId: string, lapsesAt: Date | null): Promise<void> {
    await this.db.query(
      `update membership_history set lapses_at = $2
       where id = (select max(id) from membership_history where user_id = $1)`,
      [userId, lapsesAt],
    );
  }

  async lapsedMembers(now: Date): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select user_id as id from membership_history where lapses_at <= $1 and user_id is not null',
      [now],
    );
    return rows.map(({ id }) => id);
  }

  async isSettledFor(realms: Realm[]): Promise<boolean> {
    const sql = 'select 1 from membership_state where settled_realms = $1';
    return (await this.db.query(sql, [realms])).length > 0;
  }

  async markSettledFor(realms: Realm[]): Promise<void> {
    await this.db.query('update membership_state set settled_realms = $1', [realms]);
  }

  async membersOutOfStepWith(realms: Realm[]): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      `select distinct s.user_id as id from subscriptions s
         left join lateral (select realm from membership_history h
                            where h.user_id = s.user_id order by id desc limit 1) latest on true
       where s.realm <> 'live' and (s.realm = any($1)) = (latest.realm is distinct from s.realm)`,
      [realms],
    );
    return rows.map(({ id }) => id);
  }
}
