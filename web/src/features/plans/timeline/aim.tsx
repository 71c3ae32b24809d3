import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { findProblem, type Problem } from '@shared/planning/problems';

interface AimCardProps {
  problem: string | null;
  /** Shows only the aim until it is tapped. */
  isFolded?: boolean;
}

export function AimCard({ problem: id, isFolded = false }: AimCardProps): ReactNode {
  const problem = findProblem(id);
  if (!problem) return null;
  return (
    <details open={!isFolded} aria-label="The one aim" className="group rounded-2xl bg-accent">
      <summary className="flex list-none items-center justify-between gap-3 rounded-2xl px-4 py-3 sm:px-5 [&::-webkit-details-marker]:hidden">
        <span className="min-w-0">
          <span className="block text-sm font-semibold text-accent-foreground">The one aim</span>
          <span className="block font-heading text-lg leading-tight font-bold">{problem.aim}</span>
        </span>
        <ChevronDown className="size-5 shrink-0 group-open:rotate-180" />
      </summary>
      <div className="px-4 pb-4 text-sm sm:px-5">
        <LookAndSay problem={problem} />
      </div>
    </details>
  );
}

export function LookAndSay({ problem }: { problem: Problem }): ReactNode {
  return (
    <dl className="[&_dt]:font-bold">
      <dt>Look for</dt>
      <dd className="mb-2">
        <ul className="list-disc pl-5 marker:text-primary">
          {problem.lookFor.map((sign) => (
            <li key={sign}>{sign}</li>
          ))}
        </ul>
      </dd>
      <dt>Say</dt>
      <dd>{problem.say.map((words) => `“${words}”`).join(' ')}</dd>
    </dl>
  );
}
