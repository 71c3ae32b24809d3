import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { dateOf } from '@/features/team-day/practice-words';
import type { TeamPractice } from '@/features/team-day/records';
import { RollCall } from '@/features/team-day/roll-call';
import type { RunControl } from './use-run';

type AttendanceDialogProps = RunControl & { found: TeamPractice; onClose: () => void };

export function AttendanceDialog({ found, run, act, onClose }: AttendanceDialogProps): ReactNode {
  const { visitors = 0 } = run;
  const most = PLAN_LIMITS.players.max - found.team.players.length;
  const add = (by: number): void =>
    act((it) => ({ ...it, visitors: Math.max(0, Math.min(most, (it.visitors ?? 0) + by)) }));
  return (
    <Dialog open onOpenChange={onClose}>
      {/* It hangs from the top, so that no button moves as it grows. */}
      <DialogContent className="top-3 max-w-xl translate-y-0 gap-3 sm:top-12 sm:max-h-[calc(100dvh-4rem)]">
        <DialogHeader>
          <DialogTitle className="text-2xl">Who came?</DialogTitle>
          <DialogDescription>
            {found.team.name} · {dateOf(found.practice)}
          </DialogDescription>
        </DialogHeader>
        <RollCall found={found} />
        <div role="group" aria-label="Visitors" className="flex items-center gap-1 border-t pt-3">
          <p className="flex-1 text-lg leading-5 font-medium">
            Visitors
            <span className="block text-sm font-normal text-muted-foreground">
              Not on the roster
            </span>
          </p>
          <Button
            variant="outline"
            size="icon"
            aria-label="One visitor fewer"
            aria-disabled={visitors === 0}
            onClick={() => add(-1)}
          >
            <Minus />
          </Button>
          <output className="w-10 text-center font-heading text-2xl font-bold">{visitors}</output>
          <Button
            variant="outline"
            size="icon"
            aria-label="One visitor more"
            aria-disabled={visitors >= most}
            onClick={() => add(1)}
          >
            <Plus />
          </Button>
        </div>
        <Button size="lg" className="text-lg" onClick={onClose}>
          Done
        </Button>
      </DialogContent>
    </Dialog>
  );
}
