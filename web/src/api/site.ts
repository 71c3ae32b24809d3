import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { countOf } from '@shared/format/count-of';
import { formatMoney } from '@shared/format/money';
import { DEFAULT_HERO_IMAGE } from '@shared/site/pages';
import { api, unwrap, type Schemas } from './client';
import { useMembership } from './membership';
import { useUser } from './session';

type Site = Schemas['Site'];

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: () => unwrap(api.GET('/api/site')),
  staleTime: 5 * 60_000,
});

/** The router loads this before any page shows. */
export function useSite(): Site {
  return useSuspenseQuery(siteQuery).data;
}

/** The owner's picture or ours, for wherever a page has none of its own. */
export function useHeroImage(): string {
  return useSite().heroUrl ?? DEFAULT_HERO_IMAGE;
}

/**
 * The trial that this reader would get, as in "7 days", or null. A guest is taken for a new
 * subscriber, and a member is promised nothing until the server has said so.
 */
export function useTrialOffer(): string | null {
  const forGuests = useSite().trialDays;
  const forMember = useMembership()?.trialDays ?? 0;
  const days = useUser() ? forMember : forGuests;
  return days > 0 ? countOf(days, 'day') : null;
}

/** The words on every button that leads to the checkout. */
export function useUpgradeLabel(): string {
  const { amount, currency } = useSite().prices.monthly;
  const trial = useTrialOffer();
  const price = `${formatMoney(amount, currency)}/mo`;
  // A narrow button then wraps at the comma.
  return trial ? `Pro: ${trial} free, then\u00a0${price}` : `Upgrade to Pro — ${price}`;
}
