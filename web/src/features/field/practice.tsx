import { useMemo, useState, type ReactNode } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import type { KeptPlan } from '@shared/field/kept';
import { seemsOver, startOver } from '@shared/field/resume';
import { orderUnderWay } from '@shared/field/turnout';
import { Button } from '@/components/ui/button';
import { RESUME_RUN } from '@/features/offline/stored-runs';
import { useTeamPractice } from '@/features/team-day/use-team-practice';
import { AttendanceDialog } from './attendance-dialog';
import { BlockScreen } from './block-screen';
import { EarlierRunScreen } from './earlier-run-screen';
import { FinishScreen } from './finish-screen';
import { StartScreen } from './start-screen';
import { useRun, type Act, type RunControl } from './use-run';
import { TurnoutContext, useNamedTurnout } from './use-turnout';

/**
 * Whether to ask "continue or start again?". After "Start practice" it asks about any earlier run.
 * After a reload or a link back, it asks only if the run seems to be over.
 */
function useMustAsk({ run, now }: RunControl): [boolean, () => void] {
  const location = useLocation();
  const meantToStart = useNavigationType() === NavigationType.Push && location.state !== RESUME_RUN;
  // The start time identifies the run, which may lapse while the question is open.
  const [askAbout, setAskAbout] = useState(
    meantToStart || seemsOver(run, now) ? run.startedAt : null,
  );
  return [askAbout !== null && askAbout === run.startedAt, () => setAskAbout(null)];
}

/** Runs a plan that has at least one block. */
export function Practice({ plan }: { plan: KeptPlan }): ReactNode {
  const { found } = useTeamPractice(plan);
  const control = useRun(plan, found);
  const turnout = useNamedTurnout(found, control.run);
  const [showsRollCall, setShowsRollCall] = useState(false);
  const openRollCall = (): void => {
    // Stores who began this block, in case those marks came from another phone.
    if (control.run.startedAt !== null) control.act((same) => same);
    setShowsRollCall(true);
  };
  return (
    <TurnoutContext value={turnout && { ...turnout, openRollCall }}>
      <Screen plan={plan} {...control} />
      {found && showsRollCall && (
        <AttendanceDialog {...control} found={found} onClose={() => setShowsRollCall(false)} />
      )}
    </TurnoutContext>
  );
}

function Screen({ plan, ...control }: RunControl & { plan: KeptPlan }): ReactNode {
  const { run, act } = control;
  const order = useMemo(() => orderUnderWay(run), [run]);
  const block = order.blocks.find(({ at }) => at === run.at);
  const [mustAsk, stopAsking] = useMustAsk(control);
  const restart = (): void => act((old, now) => startOver(plan, old, now));

  if (run.startedAt === null) return <StartScreen {...control} order={order} />;
  if (mustAsk) {
    const answer: Act = (change) => {
      act(change);
      stopAsking();
    };
    return <EarlierRunScreen {...control} act={answer} plan={plan} block={block} />;
  }
  if (run.finishedAt !== null || !block)
    return <FinishScreen {...control} order={order} onStartOver={restart} />;
  return (
    <BlockScreen {...control} order={order} block={block}>
      {plan.updatedAt > run.plan.updatedAt && (
        <div className="flex items-center gap-3 rounded-2xl bg-warning-soft p-3 text-warning">
          <p className="flex-1 font-medium">The plan was edited after this practice began.</p>
          <Button variant="outline" onClick={restart}>
            Start over
          </Button>
        </div>
      )}
    </BlockScreen>
  );
}
