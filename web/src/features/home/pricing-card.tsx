import type { ReactNode } from 'react';
import { Check, Crown } from 'lucide-react';
import { useSite, useTrialOffer } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { formatPrice, PRO_BENEFITS } from '@/features/membership/prices';
import { SectionLink } from './section-link';

/** The rest are in the comparison that the card links to. */
const BENEFITS_SHOWN = 3;

/** It stands on the hero's turf. */
export function PricingCard(): ReactNode {
  const { monthly, yearly } = useSite().prices;
  const trial = useTrialOffer();
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-10 gap-y-4 rounded-2xl border border-white/25 bg-pitch p-4 sm:px-7 sm:py-5">
      <div>
        <h2 className="flex items-center gap-2 text-xl">
          <Crown className="size-5 text-pro" /> Pro membership
        </h2>
        <p className="text-pitch-muted">
          <span className="font-heading text-4xl font-bold tracking-tight text-white">
            {formatPrice(monthly)}
          </span>
          /month{yearly && `, or ${formatPrice(yearly)} a year`}
        </p>
        <p className="text-sm text-pitch-muted">
          {trial && (
            <strong className="block font-semibold text-white">
              {trial} free for new subscribers.{' '}
            </strong>
          )}
          Cancel any time.
        </p>
      </div>
      <ul className="flex flex-col gap-1">
        {PRO_BENEFITS.slice(0, BENEFITS_SHOWN).map((benefit) => (
          <li key={benefit} className="flex items-center gap-2">
            <Check className="size-4 shrink-0 text-bib" /> {benefit}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center gap-x-6 max-lg:w-full lg:flex-row-reverse">
        <ButtonLink to="/checkout" variant="bib" size="lg" className="grow">
          {trial ? 'Try Pro' : 'Go Pro'}
        </ButtonLink>
        <SectionLink id="free-and-pro">Compare with Free</SectionLink>
      </div>
    </div>
  );
}
