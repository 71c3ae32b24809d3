import type { ReactNode } from 'react';
import { LockKeyhole } from 'lucide-react';
import { useHasTeam } from '@/api/has-team';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { PaymentConfirmation } from '@/features/membership/payment-confirmation';
import { WaitingDrill } from '@/features/own-drills/waiting-drill';
import { PendingPlanNotice } from '@/features/plans/pending-plan-notice';
import { authPath } from '@/lib/auth-path';

export default function PaymentSuccessRoute(): ReactNode {
  const hasTeam = useHasTeam();
  if (useUser()) {
    return (
      <PaymentConfirmation>
        <PendingPlanNotice hasRoom />
        <WaitingDrill />
        {hasTeam && (
          <ButtonLink to="/teams" size="lg">
            Open your season
          </ButtonLink>
        )}
      </PaymentConfirmation>
    );
  }
  return (
    <MessagePage
      icon={LockKeyhole}
      title="Sign In Required"
      text="Sign in to the account you paid with to see your membership."
    >
      <ButtonLink to={authPath('/payment-success')}>Sign In</ButtonLink>
    </MessagePage>
  );
}
