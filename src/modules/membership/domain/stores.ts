import type { BillingAccount } from './billing-account';
import type { ListedPrice, Price, Realm } from './billing-gateway';
import type { Cancellation, CancellationAnswer, CancellationReason } from './cancellation';
import type { InvoiceDispute } from './dispute';
import type { ImportedPeriod } from './imported-period';
import type { Gift, ProSources, TierRecord } from './pro-access';
import type { Subscription } from './subscription';

export abstract class BillingAccounts {
  abstract of(userId: string, realm: Realm): Promise<BillingAccount | null>;
  abstract allOf(userId: string): Promise<BillingAccount[]>;
  abstract byCustomer(customerId: string, realm: Realm): Promise<BillingAccount | null>;
  /** One page, in order of user id. */
  abstract page(realm: Realm, afterUserId: string | null, limit: number): Promise<BillingAccount[]>;
  /** The members who were paying twice when Stripe was last read. */
  abstract flaggedAsPayingTwice(): Promise<string[]>;
  abstract save(account: BillingAccount): Promise<void>;
  /** A number larger than any given out before, on any instance. */
  abstract nextReadTicket(): Promise<number>;
}

/** A lock that, unlike a transaction, may be held while waiting for Stripe. */
export abstract class BillingLeases {
  /** False while someone else holds it. A holder that dies loses it after `lifetimeMs`. */
  abstract take(userId: string, holder: string, lifetimeMs: number): Promise<boolean>;
  abstract release(userId: string, holder: string): Promise<void>;
}

export abstract class Subscriptions {
  /** Newest first. */
  abstract of(userId: string, realms: Realm[]): Promise<Subscription[]>;
  abstract membersOn(priceId: string): Promise<string[]>;
  /** Members with a trial that ends between the two times, and who have not been warned of it. */
  abstract membersToWarn(realm: Realm, from: Date, until: Date): Promise<string[]>;
  abstract save(subscription: Subscription): Promise<void>;
  /** Used when a member is linked to a different customer. */
  abstract replaceAll(userId: string, realm: Realm, subscriptions: Subscription[]): Promise<void>;
}

export abstract class CancellationRecords {
  /** Does nothing if the subscription has its row already. */
  abstract add(cancellation: Omit<Cancellation, 'reason' | 'comment'>): Promise<void>;
  /** Removes the subscription's row if it is in this state. */
  abstract remove(subscriptionId: string, state: Cancellation['state']): Promise<void>;
  /** Newest first, leaving out what the site canceled. */
  abstract of(userId: string): Promise<Cancellation[]>;
  abstract answer(subscriptionId: string, answer: CancellationAnswer): Promise<void>;
  /** Closes the question, unless it has been answered. */
  abstract decline(subscriptionId: string): Promise<void>;
  /** A null reason counts those who gave none. */
  abstract counts(realms: Realm[]): Promise<{ reason: CancellationReason | null; count: number }[]>;
  /** Newest first. `isKept` if the member has since taken the cancellation back. */
  abstract answered(
    realms: Realm[],
    limit: number,
    offset: number,
  ): Promise<(Cancellation & CancellationAnswer & { isKept: boolean })[]>;
}

export abstract class DisputeRecords {
  /** Newest first. */
  abstract of(userId: string, realms: Realm[]): Promise<InvoiceDispute[]>;
  abstract find(id: string): Promise<InvoiceDispute | undefined>;
  /** False, with nothing stored, if a read with a later ticket was stored first. */
  abstract save(
    payer: { userId: string | null; realm: Realm },
    dispute: InvoiceDispute,
    readTicket: number,
  ): Promise<boolean>;
}

/** The prices that count as Pro: every one that was ever configured or added as an older price. */
export abstract class KnownPrices {
  abstract remember(id: string, price?: Price): Promise<void>;
  abstract ids(): Promise<Set<string>>;
  abstract all(): Promise<ListedPrice[]>;
  /** What Stripe last said the price is. */
  abstract amountOf(id: string): Promise<Price | null>;
}

export abstract class Gifts {
  abstract give(userId: string, gift: Gift): Promise<void>;
  abstract withdraw(userId: string): Promise<void>;
}

export abstract class ImportedPeriods {
  abstract save(userId: string, period: ImportedPeriod): Promise<void>;
  abstract withdraw(userId: string): Promise<void>;
}

/** The subscriptions that it returns are copies, which must not be saved. */
export abstract class ProSourcesReader {
  /** Changes whenever anybody's sources do. */
  abstract readonly revision: () => Promise<string>;
  abstract of(userId: string, realms: Realm[]): Promise<ProSources>;
  abstract ofMany(userIds: string[], realms: Realm[]): Promise<Map<string, ProSources>>;
}

export type HistoryEntry = TierRecord & { at: Date };

export abstract class MembershipHistory {
  /** Newest first. */
  abstract of(userId: string, limit: number): Promise<HistoryEntry[]>;
  abstract append(userId: string, entry: HistoryEntry): Promise<void>;
  /** Sets the time at which the latest entry stops being true. */
  abstract reschedule(userId: string, lapsesAt: Date | null): Promise<void>;
  abstract lapsedMembers(now: Date): Promise<string[]>;
  /** Whether everyone's history was last brought up to date with these realms counting. */
  abstract isSettledFor(realms: Realm[]): Promise<boolean>;
  abstract markSettledFor(realms: Realm[]): Promise<void>;
  /** Members whose latest entry may have been written while other realms counted. */
  abstract membersOutOfStepWith(realms: Realm[]): Promise<string[]>;
}
