import { Repeat2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { swap, swapsAtHand } from '@shared/field/adjust';
import { squadOf } from '@shared/field/running-order';
import { inUnits } from '@shared/format/units';
import { describeGroups } from '@shared/planning/groups';
import { organize } from '@shared/planning/organization';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  DialogTrigger,
} from '@/components/ui/dialog';
import { useUnits } from '@/features/units/use-units';
import { singleTap } from '@/lib/single-tap';
import type { RunControl } from './use-run';

export function SwapButton(control: RunControl): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Dialog open={isOpen} onOpenChange={setOpen}>
      <DialogTrigger asChild>
        <Button variant="outline" className="border-input px-3 text-base">
          <Repeat2 /> Swap
        </Button>
      </DialogTrigger>
      <DialogContent className="max-w-xl">
        <Choices {...control} onChosen={() => setOpen(false)} />
      </DialogContent>
    </Dialog>
  );
}

function Choices({ run, act, onChosen }: RunControl & { onChosen: () => void }): ReactNode {
  const { units } = useUnits();
  const drills = swapsAtHand(run);
  const { players } = run.arrangement;
  return (
    <>
      <DialogHeader>
        <DialogTitle className="text-2xl">Swap this drill</DialogTitle>
        <DialogDescription className="text-lg text-foreground">
          {drills.length > 0
            ? `These fit ${players} players. Your saved plan stays as it is.`
            : `None of this plan's spare drills fits ${players} players in this part of the practice.`}
        </DialogDescription>
      </DialogHeader>
      {drills.length > 0 && (
        <ul className="flex flex-col gap-2">
          {drills.map((drill) => (
            <li key={drill.id}>
              <button
                type="button"
                className="w-full rounded-2xl border border-input p-4 text-left hover:bg-muted"
                onClick={singleTap(() => {
                  act((current, now) => swap(current, drill, now));
                  onChosen();
                })}
              >
                <strong className="block font-heading text-xl">{drill.title}</strong>
                <span className="block text-lg font-medium">
                  {describeGroups(organize(drill, squadOf(run.plan, run.arrangement)).groups)}
                </span>
                <span className="line-clamp-2">{inUnits(drill.description, units)}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
