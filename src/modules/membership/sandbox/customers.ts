import type { Ledger } from './ledger';
import type { Customer } from './objects';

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
