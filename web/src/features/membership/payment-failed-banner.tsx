import type { ReactNode } from 'react';
import { useMembership } from '@/api/membership';
import { ButtonLink } from '@/components/button-link';
import { LocalDate } from '@/components/local-date';
import { PortalButton } from './portal-button';

export function PaymentFailedBanner(): ReactNode {
  const membership = useMembership();
  if (!membership?.paymentFailed || membership.paymentPending) return null;
  const { tier, source, subscriptionEnd, canManageBilling, pausedBecause } = membership;
  // A payment that the bank returned leaves no open invoice, so a new payment method would not
  // help.
  const isReturned = pausedBecause === 'returned';
  const graceEnd = source !== 'gift' && subscriptionEnd;
  return (
    <aside aria-label="Payment failed" className="bg-warning-soft text-warning">
      <div className="page-width flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-3">
        <p role="alert">
          <strong className="font-semibold">Your last payment failed.</strong>{' '}
          {isReturned && 'Subscribe again with another payment method to get Pro back.'}
          {tier === 'free' &&
            !isReturned &&
            'Pro is paused. Update your payment method to get it back, or cancel.'}
          {tier === 'pro' && graceEnd && (
            <>
              Update your payment method by <LocalDate iso={graceEnd} /> to keep Pro.
            </>
          )}
        </p>
        {isReturned && (
          <ButtonLink to="/checkout" variant="outline" size="sm">
            Subscribe again
          </ButtonLink>
        )}
        {canManageBilling && !isReturned && (
          <PortalButton variant="outline" size="sm">
            Update payment method
          </PortalButton>
        )}
      </div>
    </aside>
  );
}
