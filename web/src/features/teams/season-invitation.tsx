import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/button-link';
import { NEW_TEAM_PATH } from './paths';

/** The home page's call to start a team. It stands on the hero's turf. */
export function SeasonInvitation(): ReactNode {
  return (
    <div className="flex flex-col gap-3 rounded-2xl border border-white/25 bg-pitch p-4 sm:flex-row sm:items-center sm:justify-between sm:gap-8 sm:px-7 sm:py-5">
      <div>
        <h2 className="text-2xl">Coaching all season?</h2>
        <p className="text-pitch-muted">
          Enter the team once, and get weeks that build on each other.
        </p>
      </div>
      <ButtonLink to={NEW_TEAM_PATH} variant="bib" size="lg">
        Plan my season <ArrowRight />
      </ButtonLink>
    </div>
  );
}
