import { EntitySchema } from '@mikro-orm/core';
import { boolean, decimal, optional, text, time, uuid } from '../../../platform/database/columns';
import { BillingAccount } from '../domain/billing-account';
import { Subscription } from '../domain/subscription';

export const membershipEntities = [
  new EntitySchema<BillingAccount>({
    class: BillingAccount,
    tableName: 'billing_accounts',
    properties: {
      userId: { ...uuid, primary: true },
      realm: { ...text, primary: true },
      customerId: text,
      checkoutId: optional(text),
      readTicket: decimal,
      welcomed: boolean,
      paysTwice: boolean,
      pausedSubscriptionId: optional(text),
      imported: boolean,
    },
  }),
  new EntitySchema<Subscription>({
    class: Subscription,
    tableName: 'subscriptions',
    properties: {
      id: { ...text, primary: true },
      userId: uuid,
      realm: text,
      status: text,
      priceId: text,
      interval: optional(text),
      monthlyAmount: optional(decimal),
      currency: text,
      startedAt: time,
      periodEnd: time,
      cancelAt: optional(time),
      collectionPaused: boolean,
      paidUntil: optional(time),
      pastDueSince: optional(time),
      paymentPending: boolean,
      paymentReturned: boolean,
      paidInvoiceId: optional(text),
      disputed: boolean,
      hasGivenPro: boolean,
      wasOurs: boolean,
      trialEnd: optional(time),
      trialUnpaid: boolean,
      firstCharge: optional(decimal),
      warnedOf: optional(time),
    },
  }),
];
