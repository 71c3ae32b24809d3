import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import { singleTap } from '@/lib/single-tap';
import type { NameOf } from '../words';

interface NameButtonsProps {
  ids: string[];
  chosen: string[];
  nameOf: NameOf;
  isForGoal?: boolean;
  onToggle: (playerId: string, isChosen: boolean) => void;
}

/** In characters. A longer name gets smaller type, so that it stays on one line. */
const SHORT_NAME = 6;

export function NameButtons(props: NameButtonsProps): ReactNode {
  const { ids, chosen, nameOf, isForGoal, onToggle } = props;
  const longest = Math.max(...ids.map((id) => nameOf(id).length));
  return (
    <ul
      className={cn(
        'grid gap-1.5',
        longest > SHORT_NAME + 2
          ? 'grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))]'
          : 'grid-cols-[repeat(auto-fill,minmax(4.625rem,1fr))]',
      )}
    >
      {ids.map((id) => {
        const isChosen = chosen.includes(id);
        return (
          <li key={id} className="grid">
            <Button
              variant={isChosen ? 'default' : 'outline'}
              aria-pressed={isChosen}
              className={cn(
                'relative min-h-12 px-0.5 py-1 leading-4.5 wrap-anywhere',
                nameOf(id).length > SHORT_NAME ? 'text-sm tracking-tight' : 'text-base',
                isChosen && isForGoal && 'bg-pro text-pro-foreground hover:bg-pro/90',
              )}
              onClick={singleTap(() => onToggle(id, !isChosen))}
            >
              {nameOf(id)}
              {isChosen && <Check className="absolute top-0.5 right-1 size-3!" />}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
