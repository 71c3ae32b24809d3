import type { Ledger } from './ledger';
import { type Customer, presentCustomer } from './objects';

export function createCustomer(ledger: Ledger): Customer {
  const customer: Customer = {
    ...ledger.stamp('cus'),
    object: 'customer',
    email: null,
    name: null,
    description: null,
    metadata: {},
  };
  ledger.state.customers.set(customer.id, customer);
  return customer;
}

/** A customer as the API shows them, deleted or not. */
export function showCustomer({ state }: Ledger, id: string, withCoupon?: boolean): object {
  return state.deletedCustomers.has(id)
    ? { id, object: 'customer', deleted: true }
    : presentCustomer(state.customers.require(id), withCoupon);
}
