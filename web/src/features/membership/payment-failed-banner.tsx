import type { ReactNode } from 'react';
import { useMembership } from '@/api/membership';
import { formatDate } from '@/lib/format';
import { PortalButton } from './portal-button';

export function PaymentFailedBanner(): ReactNode {
  const membership = useMembership();
  if (!membership?.paymentFailed) return null;
  const { tier, source, subscriptionEnd, canManageBilling } = membership;
  const graceEnd = source !== 'gift' && subscriptionEnd;
  return (
    <aside aria-label="Payment failed" className="bg-warning-soft text-warning">
      <div className="page-width flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-3">
        <p role="alert">
          <strong className="font-semibold">Your last payment failed.</strong>{' '}
          {tier === 'free' && 'Update your payment method to get Pro back.'}
          {tier === 'pro' &&
            graceEnd &&
            `Update your payment method by ${formatDate(graceEnd)} to keep Pro.`}
        </p>
        {canManageBilling && (
          <PortalButton variant="outline" size="sm">
            Update payment method
          </PortalButton>
        )}
      </div>
    </aside>
  );
}
