import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/button-link';
import { VISITOR_PATH } from './paths';

/** The home page's call to try match day. It stands on the hero's turf. */
export function MatchDayInvitation(): ReactNode {
  return (
    <div className="flex flex-col gap-3 rounded-2xl border border-white/25 bg-pitch p-4 sm:flex-row sm:items-center sm:justify-between sm:gap-8 sm:px-7 sm:py-5">
      <div>
        <h2 className="text-2xl">A match on Saturday?</h2>
        <p className="text-pitch-muted">Type the names, and give every child fair minutes. Free.</p>
      </div>
      <ButtonLink to={VISITOR_PATH} variant="bib" size="lg">
        Plan my substitutions <ArrowRight />
      </ButtonLink>
    </div>
  );
}
