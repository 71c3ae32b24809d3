import { Check, CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { presentIn } from '@shared/season/attendance';
import { playerLabels } from '@shared/season/player-labels';
import { Button } from '@/components/ui/button';
import { QueueStatus } from '@/features/offline/queue-status';
import { singleTap } from '@/lib/single-tap';
import { markPlayers, pathOf, type TeamPractice } from './records';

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
          return (
            <li key={id} className="grid">
              <Button
                variant={isPresent ? 'default' : 'outline'}
                aria-pressed={isPresent}
                className="relative min-h-13 border border-input px-1.5 py-1 text-lg leading-5 wrap-anywhere"
                onClick={singleTap(() => markPlayers(found, [id], !isPresent))}
              >
                {labels.get(id)}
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
