import {
  CircleOff,
  Droplets,
  Info,
  Lightbulb,
  LockKeyhole,
  Play,
  Ruler,
  TrendingDown,
  TrendingUp,
  TriangleAlert,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { PHASE_NAMES } from '@shared/drills/terms';
import { inUnits } from '@shared/format/units';
import { WATER_BREAK_MINUTES } from '@shared/planning/minutes';
import type { BlockOutline } from '@shared/planning/outline';
import { describeBlockArea } from '@shared/planning/plan-words';
import { variationText } from '@shared/planning/variation';
import { DrillPicture } from '@/components/drill-picture';
import { Badge } from '@/components/ui/badge';
import { cardClasses } from '@/components/ui/card';
import { useUnits } from '@/features/units/use-units';
import { cn } from '@/lib/cn';
import { elapsed, timeAfter } from '../format';
import type { DrillAction } from './adapt';
import { isFreeText, type Block } from './block';
import { phaseColor } from './phase-colors';

const DrillDialog = lazy(() => import('./drill-dialog'));

interface BlockCardProps {
  block: Block;
  outline: BlockOutline;
  /** When the practice starts, as HH:MM. */
  time?: string | null;
  /** A control for the top right corner. */
  corner?: ReactNode;
  /** Stands in for the title of a free-text block. */
  titleField?: ReactNode;
  drillActions?: DrillAction[];
  children?: ReactNode;
}

export function BlockCard({
  block,
  outline,
  time,
  corner,
  titleField,
  drillActions = [],
  children,
}: BlockCardProps): ReactNode {
  const [isLooking, setLooking] = useState(false);
  const { drill, phase, minutes, variation = 0 } = block;
  const { startsAt, grouping, warning, waterBreakAt, adaptations } = outline;
  const { units } = useUnits();
  const area = describeBlockArea(outline, units);
  const variant = variationText(drill, variation);
  return (
    <article aria-label={block.title || 'Your own block'} className={cn(cardClasses, 'min-w-0')}>
      <div className="flex min-h-11 items-center gap-2 pr-1 pl-3 text-sm sm:pl-4">
        <span className={cn('size-2.5 shrink-0 rounded-full', phaseColor(phase))} />
        <span className="font-semibold">
          {phase ? PHASE_NAMES[phase] : isFreeText(block) ? 'Other' : 'Drill'} · {minutes} min
        </span>
        <span className="mr-auto shrink-0 text-muted-foreground tabular-nums">
          {time ? timeAfter(time, startsAt) : `at ${elapsed(startsAt)}`}
        </span>
        {corner}
      </div>
      <div className="flex flex-col gap-3 px-3 pb-3 sm:px-4 sm:pb-4">
        <div
          className={cn(
            'relative grid gap-x-3 gap-y-2.5 sm:gap-x-4 sm:gap-y-1.5',
            !isFreeText(block) &&
              'grid-cols-[8rem_minmax(0,1fr)] sm:grid-cols-[13rem_minmax(0,1fr)] sm:grid-rows-[auto_1fr]',
          )}
        >
          <Picture block={block} />
          <div className="min-w-0 self-center">
            {drill?.own && (
              <Badge variant="own" className="mb-1">
                {drill.own.isYours ? 'YOURS' : 'COACH’S OWN'}
              </Badge>
            )}
            {titleField ?? <h2 className="text-lg leading-tight sm:text-xl">{block.title}</h2>}
            {drill && (
              <button
                type="button"
                aria-haspopup="dialog"
                aria-label={`${drill.locked ? 'Pro drill preview' : 'Watch and read'}: ${block.title}`}
                onClick={() => setLooking(true)}
                className="mt-1 flex items-center gap-1.5 rounded-sm text-left text-sm font-semibold text-primary after:absolute after:inset-0 hover:underline"
              >
                {drill.locked ? (
                  <LockKeyhole className="size-3.5 shrink-0" />
                ) : (
                  <Play className="size-3.5 shrink-0 fill-current" />
                )}
                {drill.locked ? 'Pro drill preview' : 'Watch and read'}
              </button>
            )}
            {block.drillRemoved && (
              <p className="mt-1 text-sm text-muted-foreground">
                This drill was removed or has left the library. Its time and notes are kept.
              </p>
            )}
          </div>
          <div className="flex flex-col gap-1.5 text-sm empty:hidden max-sm:col-span-full">
            {variant && (
              <Fact
                icon={variation > 0 ? TrendingUp : TrendingDown}
                className="rounded-lg bg-accent p-2 text-accent-foreground"
              >
                <strong>{variation > 0 ? 'Harder' : 'Easier'} today:</strong>{' '}
                {inUnits(variant, units)}
              </Fact>
            )}
            {grouping && <Fact icon={UsersRound}>{grouping}</Fact>}
            {area && <Fact icon={Ruler}>{area}</Fact>}
            {adaptations.length > 0 && <Fact icon={Info}>{adaptations.join(' ')}</Fact>}
            {block.reason && (
              <Fact icon={Lightbulb} className="text-muted-foreground">
                {block.reason}
              </Fact>
            )}
            {warning && (
              <Fact icon={TriangleAlert} className="rounded-lg bg-warning-soft p-2 text-warning">
                {warning}
              </Fact>
            )}
          </div>
        </div>
        {children}
      </div>
      {waterBreakAt !== null && (
        <Fact
          icon={Droplets}
          className="rounded-b-[0.9375rem] bg-sky-100 px-3 py-2 text-sm font-medium text-sky-900 sm:px-4 dark:bg-sky-950 dark:text-sky-200"
        >
          Water break{' '}
          {waterBreakAt + WATER_BREAK_MINUTES === minutes
            ? `in the last ${WATER_BREAK_MINUTES} minutes`
            : `of ${WATER_BREAK_MINUTES} minutes, ${waterBreakAt} minutes in`}
        </Fact>
      )}
      <Suspense>
        {isLooking && drill && (
          <DrillDialog
            drill={drill}
            outline={outline}
            actions={drillActions}
            onClose={() => setLooking(false)}
          />
        )}
      </Suspense>
    </article>
  );
}

function Picture({ block: { drill, drillRemoved } }: { block: Block }): ReactNode {
  const classes = 'self-start rounded-xl sm:row-span-2';
  if (drill) return <DrillPicture drill={drill} sizes="208px" className={classes} />;
  if (!drillRemoved) return null;
  return (
    <div className={cn(classes, 'grid aspect-video place-items-center bg-muted')}>
      <CircleOff className="size-6 text-muted-foreground" strokeWidth={1.5} />
    </div>
  );
}

function Fact({
  icon: Icon,
  className,
  children,
}: {
  icon: LucideIcon;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <p className={cn('flex gap-2', className)}>
      <Icon className="mt-0.5 size-4 shrink-0" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}
