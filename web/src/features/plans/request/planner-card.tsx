import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { cn } from '@/lib/cn';
import { PlannerForm } from './planner-form';

interface PlannerCardProps {
  title?: string;
  className?: string;
}

export function PlannerCard({
  title = "Plan tonight's practice",
  className,
}: PlannerCardProps): ReactNode {
  return (
    <Card className={cn('p-4 text-foreground [--color-ring:var(--color-primary)]', className)}>
      <div className="mb-3 flex flex-wrap items-baseline gap-x-4 sm:mb-4">
        <h2 className="text-2xl sm:text-3xl">{title}</h2>
        <p className="text-muted-foreground max-sm:text-sm">A whole session that fits your team.</p>
      </div>
      <PlannerForm />
    </Card>
  );
}
