import type { ComponentProps, ReactNode } from 'react';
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
import type { Live } from '../use-live';

export interface SheetProps {
  live: Live;
  onClose: () => void;
}

interface FrameProps {
  title: string;
  description: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog at the foot of the screen, where a thumb reaches it. */
export function Sheet({ title, description, onClose, children }: FrameProps): ReactNode {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="top-auto bottom-0 max-h-[90dvh] w-full max-w-lg translate-y-0 touch-manipulation gap-3 rounded-b-none p-4 *:shrink-0 sm:p-5">
        <DialogHeader className="gap-0">
          <DialogTitle className="text-3xl">{title}</DialogTitle>
          <DialogDescription className="text-lg leading-snug text-foreground">
            {description}
          </DialogDescription>
        </DialogHeader>
        {children}
      </DialogContent>
    </Dialog>
  );
}

type ChoiceProps = Omit<ComponentProps<typeof Button>, 'onClick'> & { onChoose: () => void };

export function Choice({ onChoose, className, ...props }: ChoiceProps): ReactNode {
  return (
    <Button
      variant="outline"
      className={cn('min-h-14 min-w-0 px-2 text-lg leading-5 [&_svg]:size-5', className)}
      onClick={singleTap(onChoose)}
      {...props}
    />
  );
}

interface NameGridProps {
  title: string;
  live: Live;
  playerIds: string[];
  noteOn: (playerId: string) => string;
  onChoose: (playerId: string) => void;
}

export function NameGrid({ title, live, playerIds, noteOn, onChoose }: NameGridProps): ReactNode {
  if (playerIds.length === 0) return null;
  return (
    <div role="group" aria-label={title}>
      <h3 className="mb-1 text-lg">{title}</h3>
      <div className="grid grid-cols-3 gap-1.5">
        {playerIds.map((id) => (
          <Choice key={id} className="flex-col gap-0 px-1 py-1" onChoose={() => onChoose(id)}>
            <span className="font-heading leading-5 font-bold wrap-anywhere">
              {live.nameOf(id)}
            </span>{' '}
            <span className="max-w-full truncate text-sm leading-4 font-normal">{noteOn(id)}</span>
          </Choice>
        ))}
      </div>
    </div>
  );
}
