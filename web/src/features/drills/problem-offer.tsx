import { ArrowRight, ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { DrillFilters } from '@shared/drills/filters';
import { ageSpan } from '@shared/format/span';
import type { Schemas } from '@/api/client';

interface ProblemOfferProps {
  found: Pick<Schemas['DrillPage'], 'problem' | 'wordFilters'>;
  filters: DrillFilters;
}

/** Leads from a search such as "bunching" to the planner's practice for that problem. */
export function ProblemOffer({ found, filters }: ProblemOfferProps): ReactNode {
  const { problem, wordFilters } = found;
  if (!problem) return null;
  const said = (name: string): string | undefined =>
    wordFilters.find((it) => it.name === name)?.value;
  // The filter of players counts one group, and the planner needs the whole squad.
  const [age, players] = [filters.age?.toString() ?? said('age'), said('players')];
  const query = new URLSearchParams({
    problem: problem.id,
    ...(age && { age }),
    ...(players && { players }),
  });
  return (
    <Link
      to={`/plan?${query.toString()}`}
      rel="nofollow"
      className="group mb-2 flex items-center gap-3 rounded-2xl bg-primary px-4 py-2.5 text-primary-foreground hover:bg-primary/90 sm:mb-5 sm:py-4"
    >
      <ClipboardList className="size-6 shrink-0" />
      <span className="flex-1">
        <span className="block font-heading leading-tight font-bold sm:text-xl">
          Get a practice for “{problem.title}”
        </span>{' '}
        <span className="block text-sm">For ages {ageSpan(problem.ageMin, problem.ageMax)}</span>
      </span>
      <ArrowRight className="size-5 shrink-0" />
    </Link>
  );
}
