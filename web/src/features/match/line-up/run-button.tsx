import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { FORMAT_LIMITS } from '@shared/match/format';
import type { MatchState } from '@shared/match/state';
import { ButtonLink } from '@/components/button-link';
import type { MatchAtHand } from '../data/match-at-hand';

interface RunButtonProps {
  match: MatchAtHand;
  state: MatchState;
  to: string;
}

/** Leads to the clock. It stands on the banner, and on a phone at the foot of the screen. */
export function RunButton({ match, state: { phase, present }, to }: RunButtonProps): ReactNode {
  const here = match.roster.filter(({ id }) => id in present).length;
  if (phase === 'over' || (phase === 'before' && here < FORMAT_LIMITS.onField.min)) return null;
  return (
    <div
      data-action-bar
      className="inset-x-0 bottom-(--bottom-bar) z-30 grid max-lg:fixed max-lg:border-t max-lg:bg-card max-lg:p-3"
    >
      <ButtonLink
        to={to}
        className="max-lg:min-h-13 max-lg:text-lg lg:bg-bib lg:text-pitch lg:hover:bg-bib/90"
      >
        <Play /> {phase === 'before' ? 'Go to kick-off' : 'Back to the match'}
      </ButtonLink>
    </div>
  );
}
