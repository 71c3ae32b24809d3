import { useQuery } from '@tanstack/react-query';
import { CircleX, Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { refreshMembership, useMembership } from '@/api/membership';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { PaymentOnItsWay } from '@/features/membership/payment-on-its-way';
import { WaitingDrill } from '@/features/own-drills/waiting-drill';

/** Reaching this address proves nothing: the member may have paid in another tab, or pressed Back. */
export default function PaymentCanceledRoute(): ReactNode {
  const membership = useMembership();
  const { isSuccess: isChecked } = useQuery({
    queryKey: ['payment-canceled'],
    queryFn: refreshMembership,
    enabled: membership?.tier === 'free',
    gcTime: 0,
  });

  if (membership?.tier === 'pro') {
    return (
      <MessagePage
        icon={Crown}
        title="You have Pro"
        text="Leaving the checkout has not changed your membership."
      >
        <ButtonLink to="/drills">Browse Drills</ButtonLink>
        <ButtonLink to="/account" variant="outline">
          Go to My Account
        </ButtonLink>
      </MessagePage>
    );
  }
  if (membership?.paymentPending) return <PaymentOnItsWay />;
  const isUncharged = isChecked && !membership?.pausedBecause;
  return (
    <MessagePage
      icon={CircleX}
      title="Payment Canceled"
      text={`${isUncharged ? 'You were not charged. ' : ''}You can upgrade whenever you're ready.`}
    >
      <ButtonLink to="/checkout">Try Again</ButtonLink>
      <WaitingDrill variant="outline" />
      <ButtonLink to="/" variant="outline">
        Back Home
      </ButtonLink>
    </MessagePage>
  );
}
