import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { stepsOf } from './steps';
import type { Live } from './use-live';
import { showSeconds } from './words';

/** Shows that a tap was taken, on this phone or the other. It keeps its height, so that no tap misses. */
export function LastStep({ live }: { live: Live }): ReactNode {
  const [step] = stepsOf(live);
  return (
    <p role="status" className="flex h-5 shrink-0 items-center gap-1 px-1 text-sm">
      {step && step.period > 0 && (
        <>
          <Check className="size-4 shrink-0 text-primary" />
          <span className="truncate">
            {showSeconds(step.seconds)} · {step.isOtherPhone && 'Another phone: '}
            {step.words}
          </span>
        </>
      )}
    </p>
  );
}
