import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '@/api/client';
import { Badge } from '@/components/ui/badge';
import type { Member } from './members-api';

type Plan = Pick<
  Schemas['Membership'],
  'tier' | 'source' | 'subscriptionTier' | 'subscriptionEnd' | 'renews' | 'trial'
> &
  Pick<Schemas['MemberRow'], 'onTrial'>;

export function nameOf({ fullName }: Pick<Member, 'fullName'>): string {
  return fullName.trim() || 'Unknown';
}

export function planName({ tier, source, subscriptionTier }: Plan): string {
  if (tier === 'free') return 'Free account';
  return (subscriptionTier ?? 'Pro') + (source === 'import' ? ' (imported)' : '');
}

export function planEnd(plan: Plan, date: (iso: string) => string): string | null {
  if (plan.tier === 'free') return null;
  if (!plan.subscriptionEnd) return 'No end date';
  if (plan.source === 'import') return `Paid until ${date(plan.subscriptionEnd)}`;
  if ((plan.onTrial ?? plan.trial) && plan.source === 'subscription')
    return `${plan.renews ? 'On trial until' : 'Trial canceled, ends'} ${date(plan.subscriptionEnd)}`;
  return `${plan.renews ? 'Renews' : 'Ends'} ${date(plan.subscriptionEnd)}`;
}

export function StatusBadge({ tier }: Pick<Plan, 'tier'>): ReactNode {
  return tier === 'pro' ? (
    <Badge variant="pro" className="whitespace-nowrap">
      <Crown /> Pro
    </Badge>
  ) : (
    <Badge variant="secondary" className="whitespace-nowrap">
      Free
    </Badge>
  );
}
