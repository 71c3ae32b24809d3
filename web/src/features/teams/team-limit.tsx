import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UpgradeCause } from '@shared/growth/upgrade-causes';
import { TEAM_LIMITS } from '@shared/season/team';
import type { Schemas } from '@/api/client';
import { useUpgradeLabel } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { Notice } from '@/components/notice';
import { checkoutPath } from '@/lib/checkout-path';
import { countOf } from '@/lib/format';
import { isHeadCoach } from './api';

export function hasRoom({ items, limit }: Schemas['TeamList']): boolean {
  return items.filter(isHeadCoach).length < limit;
}

export function UpgradeButton({
  cause,
  className,
}: {
  cause: UpgradeCause;
  className?: string;
}): ReactNode {
  return (
    <ButtonLink to={checkoutPath(cause)} className={className}>
      <Crown /> {useUpgradeLabel()}
    </ButtonLink>
  );
}

export function TeamLimitNotice({ limit }: { limit: number }): ReactNode {
  if (limit >= TEAM_LIMITS.proTeams) {
    return (
      <Notice title={`You can be head coach of ${limit} teams.`}>
        Delete one, or hand it over, to make another.
      </Notice>
    );
  }
  return (
    <Notice title={`A free account has ${countOf(limit, 'team')}.`}>
      <p>With Pro you can have {TEAM_LIMITS.proTeams}, each with its whole season.</p>
      <UpgradeButton cause="team-limit" className="mt-2" />
    </Notice>
  );
}
