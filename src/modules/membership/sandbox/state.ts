import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { noSuch } from './errors';
import type {
  Account,
  Chargeback,
  Checkout,
  Coupon,
  Customer,
  PortalSession,
  Price,
  Subscription,
  TestClock,
  WebhookEndpoint,
} from './objects';

/** A bank payment that is on its way. */
interface Debit {
  checkout: string | null;
}

interface IdempotentAnswer {
  request: string;
  answer: object;
  created: number;
}

/** Rows by id, in the order they were made. */
class Table<Row> extends Map<string, Row> {
  constructor(private readonly kind: string) {
    super();
  }

  /** The row, or Stripe's `resource_missing`. Name the parameter when the id came in one. */
  require(id: string, param?: string): Row {
    const row = this.get(id);
    if (row === undefined) throw noSuch(this.kind, id, param);
    return row;
  }

  all(): Row[] {
    return [...this.values()];
  }
}

function emptyState() {
  return {
    customers: new Table<Customer>('customer'),
    deletedCustomers: new Table<Customer>('customer'),
    subscriptions: new Table<Subscription>('subscription'),
    checkouts: new Table<Checkout>('checkout.session'),
    /** By invoice. */
    debits: new Table<Debit>('debit'),
    disputes: new Table<Chargeback>('dispute'),
    /** The test card, such as `pm_card_visa`, that each payment method was made from. */
    cards: new Table<string>('PaymentMethod'),
    /** By customer. */
    testClocks: new Table<TestClock>('test clock'),
    /** Holds one row once the owner has changed a setting. */
    accounts: new Table<Account>('account'),
    portalSessions: new Table<PortalSession>('billing_portal.session'),
    prices: new Table<Price>('price'),
    promotionCodes: new Table<Coupon>('promotion code'),
    webhookEndpoints: new Table<WebhookEndpoint>('webhook endpoint'),
    idempotencyKeys: new Table<IdempotentAnswer>('idempotency key'),
  };
}

export type State = ReturnType<typeof emptyState>;
type Saved = Partial<Record<string, [string, unknown][]>>;

export function loadState(file?: string): State {
  const state = emptyState();
  if (!file || !existsSync(file)) return state;
  try {
    const saved = JSON.parse(readFileSync(file, 'utf8')) as Saved;
    for (const [name, table] of Object.entries<Map<string, unknown>>(state)) {
      for (const [id, row] of saved[name] ?? []) table.set(id, row);
    }
  } catch (cause) {
    throw new Error(`The billing sandbox cannot read ${file}. Delete it to start afresh.`, {
      cause,
    });
  }
  // Version 0.2.0 saved subscriptions without these fields.
  for (const subscription of state.subscriptions.values()) {
    subscription.items.data[0] = Object.assign({ discounts: [] }, subscription.items.data[0]);
    subscription.default_payment_method ??= null;
    subscription.cancellation_details ??= null;
  }
  return state;
}

export function serializeState(state: State): string {
  return JSON.stringify(state, (_key, value: unknown) =>
    value instanceof Map ? Array.from(value) : value,
  );
}

/** Renames into place, so that a crash never leaves half a file. */
export function writeState(file: string, json: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.tmp`, json, { mode: 0o600 });
  renameSync(`${file}.tmp`, file);
}
