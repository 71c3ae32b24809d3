import { Module } from '@nestjs/common';
import { Clock } from '../../kernel/clock';
import { IdentityModule } from '../identity';
import { SettingsModule } from '../settings';
import {
  OrmBillingAccounts,
  OrmSubscriptions,
  SqlBillingLeases,
  SqlKnownPrices,
} from './adapters/billing-stores';
import { SqlHoldings } from './adapters/sql-holdings';
import { SqlGifts, SqlImportedPeriods, SqlMembershipHistory } from './adapters/standing-stores';
import { StripeConnector } from './adapters/stripe-connector';
import { StripeGateway } from './adapters/stripe-gateway';
import { Billing } from './application/billing';
import { BillingSync } from './application/billing-sync';
import { BillingTurns } from './application/billing-turns';
import { Memberships } from './application/memberships';
import { OlderPrices } from './application/older-prices';
import { Pricing } from './application/pricing';
import { Reconciler } from './application/reconciler';
import { SubscriberImport } from './application/subscriber-import';
import { BillingGateway } from './domain/billing-gateway';
import {
  BillingAccounts,
  BillingLeases,
  Gifts,
  HoldingsReader,
  ImportedPeriods,
  KnownPrices,
  MembershipHistory,
  Subscriptions,
} from './domain/stores';
import { AdminMembershipController } from './http/admin-membership.controller';
import { MembershipController } from './http/membership.controller';
import { PricesController } from './http/prices.controller';
import { WebhookController } from './http/webhook.controller';

@Module({
  imports: [IdentityModule, SettingsModule],
  controllers: [
    MembershipController,
    AdminMembershipController,
    PricesController,
    WebhookController,
  ],
  providers: [
    Billing,
    BillingSync,
    BillingTurns,
    Memberships,
    OlderPrices,
    Pricing,
    Reconciler,
    SubscriberImport,
    StripeConnector,
    {
      provide: BillingGateway,
      inject: [StripeConnector, Clock],
      useFactory: async (connector: StripeConnector, clock: Clock) =>
        new StripeGateway(await connector.connect(), clock),
    },
    { provide: BillingAccounts, useClass: OrmBillingAccounts },
    { provide: Subscriptions, useClass: OrmSubscriptions },
    { provide: BillingLeases, useClass: SqlBillingLeases },
    { provide: KnownPrices, useClass: SqlKnownPrices },
    { provide: ImportedPeriods, useClass: SqlImportedPeriods },
    { provide: Gifts, useClass: SqlGifts },
    { provide: HoldingsReader, useClass: SqlHoldings },
    { provide: MembershipHistory, useClass: SqlMembershipHistory },
  ],
  exports: [Billing, Memberships, OlderPrices, Pricing, SubscriberImport],
})
export class MembershipModule {}
