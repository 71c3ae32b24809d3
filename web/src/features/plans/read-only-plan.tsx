import type { ReactNode } from 'react';
import { describeSpace, subjectOf } from '@shared/planning/plan-words';
import type { Schemas } from '@/api/client';
import { Card } from '@/components/ui/card';
import { useUnits } from '@/features/units/use-units';
import { describeSquad, describeWhen } from './format';
import { AimCard } from './timeline/aim';
import { BlockCard } from './timeline/block-card';
import { GridsCard } from './timeline/grids';
import { PlanLayout } from './timeline/layout';
import { Overview } from './timeline/overview';

interface ReadOnlyPlanProps {
  plan: Schemas['SharedPlan'];
  /** Shown if the plan has blocks. */
  actions: ReactNode;
  /** Shown after the blocks. */
  children: ReactNode;
}

export function ReadOnlyPlan({ plan, actions, children }: ReadOnlyPlanProps): ReactNode {
  const { title, blocks, minutes, kit, uncounted, notes, time, space } = plan;
  const { units } = useUnits();
  const subject = subjectOf(plan);
  return (
    <>
      <h1 className="mt-2 text-3xl sm:text-5xl">{title}</h1>
      <p className="mt-1 mb-4 text-muted-foreground sm:mb-6 sm:text-lg">
        {[
          describeWhen(plan),
          describeSquad(plan),
          subject !== title && subject,
          space && describeSpace(space, units),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <PlanLayout
        extra={<GridsCard blocks={blocks} outlines={blocks} space={space} />}
        side={
          <>
            {blocks.length > 0 && actions}
            <AimCard problem={plan.problem} />
            <Overview
              wish={null}
              blocks={blocks}
              outline={{ minutes, equipment: kit, uncounted, blocks }}
            />
            {notes && (
              <Card className="p-4 sm:p-5">
                <h2 className="mb-1 text-lg">Coach's notes</h2>
                <p className="whitespace-pre-line">{notes}</p>
              </Card>
            )}
          </>
        }
      >
        {blocks.length === 0 && <p>The coach has put nothing in this plan yet.</p>}
        <ol aria-label="Blocks" className="flex flex-col gap-3 empty:hidden">
          {blocks.map((block) => (
            <li key={block.key}>
              <BlockCard block={block} outline={block} time={time}>
                {block.notes && (
                  <p className="rounded-xl bg-muted px-3 py-2 whitespace-pre-line">{block.notes}</p>
                )}
              </BlockCard>
            </li>
          ))}
        </ol>
        {children}
      </PlanLayout>
    </>
  );
}
