import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { KeptPlan } from '@shared/field/kept';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Skeleton } from '@/components/ui/skeleton';
import { loadRun } from '@/features/offline/stored-runs';
import { DrillRatings } from '@/features/team-day/drill-ratings';
import { dateOf } from '@/features/team-day/practice-words';
import { RollCall } from '@/features/team-day/roll-call';
import { useTeamPractice } from '@/features/team-day/use-team-practice';
import { LeaveButton } from './field-frame';

/** A team practice's attendance and ratings without the timer, to fill in or correct afterwards. */
export function ReviewScreen({ plan }: { plan: KeptPlan }): ReactNode {
  const { found, isLoading } = useTeamPractice(plan);
  if (!found) {
    return (
      <main className="p-4">
        {isLoading ? (
          <Skeleton className="h-96" />
        ) : (
          <MessagePage icon={WifiOff} title="Could not load this practice’s attendance.">
            <ButtonLink to="/">Return to Home</ButtonLink>
          </MessagePage>
        )}
      </main>
    );
  }
  // With the drills that were swapped in at the field, where that is still known.
  const played = [
    ...plan.blocks,
    ...(loadRun(plan.id)?.arrangement.blocks ?? []),
    ...found.practice.ratings,
  ];
  const drills = played.flatMap(({ drillId }) => plan.drills.filter(({ id }) => id === drillId));
  return (
    <>
      <header className="turf">
        <div className="mx-auto flex max-w-2xl items-start gap-1 p-1.5 pr-4">
          <LeaveButton />
          <div className="min-w-0 py-2">
            <h1 className="text-2xl">{plan.title}</h1>
            <p className="text-lg">
              {found.team.name} · {dateOf(found.practice)}
            </p>
          </div>
        </div>
      </header>
      <main className="mx-auto flex max-w-2xl flex-col gap-2 p-4">
        <h2 className="text-2xl">Who came?</h2>
        <RollCall found={found} />
        {drills.length > 0 && (
          <>
            <h2 className="mt-2 text-2xl">How did the drills go?</h2>
            <DrillRatings found={found} drills={drills} />
          </>
        )}
        <ButtonLink to="/" size="lg" className="text-lg">
          Done
        </ButtonLink>
      </main>
    </>
  );
}
