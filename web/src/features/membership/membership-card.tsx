import type { ReactNode } from 'react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Crown, RefreshCw } from 'lucide-react';
import { toast } from 'sonner';
import { membershipQuery, refreshMembership, type Membership } from '@/api/membership';
import { useIsAdmin } from '@/api/session';
import { useUpgradeLabel } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { Button } from '@/components/ui/button';
import { Card, CardTitle } from '@/components/ui/card';
import { Skeleton } from '@/components/ui/skeleton';
import { formatDate } from '@/lib/format';
import { PortalButton } from './portal-button';
import { SubscriptionNotice } from './subscription-notice';
import { describeTrial } from './trial-words';

function describePlan({ source, interval, trial }: Membership): string {
  if (trial && source === 'subscription') return 'Free trial of Pro';
  if (source === 'gift') return 'A gift of Pro';
  if (source === 'import') return 'Pro plan, carried over from our previous site';
  return interval ? `Pro plan, billed ${interval}ly` : 'Pro plan';
}

function describeEnd({
  subscriptionEnd,
  renews,
  paymentFailed,
  source,
  trial,
}: Membership): string | null {
  if (trial && source === 'subscription') return describeTrial(trial);
  if (!subscriptionEnd) return source === 'gift' ? 'It has no end date.' : null;
  const date = formatDate(subscriptionEnd);
  if (paymentFailed && source === 'subscription')
    return `Pro ends on ${date} unless the payment goes through.`;
  // The old site's subscription may still renew, but we can't see that until the owner links it.
  if (source === 'import') return `Your membership is paid until ${date}.`;
  return renews ? `Your membership renews on ${date}.` : `Your membership ends on ${date}.`;
}

/** Its children go under the plan. */
export function MembershipCard({ children }: { children: ReactNode }): ReactNode {
  const query = useQuery(membershipQuery);
  const membership = query.data;
  const isAdmin = useIsAdmin();
  const upgradeLabel = useUpgradeLabel();

  // The portal returns here, perhaps ahead of the webhook about what was changed in it.
  useQuery({
    queryKey: ['portal-return'],
    queryFn: refreshMembership,
    enabled: membership?.canManageBilling === true,
    retry: false,
  });

  const refresh = useMutation({
    mutationFn: refreshMembership,
    onSuccess: () => toast.success('Subscription refreshed'),
    onError: () =>
      toast.error('Failed to refresh', { description: 'Could not refresh subscription status.' }),
  });

  if (!membership) {
    return query.isError ? (
      <LoadError what="your membership" query={query} />
    ) : (
      <Skeleton className="h-64" />
    );
  }
  const isPro = membership.tier === 'pro';
  const isPaused = membership.pausedBecause !== undefined;
  return (
    <Card className="flex flex-col gap-4">
      <div className="-my-2 flex items-center justify-between">
        <CardTitle>Membership</CardTitle>
        <Button
          variant="ghost"
          size="sm"
          className="-mr-3"
          busy={refresh.isPending}
          onClick={() => refresh.mutate()}
        >
          <RefreshCw className={refresh.isPending ? 'animate-spin' : undefined} /> Refresh
        </Button>
      </div>
      <div className="turf rounded-xl p-5">
        <dl>
          <dt className="text-sm text-pitch-muted">Current tier</dt>
          <dd className="flex items-center gap-2 font-heading text-4xl font-bold">
            {isPro ? 'Pro' : 'Free'}
            {isPro && <Crown className="size-7 text-pro" />}
          </dd>
        </dl>
        {isPro && (
          <>
            <p className="mt-2 font-medium">{describePlan(membership)}</p>
            <p className="text-pitch-muted">{describeEnd(membership)}</p>
            {/* A gift does not stop a trial's charge. */}
            {membership.trial?.willBeCharged && membership.source !== 'subscription' && (
              <p className="mt-2 text-pitch-muted">{describeTrial(membership.trial)}</p>
            )}
          </>
        )}
        {isAdmin && (
          <p className="mt-2 text-pitch-muted">
            As an admin, you can open and download every drill.
          </p>
        )}
      </div>
      <SubscriptionNotice membership={membership} />
      {children}
      {!isPro && !membership.paymentPending && (
        <ButtonLink to="/checkout" variant={isAdmin || isPaused ? 'outline' : 'default'}>
          {isPaused ? 'Start a new subscription' : upgradeLabel}
        </ButtonLink>
      )}
      {membership.canManageBilling && (
        <PortalButton variant={membership.pausedBecause === 'overdue' ? 'default' : 'outline'}>
          {isPro || isPaused ? 'Manage Subscription' : 'Billing and invoices'}
        </PortalButton>
      )}
    </Card>
  );
}
