import type { ReactNode } from 'react';
import { findProblem } from '@shared/planning/problems';
import { LookAndSay } from '@/features/plans/timeline/aim';
import { Fold } from './fold';

export function AimFold({ problem: id }: { problem?: string | null }): ReactNode {
  const problem = findProblem(id);
  if (!problem) return null;
  return (
    <div className="text-xl leading-snug">
      <Fold title="The one aim" hint={problem.aim}>
        <LookAndSay problem={problem} />
      </Fold>
    </div>
  );
}
