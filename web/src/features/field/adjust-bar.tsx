import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { changeHeadcount, minutesLeft, runLate } from '@shared/field/adjust';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  DialogTrigger,
} from '@/components/ui/dialog';
import { countOf } from '@/lib/format';
import { AttendanceButton } from './attendance-button';
import type { RunControl } from './use-run';
import { useTurnout } from './use-turnout';

const DELAYS = [5, 10, 15];
const stepClasses = 'size-12 border-input [&_svg]:size-6';

/** The two things that change on the day: who came, and how much time there is. */
export function AdjustBar(control: RunControl): ReactNode {
  const turnout = useTurnout();
  return (
    <div className="flex gap-2">
      {turnout?.groups ? (
        <AttendanceButton className="flex-1 px-1">{turnout.present.length} here</AttendanceButton>
      ) : (
        <Headcount {...control} />
      )}
      <RunningLate {...control} />
    </div>
  );
}

function Headcount(control: RunControl): ReactNode {
  const { players } = control.run.arrangement;
  // These buttons avoid `busy`, which ignores the second tap of a quick pair. Here every tap must
  // count.
  const count = (by: number): void => control.act((run, now) => changeHeadcount(run, by, now));
  return (
    <div role="group" aria-label="Headcount" className="flex items-center">
      <Button
        variant="outline"
        size="icon"
        aria-label="One player fewer"
        className={stepClasses}
        aria-disabled={players <= PLAN_LIMITS.players.min}
        onClick={() => count(-1)}
      >
        <Minus />
      </Button>
      <p className="w-16 text-center text-sm leading-4 font-medium">
        <strong className="block font-heading text-3xl leading-7 tabular-nums">{players}</strong>{' '}
        players
      </p>
      <Button
        variant="outline"
        size="icon"
        aria-label="One player more"
        className={stepClasses}
        aria-disabled={players >= PLAN_LIMITS.players.max}
        onClick={() => count(1)}
      >
        <Plus />
      </Button>
    </div>
  );
}

function RunningLate({ run, now, act }: RunControl): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const left = minutesLeft(run, now);
  return (
    <Dialog open={isOpen} onOpenChange={setOpen}>
      <DialogTrigger asChild>
        <Button variant="outline" className="min-w-0 flex-1 border-input px-1 text-base leading-5">
          Running late
        </Button>
      </DialogTrigger>
      <DialogContent>
        <DialogHeader>
          <DialogTitle className="text-2xl">How late are you?</DialogTitle>
          <DialogDescription className="text-lg text-foreground">
            The practice has {countOf(left, 'minute')} to go. The game is the last thing to be cut.
          </DialogDescription>
        </DialogHeader>
        <div className="grid grid-cols-3 gap-2">
          {DELAYS.map((lost) => (
            <Button
              key={lost}
              className="min-h-18 px-1 text-xl"
              disabled={lost >= left}
              onClick={() => {
                act((current, moment) => runLate(current, lost, moment));
                setOpen(false);
              }}
            >
              {lost} min
            </Button>
          ))}
        </div>
      </DialogContent>
    </Dialog>
  );
}
