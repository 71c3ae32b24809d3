import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { TEAM_LIMITS } from '@shared/season/team';
import { useUpgradeLabel } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { checkoutPath } from '@/lib/checkout-path';
import { countOf } from '@/lib/format';
import { isHeadCoach, type Team } from '../api';

/** Stands before the first week whose practices take Pro. */
export function LockedWeeks({ team, count }: { team: Team; count: number }): ReactNode {
  const upgradeLabel = useUpgradeLabel();
  return (
    <div className="turf flex flex-col items-start gap-3 rounded-2xl p-5 sm:p-6">
      <h3 className="text-2xl leading-tight">
        <span className="text-bib">{countOf(count, 'more practice')}</span> with Pro
      </h3>
      <p className="text-pitch-muted">
        {isHeadCoach(team)
          ? `The topics and dates below are yours already. Pro plans each practice from the whole library, brings drills back with their next progression, and lets you invite ${TEAM_LIMITS.assistants} assistants.`
          : 'The practices below get their drills once the head coach has Pro.'}
      </p>
      {isHeadCoach(team) && (
        <ButtonLink
          to={checkoutPath('season')}
          variant="bib"
          size="lg"
          className="max-sm:w-full max-sm:px-2"
        >
          <Crown /> {upgradeLabel}
        </ButtonLink>
      )}
    </div>
  );
}
