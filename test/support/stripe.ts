import { once } from 'node:events';
import type { Server } from 'node:http';
import express, { type Request, type RequestHandler } from 'express';
import Stripe from 'stripe';
import { BillingSandbox, SANDBOX_PRICES } from '../../src/modules/membership/sandbox';
import { type TestSite, useSite } from './site';
import { freePort } from './waiting';

export const DAY = 24 * 3600_000;
export const SECRET_KEY = 'sk_test_drillbook';
export const LIVE_KEY = 'sk_live_drillbook';
export const WEBHOOK_SECRET = 'whsec_drillbook';
export const FOREIGN_PRICE = 'price_of_another_product';

type Member = Awaited<ReturnType<TestSite['member']>>;

export const isRead = ({ method, path }: Request) =>
  method === 'GET' && path === '/v1/subscriptions';

export function sign(payload: string, options = {}) {
  return Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET, ...options });
}

/** Middleware that answers the matching requests with one of Stripe's errors. */
export function failing(status: number, matches?: (request: Request) => boolean): RequestHandler {
  return (request, response, next) => {
    if (matches && !matches(request)) return next();
    const type = status >= 500 ? 'api_error' : 'invalid_request_error';
    response.set('Stripe-Should-Retry', 'false');
    response.status(status).json({ error: { type, message: 'Failed by the test' } });
  };
}

/** The billing sandbox on a loopback port of its own, with a network that a test can disturb. */
export class TestStripe {
  sandbox: BillingSandbox;
  /** While set, events pile up here. Whatever a test does not `send` is lost. */
  held?: string[];
  /** Runs before the sandbox sees a request. */
  intercept?: RequestHandler;
  private server: Server;

  constructor(private readonly site: () => TestSite) {}

  /** Resolves to the variables that point a site here. */
  async start() {
    this.sandbox = new BillingSandbox({
      secretKey: SECRET_KEY,
      webhookSecret: WEBHOOK_SECRET,
      now: () => this.site().clock.now(),
      deliver: async (body) => {
        if (this.held) this.held.push(body);
        else await this.send(body);
        return true;
      },
    });
    this.sandbox.addPrice({ id: FOREIGN_PRICE, amount: 9900, currency: 'usd', interval: 'month' });
    const port = await freePort();
    this.server = express()
      .use((request, response, next) => {
        // One sandbox plays both of Stripe's modes.
        if (request.get('Authorization') === `Bearer ${LIVE_KEY}`)
          request.headers.authorization = `Bearer ${SECRET_KEY}`;
        return this.intercept ? this.intercept(request, response, next) : next();
      })
      .use(this.sandbox.router)
      .listen(port, '127.0.0.1');
    await once(this.server, 'listening');
    return {
      STRIPE_API_URL: `http://127.0.0.1:${port}`,
      STRIPE_SECRET_KEY: SECRET_KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_PRICE_ID: SANDBOX_PRICES.month,
      STRIPE_YEARLY_PRICE_ID: SANDBOX_PRICES.year,
    };
  }

  async stop() {
    await this.sandbox.close();
    this.server.close().closeAllConnections();
  }

  hold() {
    return (this.held = [] as string[]);
  }

  send(body: string, signature = sign(body)) {
    const request = this.site().guest.post('/api/webhooks/stripe');
    return request.type('json').set('Stripe-Signature', signature).send(body);
  }

  /** The next read sees the state of now, and its answer travels until `release` is called. */
  delayNextRead() {
    return new Promise<{ release: () => void }>((resolve) => {
      this.intercept = (request, response, next) => {
        if (isRead(request)) {
          this.intercept = undefined;
          const answer = response.json.bind(response);
          response.json = (body) => {
            resolve({ release: () => answer(body) });
            return response;
          };
        }
        next();
      };
    });
  }
}

/** A site that bills through a sandbox of its own, and the steps that billing tests share. */
export function useBillingSite() {
  const stripe = new TestStripe(() => site);
  const site = useSite(() => stripe.start());
  // Tests decide when the nightly sync runs.
  beforeEach(() => site.stopSchedule());
  afterEach(async () => {
    stripe.held = stripe.intercept = undefined;
    await settled();
  });
  afterAll(() => stripe.stop());

  async function settled() {
    await stripe.sandbox.settled();
    await site.jobsDone();
  }

  /** Opens a checkout, and resolves to its id. */
  async function checkout({ client }: Member, interval?: string): Promise<string> {
    const { body } = await client.post('/api/membership/checkout').send({ interval }).expect(200);
    return body.url.split('/').at(-1);
  }

  /** A member who has a Stripe customer and an open checkout. */
  async function shopper(interval?: string) {
    const member = await site.member();
    const checkoutId = await checkout(member, interval);
    const { customer } = stripe.sandbox.checkoutSessions().find(({ id }) => id === checkoutId)!;
    return { ...member, checkoutId, customerId: customer! };
  }

  async function subscriber(options: { interval?: string; promotionCode?: string } = {}) {
    const member = await shopper(options.interval);
    const { id, items } = await stripe.sandbox.pay(member.checkoutId, options);
    await settled();
    const periodEnd = new Date(items.data[0].current_period_end * 1000).toISOString();
    return { ...member, subscriptionId: id, periodEnd };
  }

  async function membership({ client }: Member) {
    await settled();
    return (await client.get('/api/membership').expect(200)).body;
  }

  return {
    site,
    stripe,
    settled,
    checkout,
    shopper,
    subscriber,
    membership,
    tierOf: async (member: Member) => (await membership(member)).tier,
    /** What the admin sees. */
    async details({ id }: Member) {
      await settled();
      return (await site.admin.get(`/api/admin/users/${id}/membership`).expect(200)).body;
    },
    /** The subjects of a member's mail, oldest first. */
    async mailOf({ email }: { email: string }) {
      await settled();
      return (await site.mailbox(email)).map(({ subject }) => subject).reverse();
    },
    /** Everything that could still take money from a customer. */
    chargeable(customerId: string) {
      const { sandbox } = stripe;
      return [...sandbox.subscriptions(customerId), ...sandbox.checkoutSessions(customerId)]
        .filter(({ status }) => !/^(canceled|incomplete_expired|complete|expired)$/.test(status!))
        .map(({ id }) => id);
    },
    /** Or every later test's journeys in time would renew, sync and mail the earlier tests' members too. */
    async forgetMembers() {
      stripe.hold();
      for (const { id, ended_at } of stripe.sandbox.subscriptions())
        if (ended_at === null) await stripe.sandbox.end(id);
      await stripe.sandbox.settled();
      stripe.held = undefined;
      await site.sql(`delete from users where role = 'member'`);
    },
    syncAll: async () => (await site.admin.post('/api/admin/subscriptions/sync').expect(200)).body,
    /** Moves the clock, however far, and signs nobody out. */
    async travel(milliseconds: number) {
      await settled();
      await site.sql(`update sessions set expires_at = '2999-01-01'`);
      site.clock.advance(milliseconds);
    },
  };
}
