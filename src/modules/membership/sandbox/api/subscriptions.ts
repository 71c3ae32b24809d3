import type { Engine } from '../engine';
import { noSuch } from '../errors';
import { EXPANDABLE, hasEnded, presentSubscription, type Subscription } from '../objects';
import type { Endpoint } from './endpoint';
import { PAGING, type Params } from './params';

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

export const subscriptionEndpoints: Endpoint[] = [
  {
    method: 'get',
    path: '/subscriptions',
    accepts: ['customer', 'status', 'expand[*]', ...PAGING],
    answer: ({ ledger: { state } }: Engine, params: Params): object => {
      const customer = params.text('customer');
      if (customer && !state.deletedCustomers.has(customer)) {
        state.customers.require(customer, 'customer');
      }
      const status = params.oneOf('status', STATUS_FILTERS);
      const expand = params.expand(EXPANDABLE, 'data.');
      const page = params.page(
        '/v1/subscriptions',
        state.subscriptions.all(),
        (it) => (!customer || it.customer === customer) && hasStatus(it, status),
      );
      return { ...page, data: page.data.map((it) => presentSubscription(it, expand)) };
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
      lifecycle.end(subscription);
      return presentSubscription(subscription, expand);
    },
  },
];
