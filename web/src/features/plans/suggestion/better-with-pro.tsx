import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { drillPath } from '@shared/site/pages';
import type { Schemas } from '@/api/client';
import { useHasProAccess } from '@/api/membership';
import { Card } from '@/components/ui/card';
import { checkoutPath } from '@/lib/checkout-path';

export function BetterWithPro({ drills }: { drills: Schemas['BetterDrill'][] }): ReactNode {
  // A suggestion is kept as it is while its reader goes off and joins.
  if (useHasProAccess() || drills.length === 0) return null;
  return (
    <Card role="region" aria-label="Better with Pro" className="p-4 pb-1 text-sm sm:p-5 sm:pb-2">
      <h2 className="mb-2 flex items-center gap-2 text-base">
        <Crown className="size-4 shrink-0" />
        {drills.length === 1 ? 'A Pro drill' : 'Pro drills'} that would have fitted better
      </h2>
      <ul className="flex flex-col gap-2 text-muted-foreground">
        {drills.map(({ id, title, reason }) => (
          <li key={id}>
            <Link to={drillPath(id)} className="link">
              {title}
            </Link>{' '}
            {reason}.
          </li>
        ))}
      </ul>
      <Link
        to={checkoutPath('locked-drill', drills.length === 1 ? drills[0] : null)}
        className="link inline-flex min-h-11 items-center"
      >
        See what Pro costs
      </Link>
    </Card>
  );
}
