import { Backpack, ChevronDown, NotebookPen, Play } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { markSeen } from '@shared/field/adjust';
import { start } from '@shared/field/run';
import type { RunningBlock, RunningOrder } from '@shared/field/running-order';
import type { GridPictures } from '@shared/planning/grid-pictures';
import { describeKit } from '@shared/planning/kit';
import { ADULTS_FROM } from '@shared/planning/plan-words';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { hasUnsaved, onUnsavedChange } from '@/features/plans/editor/unsaved-edits';
import { Grids, useGridPictures } from '@/features/plans/timeline/grids';
import { dateOf } from '@/features/team-day/practice-words';
import { RollCall } from '@/features/team-day/roll-call';
import { singleTap } from '@/lib/single-tap';
import { AdjustBar } from './adjust-bar';
import { AimFold } from './aim-fold';
import { AttendanceButton } from './attendance-button';
import { BlockGuide, Line } from './block-guide';
import { BlockRow } from './block-row';
import { ChangeNotice, LastChange } from './change-notice';
import { FieldFrame, LeaveButton } from './field-frame';
import { Fold } from './fold';
import type { RunControl } from './use-run';
import { useTurnout } from './use-turnout';

/** The whole practice, to read while the players arrive and to fit to those who did. */
export function StartScreen({
  order,
  ...control
}: RunControl & { order: RunningOrder }): ReactNode {
  const { plan } = control.run;
  const turnout = useTurnout();
  const found = turnout?.found;
  const age = plan.age >= ADULTS_FROM ? 'Adults' : `Age ${plan.age}`;
  // A team that is only a headcount has no names to tap, so plus and minus serve it better.
  const hasNames = found?.team.players.some(
    ({ name, shirtNumber }) => name || shirtNumber !== null,
  );
  const kit = describeKit(order.equipment, order.uncounted);
  const grids = useGridPictures(order.blocks, plan.space ?? null);
  const isUnsaved = useSyncExternalStore(onUnsavedChange, () => hasUnsaved(plan.id));
  return (
    <FieldFrame
      page="start"
      top={
        <div className="turf flex items-start gap-1 p-1.5 pr-4">
          <LeaveButton />
          <div className="min-w-0 py-2">
            <h1 className="line-clamp-3 text-2xl">{plan.title}</h1>
            <p className="text-lg">
              {found ? `${found.team.name} · ${dateOf(found.practice)}` : age} · {order.minutes}
              &nbsp;min
            </p>
          </div>
        </div>
      }
      notice={<ChangeNotice {...control} />}
      controls={
        <>
          <AdjustBar {...control} />
          <Button
            className="min-h-14 text-lg [&_svg]:size-6"
            onClick={singleTap(() => control.act((run, now) => start(markSeen(run), now)))}
          >
            <Play /> Start practice
          </Button>
        </>
      }
    >
      {found?.practice.isCancelled && <Notice tone="warning">This practice is cancelled.</Notice>}
      {isUnsaved && (
        <Notice tone="warning" title="Your latest changes are not saved yet">
          This practice runs without them. They are kept on this device, and saved when you{' '}
          <Link to={`/plans/${plan.id}`} className="link">
            open the plan
          </Link>{' '}
          with a connection.
        </Notice>
      )}
      {found && hasNames ? <RollCall found={found} /> : !turnout?.groups && <AttendanceButton />}
      <AimFold problem={plan.problem} />
      {kit && <Line icon={Backpack}>{kit}</Line>}
      {plan.notes && <Line icon={NotebookPen}>{plan.notes}</Line>}
      <ol aria-label="Blocks" className="flex flex-col gap-2">
        {order.blocks.map((block, place) => (
          <Preview key={block.at} block={block} grids={grids} place={place} />
        ))}
      </ol>
      {grids && (
        <div className="text-xl">
          <Fold title="Where the grids go">
            <div className="text-base">
              <Grids grids={grids} />
            </div>
          </Fold>
        </div>
      )}
      <LastChange {...control} />
    </FieldFrame>
  );
}

interface PreviewProps {
  block: RunningBlock;
  grids: GridPictures | null;
  place: number;
}

function Preview({ block, grids, place }: PreviewProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const hasMore = block.drill !== null || block.drillRemoved || block.notes !== '';
  const rowClasses = 'flex w-full items-center gap-3 rounded-2xl border bg-card p-3';
  if (!hasMore) {
    return (
      <li className={rowClasses}>
        <BlockRow block={block} />
      </li>
    );
  }
  return (
    <li>
      <button
        type="button"
        aria-expanded={isOpen}
        className={rowClasses}
        onClick={() => setOpen(!isOpen)}
      >
        <BlockRow block={block} />
        <ChevronDown className={isOpen ? 'rotate-180' : undefined} />
      </button>
      {isOpen && (
        <div className="pt-3 pb-5">
          <BlockGuide block={block} grids={grids} place={place} />
        </div>
      )}
    </li>
  );
}
