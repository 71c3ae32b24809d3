import type { ReactNode } from 'react';
import { useMembership } from '@/api/membership';
import { useSite, useTrialOffer } from '@/api/site';
import { formatPrice } from './prices';
import { describeTrial } from './trial-words';

/** Follows the owner's terms, and is written from the settings so that it never goes stale. */
export function TrialTerms(): ReactNode {
  const { monthly, yearly } = useSite().prices;
  const trial = useTrialOffer();
  // A member on a trial has agreed to these terms, whatever the settings say by now.
  const running = useMembership()?.trial;
  if (!trial && !running) return null;
  const prices = `${formatPrice(monthly)} a month${yearly ? ` or ${formatPrice(yearly)} a year, as you chose` : ''}`;
  return (
    <>
      <h2 className="mt-5 text-2xl">Free trial</h2>
      <p className="leading-relaxed">
        {running
          ? describeTrial(running)
          : `Your first Pro subscription starts with ${trial} free. You give a way to pay at the start. When the trial ends you are charged ${prices}, with any tax that the checkout shows, until you cancel. We email you before the first charge. If you cancel during the trial, you pay nothing.`}{' '}
        Each member gets one trial.
      </p>
    </>
  );
}
