import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import type { Tier } from '../../../kernel/viewer';
import { Config } from '../../../platform/config/config';
import { BillingGateway, type Realm } from '../domain/billing-gateway';
import {
  NO_PRO_SOURCES,
  paysTwice,
  type ProAccess,
  proAccessOf,
  type ProSources,
  realmsThatCount,
} from '../domain/pro-access';
import {
  BillingAccounts,
  CancellationRecords,
  KnownPrices,
  ProSourcesReader,
  Subscriptions,
} from '../domain/stores';
import { isLive, type Subscription } from '../domain/subscription';
import { isFirstSubscription, runningTrial, type Trial } from '../domain/trial';
import { Pricing } from './pricing';

export type Membership = ProAccess & {
  canManageBilling: boolean;
  /** Present for a Free member whose checkout would begin with a trial. */
  trialDays?: number;
  trial?: Trial & { mayAddTax: boolean };
  /** Present until a member who canceled has said why, or declined to. */
  asksWhyCanceled?: true;
};

export type MembershipSummary = Omit<ProAccess, 'interval' | 'paymentFailed'> & {
  paysTwice: boolean;
  onTrial?: true;
};

/** Answers who is Pro, from our own database. It never calls Stripe. */
@Injectable()
export class Memberships {
  constructor(
    private readonly reader: ProSourcesReader,
    private readonly subscriptions: Subscriptions,
    private readonly accounts: BillingAccounts,
    private readonly prices: KnownPrices,
    private readonly gateway: BillingGateway,
    private readonly cancellations: CancellationRecords,
    private readonly pricing: Pricing,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  countedRealms(): Realm[] {
    return realmsThatCount(this.gateway.setup?.realm ?? null);
  }

  /** While this stays the same, so does every answer of `proSources`. */
  revision(): Promise<string> {
    return this.reader.revision();
  }

  proSources(userId: string): Promise<ProSources> {
    return this.reader.of(userId, this.countedRealms());
  }

  async tierOf(userId: string): Promise<Tier> {
    return proAccessOf(await this.proSources(userId), this.clock.now()).tier;
  }

  async of(userId: string): Promise<Membership> {
    const { setup } = this.gateway;
    const sources = await this.proSources(userId);
    const hasSubscribed =
      sources.subscriptions.some(({ realm }) => realm === setup?.realm) ||
      (await this.onUnnamedPrices(userId)).length > 0;
    const now = this.clock.now();
    const access = proAccessOf(sources, now);
    const mayBuy = access.tier === 'free' && !access.paymentPending;
    const trialDays = mayBuy ? await this.trialDaysFor(userId, sources) : 0;
    const trial = runningTrial(sources.subscriptions, now);
    return {
      ...access,
      canManageBilling: hasSubscribed,
      ...(trialDays > 0 && { trialDays }),
      ...(trial && { trial: { ...trial, mayAddTax: this.config.checkoutTax !== 'none' } }),
      ...((await this.hasOpenQuestion(userId, sources)) && { asksWhyCanceled: true }),
    };
  }

  /** The trial that the member's next checkout would begin with. 0 means none. */
  async trialDaysFor(userId: string, sources?: ProSources): Promise<number> {
    const days = await this.pricing.trialDays();
    if (days === 0) return 0;
    const { subscriptions, imported } = sources ?? (await this.proSources(userId));
    const earlier = [...subscriptions, ...(await this.everOnUnnamedPrices(userId))];
    return isFirstSubscription(earlier, imported) ? days : 0;
  }

  /**
   * Live subscriptions whose price the owner has not yet told the site to count as Pro. Only those
   * that were imported, or moved from one of our prices, are included.
   */
  async onUnnamedPrices(userId: string): Promise<Subscription[]> {
    return (await this.everOnUnnamedPrices(userId)).filter(({ status }) => isLive(status));
  }

  /** Adds each member's tier and its source, in one query however many members there are. */
  async summarize<M extends { id: string }>(members: M[]): Promise<(M & MembershipSummary)[]> {
    if (members.length === 0) return [];
    const ids = members.map(({ id }) => id);
    const byMember = await this.reader.ofMany(ids, this.countedRealms());
    const now = this.clock.now();
    return members.map((member) => {
      const sources = byMember.get(member.id) ?? NO_PRO_SOURCES;
      const { tier, source, subscriptionTier, subscriptionEnd, renews } = proAccessOf(sources, now);
      const access = { tier, source, subscriptionTier, subscriptionEnd, renews };
      const trial = runningTrial(sources.subscriptions, now) && { onTrial: true as const };
      return { ...member, ...access, ...trial, paysTwice: paysTwice(sources, now) };
    });
  }

  async payingTwice(): Promise<string[]> {
    const flagged = (await this.accounts.flaggedAsPayingTwice()).map((id) => ({ id }));
    return (await this.summarize(flagged)).filter((it) => it.paysTwice).map(({ id }) => id);
  }

  private async everOnUnnamedPrices(userId: string): Promise<Subscription[]> {
    const realm = this.gateway.setup?.realm;
    const account = realm && (await this.accounts.of(userId, realm));
    if (!account) return [];
    const ours = await this.prices.ids();
    const all = await this.subscriptions.of(userId, [realm]);
    return all.filter(
      ({ priceId, wasOurs }) => (account.imported || wasOurs) && !ours.has(priceId),
    );
  }

  /** Nobody is asked who has taken the cancellation back, or has another subscription. */
  private async hasOpenQuestion(userId: string, { subscriptions }: ProSources): Promise<boolean> {
    const begun = subscriptions.filter((it) => it.hasBegun());
    if (begun.length === 0 || !begun.every((it) => it.isLeaving())) return false;
    const [latest] = await this.cancellations.of(userId);
    return latest?.state === 'open' && latest.subscriptionId === begun[0]?.id;
  }
}
