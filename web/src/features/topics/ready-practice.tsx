import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { drillPath } from '@shared/site/pages';
import { ageGroup } from '@shared/site/topics';
import type { Schemas } from '@/api/client';
import { ButtonLink } from '@/components/button-link';
import { cardClasses } from '@/components/ui/card';
import { useBackToLibrary } from '@/features/drills/use-back-to-library';
import { phaseColor } from '@/features/plans/timeline/phase-colors';
import { cn } from '@/lib/cn';

interface ReadyPracticeProps {
  practice: Schemas['ReadyPractice'];
  className?: string;
}

export function ReadyPractice({ practice, className }: ReadyPracticeProps): ReactNode {
  const { age, players, minutes, blocks, url } = practice;
  const visit = useBackToLibrary();
  return (
    <section aria-label="Ready practice" className={cn(cardClasses, 'p-4 sm:p-5', className)}>
      <h2 className="text-xl">A ready {minutes}-minute practice</h2>
      <p className="text-sm text-muted-foreground">
        {ageGroup(age)} · {players} players · Every drill is free
      </p>
      <ol className="my-2">
        {blocks.map(({ drillId, title, phase, minutes: length }) => (
          <li key={drillId}>
            <Link
              to={drillPath(drillId)}
              state={visit}
              className="group flex min-h-11 items-center gap-3"
            >
              <span className={cn('h-8 w-1.5 shrink-0 rounded-full', phaseColor(phase))} />
              <span className="min-w-0 flex-1 leading-tight font-semibold group-hover:underline">
                {title}
              </span>{' '}
              <span className="text-sm text-muted-foreground tabular-nums">{length} min</span>
            </Link>
          </li>
        ))}
      </ol>
      <ButtonLink to={url} rel="nofollow" className="w-full">
        Open this practice <ArrowRight />
      </ButtonLink>
    </section>
  );
}
