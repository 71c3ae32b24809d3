import { CircleX, Hourglass, Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { drillPath } from '@shared/site/pages';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Notice } from '@/components/notice';
import { forgetWantedDrill, recallWantedDrill } from '@/lib/wanted-drill';
import { PaymentOnItsWay } from './payment-on-its-way';
import { SubscriptionNotice } from './subscription-notice';
import { describeTrial } from './trial-words';
import { usePaymentConfirmation } from './use-payment-confirmation';

/** Its children show once the member is Pro. */
export function PaymentConfirmation({ children }: { children: ReactNode }): ReactNode {
  const { membership, failed, delayNote, welcomeSent } = usePaymentConfirmation();
  const [wanted] = useState(recallWantedDrill);

  if (membership?.tier !== 'pro') {
    if (membership?.paymentPending) return <PaymentOnItsWay />;
    if (failed) {
      return (
        <MessagePage icon={CircleX} title="Your payment did not go through">
          <ButtonLink to="/account">Go to My Account</ButtonLink>
        </MessagePage>
      );
    }
    return (
      <MessagePage
        icon={Hourglass}
        title={membership?.trialDays ? 'Confirming your trial...' : 'Confirming your payment...'}
        text="This usually takes a few seconds."
      >
        {delayNote && (
          <>
            <Notice tone="warning" title="Sync Warning">
              {delayNote}
            </Notice>
            <ButtonLink to="/account" variant="outline">
              Go to My Account
            </ButtonLink>
          </>
        )}
      </MessagePage>
    );
  }
  return (
    <MessagePage
      icon={Trophy}
      title="You're Pro!"
      text="Every drill and every PDF is yours. Thank you for your support."
    >
      <SubscriptionNotice membership={membership} />
      {membership.trial && (
        <Notice title="You are on a free trial">{describeTrial(membership.trial)}</Notice>
      )}
      {children}
      {wanted && (
        <ButtonLink
          to={drillPath(wanted.id)}
          size="lg"
          className="wrap-anywhere"
          onClick={forgetWantedDrill}
        >
          Back to {wanted.title}
        </ButtonLink>
      )}
      <ButtonLink to="/drills" variant={wanted ? 'outline' : 'default'}>
        Browse Drills
      </ButtonLink>
      {welcomeSent && <Notice title="Welcome email sent!">Look for it in your inbox.</Notice>}
    </MessagePage>
  );
}
