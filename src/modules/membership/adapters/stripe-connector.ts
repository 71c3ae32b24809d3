import { randomBytes } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { Config, SANDBOX_STATE_FILE } from '../../../platform/config/config';
import { LocalTools } from '../../../platform/local-tools/local-tools';
import { BillingSandbox, SANDBOX_PRICES } from '../sandbox';
import type { StripeConnection } from './stripe-gateway';

/** Decides whom the Stripe SDK talks to: Stripe, the sandbox in local mode, or nobody. */
@Injectable()
export class StripeConnector implements OnModuleDestroy {
  private sandbox?: BillingSandbox;

  constructor(
    private readonly config: Config,
    private readonly localTools: LocalTools,
    private readonly clock: Clock,
  ) {}

  async connect(): Promise<StripeConnection | null> {
    const { stripe, localMode } = this.config;
    if (stripe) return { ...stripe, realm: stripe.isLive ? 'live' : 'test' };
    return localMode ? this.startSandbox() : null;
  }

  async onModuleDestroy(): Promise<void> {
    await this.sandbox?.close();
  }

  private async startSandbox(): Promise<StripeConnection> {
    const { host, port, dataDir } = this.config;
    const secretKey = `sk_test_${randomBytes(24).toString('hex')}`;
    const webhookSecret = `whsec_${randomBytes(24).toString('hex')}`;
    const webhookUrl = `http://${isIPv6(host) ? `[${host}]` : host}:${port}/api/webhooks/stripe`;
    this.sandbox = new BillingSandbox({
      secretKey,
      webhookSecret,
      stateFile: join(dataDir, SANDBOX_STATE_FILE),
      now: () => this.clock.now(),
      deliver: async (body, signature) => {
        const headers = { 'Content-Type': 'application/json', 'Stripe-Signature': signature };
        return (await fetch(webhookUrl, { method: 'POST', headers, body })).ok;
      },
    });
    return {
      realm: 'sandbox',
      apiUrl: await this.localTools.mount('billing', this.sandbox.router),
      secretKey,
      webhookSecret,
      priceId: SANDBOX_PRICES.month,
      yearlyPriceId: SANDBOX_PRICES.year,
    };
  }
}
