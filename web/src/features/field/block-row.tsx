import type { ReactNode } from 'react';
import type { RunningBlock } from '@shared/field/running-order';
import { describeGroups } from '@shared/planning/groups';

/** A block's line in a list of them. Its parent is a flex row. */
export function BlockRow({ block }: { block: RunningBlock }): ReactNode {
  const problem = problemOf(block);
  return (
    <>
      <span className="w-11 shrink-0 text-center text-sm leading-4 font-medium">
        <strong className="block font-heading text-2xl leading-6">{block.minutes}</strong> min
      </span>
      <span className="min-w-0 flex-1 text-left">
        <strong className="block font-heading text-xl leading-6">{block.title}</strong>
        {problem ? (
          <span className="font-medium text-warning">{problem}</span>
        ) : (
          <span className="text-lg leading-6">{describeGroups(block.groups)}</span>
        )}
      </span>
    </>
  );
}

function problemOf({ drill, drillRemoved, warning }: RunningBlock): string {
  if (drillRemoved) return 'This drill was removed or has left the library.';
  return [drill?.locked && 'Its animation needs Pro.', warning].filter(Boolean).join(' ');
}
