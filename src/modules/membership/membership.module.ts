import { Module } from '@nestjs/common';
import { Clock } from '../../kernel/clock';
import { Config } from '../../platform/config/config';
import { IdentityModule } from '../identity';
import { SettingsModule } from '../settings';
import {
  OrmBillingAccounts,
  OrmSubscriptions,
  SqlBillingLeases,
  SqlKnownPrices,
} from './adapters/billing-stores';
import { SqlCancellationRecords } from './adapters/sql-cancellation-records';
import { SqlDisputeRecords } from './adapters/sql-dispute-records';
import { SqlProSources } from './adapters/sql-pro-sources';
import { SqlGifts, SqlImportedPeriods, SqlMembershipHistory } from './adapters/pro-access-stores';
import { SqlUpgradeLog } from './adapters/sql-upgrade-log';
import { StripeConnector } from './adapters/stripe-connector';
import { StripeGateway } from './adapters/stripe-gateway';
import { Billing } from './application/billing';
import { BillingSync } from './application/billing-sync';
import { BillingLock } from './application/billing-lock';
import { CancellationSurvey } from './application/cancellation-survey';
import { Cancellations } from './application/cancellations';
import { Checkouts } from './application/checkouts';
import { Disputes } from './application/disputes';
import { LapseNotices } from './application/lapse-notices';
import { MembershipRecords } from './application/membership-records';
import { Memberships } from './application/memberships';
import { OlderPrices } from './application/older-prices';
import { OpenCharges } from './application/open-charges';
import { Pricing } from './application/pricing';
import { ProGifts } from './application/pro-gifts';
import { Reconciler } from './application/reconciler';
import { SubscriberImport } from './application/subscriber-import';
import { SubscriptionNews } from './application/subscription-news';
import { TierHistory } from './application/tier-history';
import { UpgradeCauses } from './application/upgrade-causes';
import { TrialWarnings } from './application/trial-warnings';
import { BillingGateway } from './domain/billing-gateway';
import {
  BillingAccounts,
  BillingLeases,
  CancellationRecords,
  DisputeRecords,
  Gifts,
  ProSourcesReader,
  ImportedPeriods,
  KnownPrices,
  MembershipHistory,
  Subscriptions,
} from './domain/stores';
import { UpgradeLog } from './domain/upgrade-log';
import { AdminMembershipController } from './http/admin-membership.controller';
import { CancellationSurveyController } from './http/cancellation-survey.controller';
import { MembershipController } from './http/membership.controller';
import { PricesController } from './http/prices.controller';
import { WebhookController } from './http/webhook.controller';

@Module({
  imports: [IdentityModule, SettingsModule],
  controllers: [
    MembershipController,
    AdminMembershipController,
    CancellationSurveyController,
    PricesController,
    WebhookController,
  ],
  providers: [
    Billing,
    BillingSync,
    BillingLock,
    Cancellations,
    CancellationSurvey,
    Checkouts,
    Disputes,
    LapseNotices,
    MembershipRecords,
    Memberships,
    OlderPrices,
    OpenCharges,
    Pricing,
    ProGifts,
    Reconciler,
    SubscriberImport,
    TierHistory,
    UpgradeCauses,
    SubscriptionNews,
    TrialWarnings,
    StripeConnector,
    {
      provide: BillingGateway,
      inject: [StripeConnector, Config, Clock],
      useFactory: async (connector: StripeConnector, config: Config, clock: Clock) =>
        new StripeGateway(await connector.connect(), config.checkoutTax, clock),
    },
    { provide: BillingAccounts, useClass: OrmBillingAccounts },
    { provide: Subscriptions, useClass: OrmSubscriptions },
    { provide: BillingLeases, useClass: SqlBillingLeases },
    { provide: CancellationRecords, useClass: SqlCancellationRecords },
    { provide: DisputeRecords, useClass: SqlDisputeRecords },
    { provide: KnownPrices, useClass: SqlKnownPrices },
    { provide: ImportedPeriods, useClass: SqlImportedPeriods },
    { provide: UpgradeLog, useClass: SqlUpgradeLog },
    { provide: Gifts, useClass: SqlGifts },
    { provide: ProSourcesReader, useClass: SqlProSources },
    { provide: MembershipHistory, useClass: SqlMembershipHistory },
  ],
  exports: [
    Cancellations,
    MembershipRecords,
    Memberships,
    OlderPrices,
    Pricing,
    SubscriberImport,
    TierHistory,
    UpgradeCauses,
  ],
})
export class MembershipModule {}
