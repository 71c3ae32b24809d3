import { Check, CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { presentIn } from '@shared/season/attendance';
import { playerLabels } from '@shared/season/player-labels';
import { Button } from '@/components/ui/button';
import { QueueStatus } from '@/features/offline/queue-status';
import { cn } from '@/lib/cn';
import { singleTap } from '@/lib/single-tap';
import { markPlayers, pathOf, type TeamPractice } from './records';

/** In characters. A longer name gets smaller type, so that it stays on one line. */
const SHORT_NAME = 8;

/** A button for each child, in the roster's order, so that none moves under a finger. */
export function RollCall({ found }: { found: TeamPractice }): ReactNode {
  const { players } = found.team;
  const present = presentIn(found.practice.marks);
  const labels = playerLabels(players);
  const absent = players.map(({ id }) => id).filter((id) => !present.includes(id));
  const isEveryone = absent.length === 0;
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-3">
        <p role="status" className="text-lg font-medium">
          {present.length === 0 ? 'Tap who came.' : `${present.length} of ${players.length} came.`}
        </p>
        <Button
          variant="outline"
          className="border-input text-base"
          onClick={singleTap(() => markPlayers(found, isEveryone ? present : absent, !isEveryone))}
        >
          {!isEveryone && <CheckCheck />} {isEveryone ? 'Clear all' : 'Everyone'}
        </Button>
      </div>
      <ul
        aria-label="Players"
        className="grid grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))] gap-2"
      >
        {players.map(({ id }) => {
          const isPresent = present.includes(id);
          const label = labels.get(id) ?? '';
          return (
            <li key={id} className="grid">
              <Button
                variant={isPresent ? 'default' : 'outline'}
                aria-pressed={isPresent}
                className={cn(
                  'relative min-h-13 border border-input px-1 py-1 leading-5 wrap-anywhere',
                  label.length > SHORT_NAME ? 'text-sm tracking-tight' : 'text-lg',
                )}
                onClick={singleTap(() => markPlayers(found, [id], !isPresent))}
              >
                {label}
                {isPresent && <Check className="absolute top-0.5 right-1 size-3.5!" />}
              </Button>
            </li>
          );
        })}
      </ul>
      <QueueStatus path={`${pathOf(found)}/attendance`} className="text-muted-foreground" />
    </div>
  );
}
