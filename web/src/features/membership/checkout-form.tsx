import { useMutation } from '@tanstack/react-query';
import { Crown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { countOf } from '@shared/format/count-of';
import { api, hasCode, unwrap } from '@/api/client';
import { membershipQuery, useMembership } from '@/api/membership';
import { queryClient } from '@/api/query-client';
import { useSite } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { CheckList } from '@/components/check-list';
import { MessagePage } from '@/components/message-page';
import { Notice } from '@/components/notice';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { DAY_MS, formatDate } from '@/lib/format';
import { formatPrice, PRO_BENEFITS, yearlySaving } from './prices';
import { PAUSE_CAUSES } from './subscription-notice';
import { useUpgradeCause } from './use-upgrade-cause';

export function CheckoutForm(): ReactNode {
  const { prices } = useSite();
  const { pausedBecause, trialDays } = useMembership() ?? {};
  const [openedAt] = useState(Date.now);
  const trialEnd = trialDays && new Date(openedAt + trialDays * DAY_MS).toISOString();
  const [chosen, setChosen] = useState<'month' | 'year'>('month');
  const monthly = { interval: 'month', name: 'Monthly', price: prices.monthly, saving: 0 } as const;
  const yearly =
    prices.yearly &&
    ({
      interval: 'year',
      name: 'Yearly',
      price: prices.yearly,
      saving: yearlySaving(prices),
    } as const);
  const { interval, price } = chosen === 'year' && yearly ? yearly : monthly;

  const cause = useUpgradeCause();
  const checkout = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/api/membership/checkout', { body: { interval, ...cause } })),
    onSuccess: ({ url }) => window.location.assign(url),
    onError: (error) => {
      if (hasCode(error, 'already_subscribed') || hasCode(error, 'payment_pending'))
        void queryClient.invalidateQueries(membershipQuery);
      else toast.error('Checkout failed', { description: error.message });
    },
  });

  return (
    <MessagePage
      icon={Crown}
      title={
        trialDays
          ? `Try Pro free for ${countOf(trialDays, 'day')}`
          : `Go Pro — ${formatPrice(price)}/${interval}`
      }
      text={
        trialDays
          ? `Then ${formatPrice(price)} a ${interval}. Cancel any time.`
          : `Renews every ${interval}. Cancel any time.`
      }
    >
      {yearly && (
        <fieldset className="flex flex-col gap-2">
          <legend className="sr-only">Billing period</legend>
          {[monthly, yearly].map((plan) => (
            <label
              key={plan.interval}
              className="flex min-h-14 cursor-pointer items-center gap-3 rounded-xl border border-input/60 px-4 has-checked:border-primary has-checked:ring-1 has-checked:ring-primary"
            >
              <input
                type="radio"
                name="interval"
                className="size-5 shrink-0 accent-primary"
                checked={interval === plan.interval}
                onChange={() => setChosen(plan.interval)}
              />
              <span className="font-semibold">{plan.name}</span>
              {plan.saving > 0 && <Badge>Save {plan.saving}%</Badge>}
              <span className="ml-auto">{formatPrice(plan.price)}</span>
            </label>
          ))}
        </fieldset>
      )}
      <CheckList items={PRO_BENEFITS} className="my-3" />
      {trialEnd && (
        <Notice title="Nothing to pay today">
          You give a way to pay now. The first charge is {formatPrice(price)} on{' '}
          {formatDate(trialEnd)}, and we email you before it. Cancel before then to pay nothing.
        </Notice>
      )}
      {pausedBecause && (
        <Notice tone="warning" title="You have a paused subscription">
          {PAUSE_CAUSES[pausedBecause]} Subscribe Now cancels that subscription at once, so that you
          are never charged for two.
        </Notice>
      )}
      {checkout.error && <Notice tone="error">{checkout.error.message}</Notice>}
      <Button size="lg" busy={checkout.isPending} onClick={() => checkout.mutate()}>
        {checkout.isPending
          ? 'Opening checkout...'
          : trialDays
            ? 'Start Free Trial'
            : 'Subscribe Now'}
      </Button>
      <ButtonLink to="/" variant="outline">
        Back Home
      </ButtonLink>
      <p className="text-center text-sm text-muted-foreground">
        {trialDays ? 'You finish' : 'You pay'} on Stripe's secure page, which shows the total first.
        If you have a promotion code, enter it there.
      </p>
    </MessagePage>
  );
}
