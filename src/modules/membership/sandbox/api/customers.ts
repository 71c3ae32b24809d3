import type Stripe from 'stripe';
import { createCustomer, showCustomer } from '../customers';
import type { Engine } from '../engine';
import type { Customer } from '../objects';
import type { Endpoint } from './endpoint';
import { PAGING, type Params } from './params';

const TEXT_FIELDS = ['email', 'name', 'description'] as const;
const FIELDS = [...TEXT_FIELDS, 'metadata[*]'];

function fill(customer: Customer, params: Params): Customer {
  for (const field of TEXT_FIELDS) {
    const value = params.clearable(field);
    if (value !== undefined) customer[field] = value;
  }
  customer.metadata = params.metadata('metadata', customer.metadata);
  return customer;
}

export const customerEndpoints: Endpoint[] = [
  {
    method: 'post',
    path: '/customers',
    accepts: FIELDS,
    answer: ({ ledger }, params) => fill(createCustomer(ledger), params),
  },
  {
    method: 'post',
    path: '/customers/:id',
    accepts: FIELDS,
    answer: ({ ledger }, params, id) => fill(ledger.state.customers.require(id), params),
  },
  {
    method: 'delete',
    path: '/customers/:id',
    answer: (engine: Engine, _params: Params, id: string): Stripe.DeletedCustomer => {
      engine.deleteCustomer(id);
      return { id, object: 'customer', deleted: true };
    },
  },
  {
    method: 'get',
    path: '/customers/:id',
    accepts: ['expand[*]'],
    answer: ({ ledger }, params, id) =>
      showCustomer(ledger, id, params.expand(['discount.source.coupon']).length > 0),
  },
  {
    method: 'get',
    path: '/customers',
    accepts: ['email', ...PAGING],
    answer: ({ ledger }: Engine, params: Params): object => {
      const email = params.text('email');
      return params.page(
        '/v1/customers',
        ledger.state.customers.all(),
        (customer) => email === undefined || customer.email === email,
      );
    },
  },
];
