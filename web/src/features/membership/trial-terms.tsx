import type { ReactNode } from 'react';
import { useSite, useTrialOffer } from '@/api/site';
import { formatPrice } from './prices';

/** Follows the owner's terms, and is written from the settings so that it never goes stale. */
export function TrialTerms(): ReactNode {
  const { monthly, yearly } = useSite().prices;
  const trial = useTrialOffer();
  if (!trial) return null;
  return (
    <>
      <h2 className="mt-5 text-2xl">Free trial</h2>
      <p className="leading-relaxed">
        Your first Pro subscription starts with {trial} free. You give a way to pay at the start.
        When the trial ends you are charged {formatPrice(monthly)} a month
        {yearly && ` or ${formatPrice(yearly)} a year, as you chose`}, with any tax that the
        checkout shows, until you cancel. We email you before the first charge. If you cancel during
        the trial, you pay nothing. Each member gets one trial.
      </p>
    </>
  );
}
