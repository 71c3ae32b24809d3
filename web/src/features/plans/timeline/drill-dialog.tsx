import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { drillInUnits } from '@shared/format/drill-in-units';
import { describeArea } from '@shared/format/units';
import { describeDrillKit } from '@shared/planning/kit';
import type { BlockOutline } from '@shared/planning/outline';
import { drillForTeam } from '@shared/planning/team-drill';
import { drillQueries, type Drill } from '@/api/drills';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { DrillInstructions } from '@/features/drills/drill-instructions';
import { DrillPreview } from '@/features/drills/drill-preview';
import { factLine } from '@/features/drills/facts';
import { useUnits } from '@/features/units/use-units';
import type { DrillAction } from './adapt';

interface DrillDialogProps {
  drill: Drill;
  outline: BlockOutline;
  actions: DrillAction[];
  onClose: () => void;
}

/** A whole drill, on top of the plan that it is in. */
export default function DrillDialog({
  drill,
  outline,
  actions,
  onClose,
}: DrillDialogProps): ReactNode {
  const navigate = useNavigate();
  const isWhole = drill.locked || drill.steps !== undefined;
  const query = useQuery({ ...drillQueries.one(drill.id), enabled: !isWhole });
  const { units } = useUnits();
  const { grouping, adaptations } = outline;
  const given = (isWhole ? undefined : query.data) ?? drill;
  const { length, width } = outline.area ?? {};
  // Kept from one render to the next, so that the diagram plays on.
  const shown = useMemo(
    () => drillInUnits(drillForTeam(given, length && width ? { length, width } : null), units),
    [given, length, width, units],
  );
  const whole = isWhole || query.data ? shown : undefined;
  const area = outline.area && describeArea(outline.area, units);
  const setUp = [area, describeDrillKit(drill)].filter(Boolean).join(', ');
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-2xl gap-4 p-3 *:shrink-0 sm:p-5">
        <DialogHeader className="gap-0.5 pr-12 pl-1 max-sm:pt-1">
          <DialogTitle>{drill.title}</DialogTitle>
          <DialogDescription className="text-sm">{grouping || factLine(drill)}</DialogDescription>
        </DialogHeader>
        <DrillPreview whole={whole} query={query} noun="drill" />
        <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
          {actions.map(({ label, icon: Icon, path }) => (
            <Button key={label} variant="secondary" size="sm" onClick={() => void navigate(path())}>
              <Icon /> {label}
            </Button>
          ))}
        </div>
        <div className="flex flex-col gap-5 px-1">
          <p className="whitespace-pre-line text-muted-foreground empty:hidden">
            {shown.description}
          </p>
          {setUp && (
            <p>
              <span className="font-semibold">For each group:</span> {setUp}.{' '}
              {adaptations.join(' ')}
            </p>
          )}
          {whole && <DrillInstructions drill={whole} />}
        </div>
        <Button variant="outline" onClick={onClose}>
          Back to the plan
        </Button>
      </DialogContent>
    </Dialog>
  );
}
