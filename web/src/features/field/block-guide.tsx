import {
  ArrowDown,
  GlassWater,
  Info,
  NotebookPen,
  TrendingDown,
  TrendingUp,
  TriangleAlert,
  UserPlus,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import type { RunningBlock } from '@shared/field/running-order';
import { inUnits } from '@shared/format/units';
import type { GridPictures } from '@shared/planning/grid-pictures';
import { describeGroups, describeRoles } from '@shared/planning/groups';
import { describeKit } from '@shared/planning/kit';
import { WATER_BREAK_MINUTES } from '@shared/planning/minutes';
import { drillForTeam } from '@shared/planning/team-drill';
import { variationText } from '@shared/planning/variation';
import { playersIn } from '@shared/season/named-groups';
import { Button } from '@/components/ui/button';
import { ConeKey, GridDrawing } from '@/features/plans/timeline/grids';
import { useUnits } from '@/features/units/use-units';
import { cn } from '@/lib/cn';
import { DrillGuide } from './drill-guide';
import { GroupNames } from './group-names';
import { useTurnout } from './use-turnout';

interface BlockGuideProps {
  block: RunningBlock;
  /** It is the block on the timer, and not one that is read ahead. */
  isRunning?: boolean;
  /** The practice's grids, and this block's index in it. */
  grids: GridPictures | null;
  place: number;
  afterGroups?: ReactNode;
  /** Shown after the coaching points. */
  children?: ReactNode;
}

export function BlockGuide(props: BlockGuideProps): ReactNode {
  const { block, isRunning = false, grids, place, afterGroups, children } = props;
  const { warning, notes, minutes, waterBreakAt, adaptations } = block;
  const turnout = useTurnout();
  const named = turnout?.groups?.[block.at] ?? [];
  const groups = named.length > 0 ? named.map((it) => playersIn(it).length) : block.groups;
  const drill = useMemo(() => block.drill && drillForTeam(block.drill, block.area), [block]);
  const picture = grids?.pictures.find(({ at }) => at === place);
  const setup = useRef<HTMLDivElement>(null);
  const showSetup = (): void => {
    setup.current?.scrollIntoView({ block: 'start' });
    setup.current?.focus({ preventScroll: true });
  };
  const { units } = useUnits();
  const variation = variationText(drill, block.variation);
  const asides = (
    <>
      {notes && <Line icon={NotebookPen}>{notes}</Line>}
      {children}
    </>
  );
  const afterWater = minutes - (waterBreakAt ?? 0) - WATER_BREAK_MINUTES;
  const roles = drill && describeRoles(drill, groups);
  return (
    <div className="flex flex-col gap-3">
      {drill && (
        <div className="flex items-center gap-3">
          {groups.length > 0 && (
            <Line icon={Users}>
              <strong className="block leading-6 sm:text-2xl">{describeGroups(groups)}</strong>
            </Line>
          )}
          {isRunning && (
            <Button
              variant="outline"
              className="ml-auto border-input px-3 text-base xl:hidden"
              onClick={showSetup}
            >
              <ArrowDown /> Set up
            </Button>
          )}
        </div>
      )}
      {turnout && <GroupNames groups={named} nameOf={turnout.nameOf} />}
      {afterGroups}
      {variation && (
        <Line icon={block.variation > 0 ? TrendingUp : TrendingDown} className="text-lg">
          <strong>Back again, {block.variation > 0 ? 'harder' : 'easier'}:</strong>{' '}
          {inUnits(variation, units)}
        </Line>
      )}
      {warning && (
        <Line icon={TriangleAlert} className="rounded-2xl bg-warning-soft p-3 text-warning">
          {warning}
        </Line>
      )}
      {block.drillRemoved && (
        <Line icon={TriangleAlert} className="rounded-2xl bg-warning-soft p-3 text-warning">
          This drill was removed or has left the library.{' '}
          {isRunning ? 'Press Swap for another' : 'Swap it when you get there'}, or run it from
          memory.
        </Line>
      )}
      {drill ? (
        <DrillGuide
          drill={drill}
          kit={describeKit(block.equipment, block.uncounted)}
          setupRef={setup}
          setupExtra={
            <>
              {roles && (
                <Line icon={UserPlus} className="text-lg">
                  {roles}
                </Line>
              )}
              {adaptations.length > 0 && (
                <Line icon={Info} className="text-lg">
                  {adaptations.join(' ')}
                </Line>
              )}
              {grids && picture && (
                <figure className="flex max-w-sm flex-col gap-1.5 text-base">
                  <GridDrawing ground={grids.ground} picture={picture} />
                  <figcaption>
                    {picture.size}. {picture.cones}.
                    <ConeKey />
                  </figcaption>
                </figure>
              )}
            </>
          }
        >
          {asides}
        </DrillGuide>
      ) : (
        asides
      )}
      {waterBreakAt !== null && (
        <Line icon={GlassWater} className="mt-1">
          {afterWater > 0
            ? `Water break after ${waterBreakAt} minutes`
            : `Water break in the last ${WATER_BREAK_MINUTES} minutes`}
        </Line>
      )}
    </div>
  );
}

interface LineProps {
  icon: LucideIcon;
  className?: string;
  children: ReactNode;
}

export function Line({ icon: Icon, className, children }: LineProps): ReactNode {
  return (
    <p className={cn('flex gap-3 text-xl font-medium', className)}>
      <Icon className="mt-0.5 size-6 shrink-0" />
      <span className="min-w-0 whitespace-pre-line">{children}</span>
    </p>
  );
}
