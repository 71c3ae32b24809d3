import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Plan } from './api';

/** To the list that the plan is in: the member's own plans, or its team's season. */
export function BackLink({ plan: { team } }: { plan: Plan }): ReactNode {
  return (
    <Link
      to={team ? `/teams/${team.id}` : '/plans'}
      className="flex min-h-11 max-w-full min-w-0 items-center gap-1.5 justify-self-start pr-2 font-medium text-muted-foreground hover:text-foreground"
    >
      <ArrowLeft className="size-4 shrink-0" />
      <span className="truncate">{team?.name ?? 'All plans'}</span>
    </Link>
  );
}
