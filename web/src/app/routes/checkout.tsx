import { useQuery } from '@tanstack/react-query';
import { LockKeyhole } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { toast } from 'sonner';
import { membershipQuery } from '@/api/membership';
import { useUser } from '@/api/session';
import { useSite, useTrialOffer } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { CheckList } from '@/components/check-list';
import { MessagePage } from '@/components/message-page';
import { Skeleton } from '@/components/ui/skeleton';
import { CheckoutForm } from '@/features/membership/checkout-form';
import { PaymentOnItsWay } from '@/features/membership/payment-on-its-way';
import { formatPrice, PRO_BENEFITS } from '@/features/membership/prices';
import { authPath } from '@/lib/auth-path';

export default function CheckoutRoute(): ReactNode {
  const { prices, allowRegistration } = useSite();
  // The address says what led here, which has to last through signing up.
  const { search } = useLocation();
  const here = search ? `/checkout${search}` : 'checkout';
  const trial = useTrialOffer();
  const signedIn = useUser() !== null;
  const { data: membership, isFetched } = useQuery({ ...membershipQuery, enabled: signedIn });
  const isPro = signedIn && membership?.tier === 'pro';

  useEffect(() => {
    if (isPro)
      toast.info('Already subscribed', { id: 'subscribed', description: 'You have Pro already.' });
  }, [isPro]);

  if (isPro) return <Navigate to="/account" replace />;
  if (!signedIn) {
    return (
      <MessagePage
        icon={LockKeyhole}
        title="Sign In Required"
        text={`Pro is ${formatPrice(prices.monthly)} a month${trial ? `, and new subscribers get the first ${trial} free` : ''}. It belongs to your account, so that comes first.`}
      >
        <CheckList items={PRO_BENEFITS} className="mb-3" />
        <ButtonLink to={authPath(here)}>Sign In</ButtonLink>
        {allowRegistration && (
          <ButtonLink to={authPath(here, 'signup')} variant="outline">
            Create Account
          </ButtonLink>
        )}
      </MessagePage>
    );
  }
  if (membership?.paymentPending) return <PaymentOnItsWay />;
  if (isFetched) return <CheckoutForm />;
  return (
    <div role="status" className="mx-auto max-w-lg px-4 py-8 sm:py-16">
      <span className="sr-only">Loading...</span>
      <Skeleton className="h-120" />
    </div>
  );
}
