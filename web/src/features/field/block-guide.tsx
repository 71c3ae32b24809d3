import { GlassWater, NotebookPen, TriangleAlert, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunningBlock } from '@shared/field/running-order';
import { describeGroups, describeRoles } from '@shared/planning/groups';
import { describeKit } from '@shared/planning/kit';
import { WATER_BREAK_MINUTES } from '@shared/planning/minutes';
import { cn } from '@/lib/cn';
import { DrillGuide } from './drill-guide';

export function BlockGuide({ block }: { block: RunningBlock }): ReactNode {
  const { drill, groups, warning, notes, minutes, waterBreakAt } = block;
  const afterWater = minutes - (waterBreakAt ?? 0) - WATER_BREAK_MINUTES;
  return (
    <div className="flex flex-col gap-3">
      {drill && groups.length > 0 && (
        <Line icon={Users}>
          <strong className="block text-2xl leading-7">{describeGroups(groups)}</strong>
          <span className="text-lg leading-snug">{describeRoles(drill, groups)}</span>
        </Line>
      )}
      {warning && (
        <Line icon={TriangleAlert} className="rounded-2xl bg-warning-soft p-3 text-warning">
          {warning}
        </Line>
      )}
      {block.drillRemoved && <Line icon={TriangleAlert}>This drill has left the library.</Line>}
      {notes && <Line icon={NotebookPen}>{notes}</Line>}
      {drill && <DrillGuide drill={drill} kit={describeKit(block.equipment)} />}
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
