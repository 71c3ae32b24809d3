import { Injectable, type OnModuleInit } from '@nestjs/common';
import { hourly, Jobs, JobType } from '../../../kernel/jobs';
import { Settings } from '../../settings';
import { BillingGateway, type Price } from '../domain/billing-gateway';
import { KnownPrices } from '../domain/stores';

interface Prices {
  monthly: Price;
  yearly: Price | null;
}

const DEFAULT_PRICE: Price = { amount: 499, currency: 'usd' };

const ReadPrices = new JobType('membership.read-prices');

/** The prices on show. They are read from Stripe in the background, so no page waits for it. */
@Injectable()
export class Pricing implements OnModuleInit {
  constructor(
    private readonly gateway: BillingGateway,
    private readonly prices: KnownPrices,
    private readonly settings: Settings,
    private readonly jobs: Jobs,
  ) {}

  async onModuleInit(): Promise<void> {
    this.jobs.handle(ReadPrices, 'billing', () => this.readFromStripe());
    // A failure is not retried here, because the next hour's refresh will try again.
    this.jobs.repeat('membership.refresh-prices', hourly, () =>
      this.readFromStripe().catch(() => undefined),
    );

    for (const id of this.configuredIds()) await this.prices.remember(id);
    const amounts = await Promise.all(this.configuredIds().map((id) => this.prices.amountOf(id)));
    if (amounts.includes(null)) await this.jobs.enqueue(ReadPrices, {});
  }

  async current(): Promise<Prices> {
    const { month, year } = this.gateway.setup?.priceIds ?? {};
    return {
      monthly: (month ? await this.prices.amountOf(month) : null) ?? DEFAULT_PRICE,
      yearly: year ? await this.prices.amountOf(year) : null,
    };
  }

  /** What a first subscription gets. A site that can't open a checkout promises no trial. */
  async trialDays(): Promise<number> {
    return this.gateway.setup ? (await this.settings.get()).trialDays : 0;
  }

  private async readFromStripe(): Promise<void> {
    for (const id of this.configuredIds())
      await this.prices.remember(id, await this.gateway.price(id));
  }

  private configuredIds(): string[] {
    return Object.values(this.gateway.setup?.priceIds ?? {}).filter((id) => id !== null);
  }
}
