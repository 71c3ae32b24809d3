import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { SleepRisk } from '@/lib/use-wake-lock';

const ADVICE: Record<SleepRisk, string> = {
  refused: 'Tap here to keep it awake. If this stays, turn off power saving.',
  unsupported: 'This browser can’t keep it awake. Turn off Auto-Lock to hear the signals.',
};

export function SleepNotice({
  risk,
  onDismiss,
}: {
  risk: SleepRisk;
  onDismiss: () => void;
}): ReactNode {
  const words = (
    <>
      <strong>The screen may go to sleep.</strong> {ADVICE[risk]}
    </>
  );
  return (
    <div
      role="status"
      className="flex items-start rounded-2xl bg-warning-soft text-sm text-warning"
    >
      {risk === 'refused' ? (
        // Any tap asks again, but an iPhone reports only those on a control.
        <button type="button" className="flex-1 rounded-2xl py-2 pl-3 text-left">
          {words}
        </button>
      ) : (
        <p className="flex-1 py-2 pl-3">{words}</p>
      )}
      <Button
        variant="ghost"
        size="icon"
        aria-label="Dismiss"
        className="text-inherit hover:bg-current/15"
        onClick={onDismiss}
      >
        <X />
      </Button>
    </div>
  );
}
