import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import {
  type Membership,
  membershipQuery,
  refreshMembership,
  useMembership,
} from '@/api/membership';
import { useSite } from '@/api/site';

const POLL_MS = 2000;
const ASK_PROVIDER_MS = 15_000;
const PATIENCE_MS = 20_000;
// The owner can turn the welcome mail off, so it may never be sent.
const WELCOME_POLLS = 30;

function describeDelay(contactEmail: string | null): string {
  const next = contactEmail ? `write to ${contactEmail}` : 'choose Refresh on your account page';
  return `We haven't been able to confirm your payment yet. If you paid, don't pay again: Pro will start by itself. If it doesn't, ${next}.`;
}

interface PaymentConfirmation {
  membership: Membership | undefined;
  /** The payment provider was asked just now, and says that the latest payment failed. */
  failed: boolean;
  /** What to say once it has taken long. */
  delayNote: string | null;
  welcomeSent: boolean;
}

/** Reaching the success address proves nothing, so this waits until the server says Pro. */
export function usePaymentConfirmation(): PaymentConfirmation {
  const membership = useMembership();
  const isPro = membership?.tier === 'pro';
  const isAnswered = isPro || membership?.paymentPending === true;
  // Being Pro is not enough to say "paid": a gift, or a payment that is late or on its way, gives
  // Pro too.
  const isPaid =
    membership?.source === 'subscription' &&
    !membership.paymentPending &&
    !membership.paymentFailed;
  const isTrial = membership?.trial !== undefined;
  const delayNote = describeDelay(useSite().contactEmail);
  const [slow, setSlow] = useState(false);

  const { data: fromProvider, isError: providerFailed } = useQuery({
    queryKey: ['payment-confirmation'],
    queryFn: refreshMembership,
    enabled: !isAnswered,
    refetchInterval: ASK_PROVIDER_MS,
    gcTime: 0,
  });
  useQuery({ ...membershipQuery, refetchInterval: isAnswered ? false : POLL_MS });
  const welcome = useQuery({
    queryKey: ['welcome-mail'],
    queryFn: () => unwrap(api.GET('/api/mail/welcome')),
    enabled: isPaid,
    refetchInterval: ({ state }) =>
      state.data?.sent || state.dataUpdateCount + state.errorUpdateCount >= WELCOME_POLLS
        ? false
        : POLL_MS,
  });

  useEffect(() => {
    if (isPaid) toast.success(isTrial ? 'Trial Started!' : 'Payment Confirmed!', { id: 'payment' });
  }, [isPaid, isTrial]);

  useEffect(() => {
    if (isAnswered) {
      toast.dismiss('sync');
      return;
    }
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isAnswered]);

  useEffect(() => {
    if (providerFailed) toast.warning('Sync Issue', { id: 'sync', description: delayNote });
  }, [providerFailed, delayNote]);

  return {
    membership,
    failed: fromProvider?.paymentFailed ?? false,
    delayNote: slow ? delayNote : null,
    welcomeSent: isPaid && welcome.data?.sent === true,
  };
}
