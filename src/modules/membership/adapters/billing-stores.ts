import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { BillingAccount } from '../domain/billing-account';
import type { ListedPrice, Price, Realm } from '../domain/billing-gateway';
import type { BillingAccounts, BillingLeases, KnownPrices, Subscriptions } from '../domain/stores';
import { Subscription } from '../domain/subscription';

@Injectable()
export class OrmBillingAccounts implements BillingAccounts {
  constructor(private readonly db: Database) {}

  of(userId: string, realm: Realm): Promise<BillingAccount | null> {
    return this.db.em.findOne(BillingAccount, { userId, realm });
  }

  allOf(userId: string): Promise<BillingAccount[]> {
    return this.db.em.find(BillingAccount, { userId });
  }

  byCustomer(customerId: string, realm: Realm): Promise<BillingAccount | null> {
    return this.db.em.findOne(BillingAccount, { customerId, realm });
  }

  page(realm: Realm, afterUserId: string | null, limit: number): Promise<BillingAccount[]> {
    const where = { realm, ...(afterUserId !== null && { userId: { $gt: afterUserId } }) };
    return this.db.em.find(BillingAccount, where, { orderBy: { userId: 'asc' }, limit });
  }

  async flaggedAsPayingTwice(): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select distinct user_id as id from billing_accounts where pays_twice',
    );
    return rows.map(({ id }) => id);
  }

  save(account: BillingAccount): Promise<void> {
    return this.db.em.persist(account).flush();
  }

  async nextReadTicket(): Promise<number> {
    const { ticket } = await this.db.queryOne<{ ticket: number }>(
      `select nextval('billing_read_tickets')::float8 as ticket`,
    );
    return ticket;
  }
}

@Injectable()
export class OrmSubscriptions implements Subscriptions {
  constructor(private readonly db: Database) {}

  of(userId: string, realms: Realm[]): Promise<Subscription[]> {
    const where = { userId, realm: { $in: realms } };
    return this.db.em.find(Subscription, where, { orderBy: { startedAt: 'desc', id: 'desc' } });
  }

  save(subscription: Subscription): Promise<void> {
    return this.db.em.persist(subscription).flush();
  }

  async membersOn(priceId: string): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select distinct user_id as id from subscriptions where price_id = $1',
      [priceId],
    );
    return rows.map(({ id }) => id);
  }

  async membersToWarn(realm: Realm, from: Date, until: Date): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      `select distinct user_id as id from subscriptions join billing_accounts using (user_id, realm)
       where status = 'trialing' and trial_unpaid and realm = $1 and trial_end > $2 and trial_end <= $3
         and warned_of is distinct from trial_end and (cancel_at is null or cancel_at > trial_end)`,
      [realm, from, until],
    );
    return rows.map(({ id }) => id);
  }

  async replaceAll(userId: string, realm: Realm, subscriptions: Subscription[]): Promise<void> {
    const { em } = this.db;
    await em.remove(await em.find(Subscription, { userId, realm })).flush();
    await em.persist(subscriptions).flush();
  }
}

@Injectable()
export class SqlBillingLeases implements BillingLeases {
  constructor(private readonly db: Database) {}

  async take(userId: string, holder: string, lifetimeMs: number): Promise<boolean> {
    // The database's clock is the only one that all instances share.
    const taken = await this.db.query(
      `insert into billing_leases (user_id, holder, ends_at)
       values ($1, $2, now() + $3 * interval '1 millisecond')
       on conflict (user_id) do update set holder = excluded.holder, ends_at = excluded.ends_at
         where billing_leases.ends_at < now()
       returning holder`,
      [userId, holder, lifetimeMs],
    );
    return taken.length > 0;
  }

  async release(userId: string, holder: string): Promise<void> {
    await this.db.query('delete from billing_leases where user_id = $1 and holder = $2', [
      userId,
      holder,
    ]);
  }
}

@Injectable()
export class SqlKnownPrices implements KnownPrices {
  constructor(private readonly db: Database) {}

  async remember(id: string, price?: Price): Promise<void> {
    await this.db.query(
      `insert into prices (id, amount, currency) values ($1, $2, $3)
       on conflict (id) do update set amount = $2, currency = $3 where $2 is not null`,
      [id, price?.amount, price?.currency],
    );
  }

  async ids(): Promise<Set<string>> {
    const rows = await this.db.query<{ id: string }>('select id from prices');
    return new Set(rows.map(({ id }) => id));
  }

  all(): Promise<ListedPrice[]> {
    return this.db.query('select id, amount, currency from prices order by id');
  }

  async amountOf(id: string): Promise<Price | null> {
    const [price] = await this.db.query<Price>(
      'select amount, currency from prices where id = $1 and amount is not null',
      [id],
    );
    return price ?? null;
  }
}
