import { showCustomer } from '../customers';
import type { Engine } from '../engine';
import { noSuch } from '../errors';
import { announceInvoice } from '../invoices';
import { requested } from '../lifecycle';
import {
  EXPANDABLE,
  hasEnded,
  ITEM_EXPANDABLE,
  itemOf,
  presentItem,
  presentSubscription,
  type Subscription,
} from '../objects';
import type { Endpoint } from './endpoint';
import { MOST_TRIAL_DAYS, PAGING, type Params } from './params';

const STATUS_FILTERS = [
  'all',
  'ended',
  'active',
  'canceled',
  'incomplete',
  'incomplete_expired',
  'past_due',
  'paused',
  'trialing',
  'unpaid',
];

function hasStatus(subscription: Subscription, filter?: string): boolean {
  if (filter === undefined) return subscription.status !== 'canceled';
  if (filter === 'ended') return hasEnded(subscription);
  return filter === 'all' || subscription.status === filter;
}

const PRICE = 'items[0][price]';
const FEEDBACK = 'cancellation_details[feedback]';
const CARD = 'default_payment_method';

function savedCard({ ledger }: Engine, params: Params): string | undefined {
  const id = params.text(CARD);
  if (id) ledger.state.cards.require(id, CARD);
  return id;
}

export const subscriptionEndpoints: Endpoint[] = [
  {
    method: 'post',
    path: '/subscriptions',
    accepts: ['customer', PRICE, CARD, 'trial_period_days'],
    answer: (engine: Engine, params: Params): object => {
      const { ledger, lifecycle } = engine;
      const card = savedCard(engine, params) ?? params.required(CARD);
      const trialDays = params.integer('trial_period_days', 1, MOST_TRIAL_DAYS);
      const charged = lifecycle.declines(card) ? 'incomplete' : 'active';
      const subscription = lifecycle.start({
        customer: ledger.state.customers.require(params.required('customer'), 'customer').id,
        price: ledger.state.prices.require(params.required(PRICE), PRICE),
        status: trialDays ? 'trialing' : charged,
        trialDays,
      });
      subscription.default_payment_method = card;
      announceInvoice(ledger, subscription);
      return presentSubscription(subscription);
    },
  },
  {
    method: 'post',
    path: '/subscriptions/:id',
    accepts: [CARD, 'cancel_at_period_end', FEEDBACK],
    answer: (engine: Engine, params: Params, id: string): object => {
      const subscription = engine.lifecycle.live(id);
      const atPeriodEnd = params.flag('cancel_at_period_end');
      engine.lifecycle.update(subscription, {
        default_payment_method: savedCard(engine, params) ?? subscription.default_payment_method,
        ...(atPeriodEnd !== undefined && {
          cancel_at_period_end: atPeriodEnd,
          cancel_at: atPeriodEnd ? itemOf(subscription).current_period_end : null,
          cancellation_details: atPeriodEnd ? requested({ feedback: params.text(FEEDBACK) }) : null,
        }),
      });
      return presentSubscription(subscription);
    },
  },
  {
    method: 'get',
    path: '/subscription_items/:id',
    accepts: ['expand[*]'],
    answer: ({ ledger }: Engine, params: Params, id: string): object => {
      const item = ledger.state.subscriptions
        .all()
        .map(itemOf)
        .find((it) => it.id === id);
      if (!item) throw noSuch('subscription item', id);
      return presentItem(item, params.expand(ITEM_EXPANDABLE));
    },
  },
  {
    method: 'get',
    path: '/subscriptions',
    accepts: ['customer', 'status', 'expand[*]', ...PAGING],
    answer: ({ ledger }: Engine, params: Params): object => {
      const { state } = ledger;
      const customer = params.text('customer');
      if (customer && !state.deletedCustomers.has(customer)) {
        state.customers.require(customer, 'customer');
      }
      const status = params.oneOf('status', STATUS_FILTERS);
      const expand = params.expand([...EXPANDABLE, 'customer'], 'data.');
      const page = params.page(
        '/v1/subscriptions',
        state.subscriptions.all(),
        (it) => (!customer || it.customer === customer) && hasStatus(it, status),
      );
      const data = page.data.map((it) => ({
        ...presentSubscription(it, expand),
        ...(expand.includes('customer') && { customer: showCustomer(ledger, it.customer) }),
      }));
      return { ...page, data };
    },
  },
  {
    method: 'get',
    path: '/subscriptions/:id',
    accepts: ['expand[*]'],
    answer: ({ ledger }, params, id) =>
      presentSubscription(ledger.state.subscriptions.require(id), params.expand(EXPANDABLE)),
  },
  {
    method: 'delete',
    path: '/subscriptions/:id',
    accepts: ['expand[*]'],
    answer: ({ ledger, lifecycle }: Engine, params: Params, id: string): object => {
      const expand = params.expand(EXPANDABLE);
      const subscription = ledger.state.subscriptions.require(id);
      if (hasEnded(subscription)) throw noSuch('subscription', id);
      subscription.cancellation_details ??= requested();
      lifecycle.end(subscription);
      return presentSubscription(subscription, expand);
    },
  },
];
