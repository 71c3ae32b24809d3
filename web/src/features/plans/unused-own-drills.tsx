import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeMisfit, misfitOf } from '@shared/planning/fit';
import type { Squad } from '@shared/planning/terms';
import { drillPath } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { cardClasses } from '@/components/ui/card';
import { cn } from '@/lib/cn';
import { MY_DRILLS_PATH } from '@/lib/own-drill-paths';
import { useLatestOwnDrills } from './own-drills';

interface UnusedOwnDrillsProps {
  squad: Squad;
  isUsed: (drill: Drill) => boolean;
  /** What to say of a drill that fits, and was not chosen. */
  ifFitting: string;
}

function whyUnfit(drill: Drill, squad: Squad): string | null {
  if (drill.locked) return 'It is a copy of a Pro drill, so it takes Pro.';
  if (misfitOf(drill, squad) !== 'facts') return describeMisfit(drill, squad);
  const lacking = [
    (drill.ageMin === null || drill.ageMax === null) && 'ages',
    (drill.playersMin === null || drill.playersMax === null) && 'group size',
    drill.minutes === null && 'minutes',
    drill.phase === null && 'part of the practice',
  ].filter((it) => it !== false);
  return `The planner needs its ${new Intl.ListFormat('en').format(lacking)}.`;
}

/** Answers "Why did it not use my drill?". It shows nothing to a coach who has none. */
export function UnusedOwnDrills({ squad, isUsed, ifFitting }: UnusedOwnDrillsProps): ReactNode {
  const { drills, count } = useLatestOwnDrills();
  const unused = drills.filter((drill) => !isUsed(drill));
  if (unused.length === 0) return null;
  return (
    <details className={cn(cardClasses, 'group px-4')}>
      <summary className="flex min-h-12 list-none items-center gap-2 rounded-xl text-sm font-semibold text-primary [&::-webkit-details-marker]:hidden">
        <ChevronDown className="size-4 shrink-0 group-open:rotate-180" />
        Your drills that were not chosen
      </summary>
      <ul className="flex max-h-96 flex-col gap-2.5 overflow-y-auto pb-4 text-sm">
        {unused.map((drill) => (
          <li key={drill.id}>
            <Link to={drillPath(drill.id)} className="link">
              {drill.title}
            </Link>
            <p className="text-muted-foreground">{whyUnfit(drill, squad) ?? ifFitting}</p>
          </li>
        ))}
        {count > drills.length && (
          <li className="text-muted-foreground">
            These are among your latest. The rest are in{' '}
            <Link to={MY_DRILLS_PATH} className="link">
              My drills
            </Link>
            .
          </li>
        )}
      </ul>
    </details>
  );
}
