import { PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MatchFormat } from '@shared/match/format';
import { GOAL, positionsFor } from '@shared/match/positions';
import type { Pin, Shift } from '@shared/match/rotation-types';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { cn } from '@/lib/cn';
import { singleTap } from '@/lib/single-tap';
import { shiftName, type NameOf } from '../words';
import { placeIn } from './cells';

interface PinDialogProps {
  format: MatchFormat;
  shift: Shift;
  playerId: string;
  pinned: Pin['place'] | undefined;
  nameOf: NameOf;
  /** Null removes the pin. */
  onPin: (place: Pin['place'] | null) => void;
  onClose: () => void;
}

export function PinDialog(props: PinDialogProps): ReactNode {
  const { format, shift, playerId, pinned, nameOf, onPin, onClose } = props;
  const isAway = placeIn(shift, playerId) === 'away';
  const choose = (place: Pin['place'] | null): ReturnType<typeof singleTap> =>
    singleTap(() => {
      if (place !== pinned) onPin(place);
      onClose();
    });
  const positions = positionsFor(format);
  const lines = [...new Set(positions.map(({ line }) => line))].reverse();
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="gap-3">
        <DialogHeader>
          <DialogTitle>
            {nameOf(playerId)} · {shiftName(format, shift)}
          </DialogTitle>
          <DialogDescription>
            {isAway
              ? `${nameOf(playerId)} is not there for all of this shift.`
              : 'Pin a place for this shift, and the rest is rebuilt round it.'}
          </DialogDescription>
        </DialogHeader>
        {!isAway && (
          <>
            <div className="grid grid-cols-2 gap-2">
              {(['on', 'off'] as const).map((place) => (
                <Button
                  key={place}
                  size="lg"
                  className="px-2"
                  variant={pinned === place ? 'default' : 'outline'}
                  aria-pressed={pinned === place}
                  onClick={choose(place)}
                >
                  {place === 'on' ? 'Play anywhere' : 'Bench'}
                </Button>
              ))}
            </div>
            <div role="group" aria-label="Positions" className="turf grid gap-2 rounded-xl p-2.5">
              {lines.map((line) => (
                <div key={line} className="flex justify-center gap-1.5">
                  {positions
                    .filter((position) => position.line === line)
                    .map(({ id, name }) => {
                      const holder = shift.lineup[id];
                      return (
                        <button
                          key={id}
                          type="button"
                          aria-label={holder ? `${name}, now ${nameOf(holder)}` : name}
                          aria-pressed={pinned === id}
                          className={cn(
                            'min-h-13 max-w-24 min-w-0 flex-1 rounded-xl border border-white/40 px-1 leading-tight',
                            holder !== playerId && 'hover:bg-white/15',
                            holder === playerId && 'border-transparent bg-bib text-pitch',
                            holder === playerId && id === GOAL && 'bg-pro',
                          )}
                          onClick={choose(id)}
                        >
                          <strong className="block">{id}</strong>
                          <span className="block truncate text-xs">{holder && nameOf(holder)}</span>
                        </button>
                      );
                    })}
                </div>
              ))}
            </div>
          </>
        )}
        {pinned && (
          <Button variant="secondary" onClick={choose(null)}>
            <PinOff /> Remove the pin
          </Button>
        )}
      </DialogContent>
    </Dialog>
  );
}
