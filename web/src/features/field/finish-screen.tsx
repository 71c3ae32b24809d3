import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { MINUTE, start } from '@shared/field/run';
import type { RunningOrder } from '@shared/field/running-order';
import { ButtonLink } from '@/components/button-link';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { DrillRatings } from '@/features/team-day/drill-ratings';
import { countOf } from '@/lib/format';
import { singleTap } from '@/lib/single-tap';
import type { RunControl } from './use-run';
import { sharedPageOf } from './use-shared-field-plan';
import { useTurnout } from './use-turnout';

const quietClasses = 'text-lg text-inherit underline underline-offset-4 hover:bg-current/15';

export function FinishScreen({
  run,
  act,
  order,
  onStartOver,
}: RunControl & { order: RunningOrder; onStartOver: () => void }): ReactNode {
  const found = useTurnout()?.found;
  const drills = order.blocks.flatMap(({ drill }) => drill ?? []);
  const minutes = Math.round(run.spent.reduce((sum, spent) => sum + spent, 0) / MINUTE);
  return (
    <main className="turf grid min-h-dvh place-items-center px-3 py-6 text-center">
      <div className="flex w-full max-w-sm flex-col gap-2">
        <Trophy className="mx-auto size-14 text-bib" strokeWidth={1.5} />
        <h1 className="text-4xl">Practice finished</h1>
        <p className="text-xl">
          {countOf(minutes, 'minute')} with {run.arrangement.players} players. Count heads and
          collect the cones.
        </p>
        {found && drills.length > 0 && (
          <Card className="mt-2 p-3 text-left text-foreground [--color-ring:var(--color-primary)]">
            <h2 className="mb-2 text-2xl">How did the drills go?</h2>
            <DrillRatings found={found} drills={drills} />
          </Card>
        )}
        <ButtonLink
          to={sharedPageOf(run.plan) ?? (run.plan.team ? '/' : '/plans')}
          variant="bib"
          size="lg"
          className="mt-4 text-lg"
        >
          Done
        </ButtonLink>
        <div className="grid grid-cols-2 gap-2">
          <Button variant="ghost" className={quietClasses} onClick={singleTap(() => act(start))}>
            Keep playing
          </Button>
          <Button variant="ghost" className={quietClasses} onClick={singleTap(onStartOver)}>
            Start over
          </Button>
        </div>
      </div>
    </main>
  );
}
