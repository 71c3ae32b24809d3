import { DAY, HOUR } from '../../kernel/clock';
import {
  GRACE_PERIOD,
  type HistoryEntry,
  type ProSources,
  recordOf,
  SANDBOX_PRICES,
  Subscription,
} from '../../modules/membership';
import type { SeededRandom } from './seeded-random';

/** What a member holds now, and the history that led there, oldest first. */
export interface BillingHistory extends ProSources {
  history: HistoryEntry[];
}

const MONTHLY = { interval: 'month', days: 30, monthlyAmount: 499, quits: 0.06 } as const;
const YEARLY = { interval: 'year', days: 365, monthlyAmount: 4900 / 12, quits: 0.25 } as const;
const HALF_OFF = { ...MONTHLY, monthlyAmount: 249 };
const PLANS = [MONTHLY, MONTHLY, MONTHLY, MONTHLY, MONTHLY, YEARLY, YEARLY, HALF_OFF];
const TRIAL = 7 * DAY;

/** Plays a member's billing forward, and writes its history by the site's own rule. */
class BillingSimulation {
  readonly billing: BillingHistory = { subscriptions: [], imported: null, gift: null, history: [] };

  constructor(
    private readonly random: SeededRandom,
    private readonly userId: string,
    private readonly now: number,
  ) {}

  give(at: number): void {
    const days = this.random.pick([30, 90, 365, Infinity]);
    const end = at + days * DAY;
    this.billing.gift = { givenAt: new Date(at), endsAt: end < Infinity ? new Date(end) : null };
    this.note(at);
    if (end <= this.now) this.note(end);
  }

  /** Returns when the subscription ended, or Infinity if it has not. */
  subscribe(start: number): number {
    const { random, now } = this;
    const plan = random.pick(PLANS);
    const subscription = new Subscription(`sub_demo_${random.uuid()}`, this.userId, 'sandbox');
    Object.assign(subscription, {
      priceId: SANDBOX_PRICES[plan.interval],
      interval: plan.interval,
      monthlyAmount: plan.monthlyAmount,
      currency: 'usd',
      startedAt: new Date(start),
      hasGivenPro: true,
    });
    this.billing.subscriptions.unshift(subscription);
    const become = (status: string, at: number): void => {
      if (subscription.status === status) return;
      subscription.status = status;
      this.note(at);
    };

    let isTrial = random.happens(0.1);
    let failed = false;
    for (let at = start; ; isTrial = false) {
      const end = at + (isTrial ? TRIAL : plan.days * DAY);
      subscription.periodEnd = new Date(end);
      if (failed) {
        subscription.pastDueSince = new Date(at);
        become('past_due', at);
        const recovers = random.happens(0.6);
        at += recovers ? 5 * DAY : GRACE_PERIOD;
        if (at > now) return Infinity;
        if (!recovers) {
          become('canceled', at);
          return at;
        }
        subscription.pastDueSince = null;
      }
      subscription.paidUntil = new Date(end);
      subscription.trialUnpaid = isTrial;
      if (isTrial) subscription.trialEnd = new Date(end);
      if (random.happens(isTrial ? 0.3 : plan.quits)) subscription.cancelAt = new Date(end);
      become(isTrial ? 'trialing' : 'active', at);
      if (end > now) return Infinity;
      if (subscription.cancelAt) {
        become('canceled', end);
        return end;
      }
      at = end;
      failed = random.happens(0.04);
    }
  }

  private note(time: number): void {
    const at = new Date(time);
    this.billing.history.push({ ...recordOf(this.billing, at), at });
  }
}

export function demoBillingHistory(
  random: SeededRandom,
  userId: string,
  joined: number,
  now: number,
): BillingHistory {
  const simulation = new BillingSimulation(random, userId, now);
  // Most who upgrade do so within days.
  let at = joined + HOUR + Math.floor(random.next() ** 4 * 120 * DAY);
  if (random.happens(0.12)) {
    while (at <= now) {
      const ended = simulation.subscribe(at);
      at = random.happens(0.15) ? ended + random.between(10, 120) * DAY : Infinity;
    }
  } else if (random.happens(0.015) && at <= now) simulation.give(at);

  const { history } = simulation.billing;
  for (const entry of history) entry.lapsesAt = null;
  const latest = history.at(-1);
  if (latest) latest.lapsesAt = recordOf(simulation.billing, new Date(now)).lapsesAt;
  return simulation.billing;
}
