import { Router } from 'express';
import { apiRouter } from './api/router';
import { Controls } from './controls';
import { Engine } from './engine';
import { Ledger } from './ledger';
import { pagesRouter } from './pages/router';
import { type Deliver, Webhooks } from './webhooks';

export interface SandboxOptions {
  secretKey: string;
  webhookSecret: string;
  /** Takes a signed event. False or a throw means it was not accepted, and it is tried again. */
  deliver: Deliver;
  now: () => Date;
  /** Where the state is kept between runs. Without it, the state lives in memory. */
  stateFile?: string;
}

/** A stand-in for the Stripe endpoints we call. Mount `router` at the root of a loopback server. */
export class BillingSandbox extends Controls {
  readonly router: Router;
  private readonly webhooks: Webhooks;

  constructor(options: SandboxOptions) {
    const webhooks = new Webhooks(options.webhookSecret, options.deliver);
    const engine = new Engine(new Ledger(options.now, options.stateFile), webhooks);
    super(engine);
    this.webhooks = webhooks;
    this.router = Router()
      .use('/v1', apiRouter(engine, options.secretKey))
      .use('/billing', pagesRouter(engine, this));
  }

  /** Waits for the deliveries that API calls and the passing of time started in the background. */
  settled(): Promise<void> {
    return this.webhooks.settled();
  }

  close(): Promise<void> {
    return this.webhooks.close();
  }
}
