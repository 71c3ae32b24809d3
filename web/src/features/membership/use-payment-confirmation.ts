import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { membershipQuery, refreshMembership, useMembership } from '@/api/membership';

const POLL_MS = 2000;
const ASK_PROVIDER_MS = 15_000;
const PATIENCE_MS = 20_000;
// The owner can turn the welcome mail off, so it may never be sent.
const WELCOME_POLLS = 30;

export const SYNC_DELAY =
  "We haven't been able to confirm your payment yet. If you paid, don't pay again: Pro will start by itself. Contact support if it doesn't.";

interface PaymentConfirmation {
  confirmed: boolean;
  slow: boolean;
  welcomeSent: boolean;
}

/** Reaching the success address proves nothing, so this waits until the server says Pro. */
export function usePaymentConfirmation(): PaymentConfirmation {
  const confirmed = useMembership()?.tier === 'pro';
  const [slow, setSlow] = useState(false);

  const { isError: providerFailed } = useQuery({
    queryKey: ['payment-confirmation'],
    queryFn: refreshMembership,
    enabled: !confirmed,
    refetchInterval: ASK_PROVIDER_MS,
    gcTime: 0,
  });
  useQuery({ ...membershipQuery, refetchInterval: confirmed ? false : POLL_MS });
  const welcome = useQuery({
    queryKey: ['welcome-mail'],
    queryFn: () => unwrap(api.GET('/api/mail/welcome')),
    enabled: confirmed,
    refetchInterval: ({ state }) =>
      state.data?.sent || state.dataUpdateCount + state.errorUpdateCount >= WELCOME_POLLS
        ? false
        : POLL_MS,
  });

  useEffect(() => {
    if (confirmed) {
      toast.dismiss('sync');
      toast.success('Payment Confirmed!', { id: 'payment' });
      return;
    }
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [confirmed]);

  useEffect(() => {
    if (providerFailed) toast.warning('Sync Issue', { id: 'sync', description: SYNC_DELAY });
  }, [providerFailed]);

  return { confirmed, slow, welcomeSent: welcome.data?.sent ?? false };
}
