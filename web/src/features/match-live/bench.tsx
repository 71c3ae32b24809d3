import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { singleTap } from '@/lib/single-tap';
import { PlayerChip } from './player-chip';
import { absentOf, benchOf } from './side';
import type { Live } from './use-live';

interface BenchProps {
  live: Live;
  onPlayer: (playerId: string) => void;
  onArrival: () => void;
}

export function Bench({ live, onPlayer, onArrival }: BenchProps): ReactNode {
  const bench = benchOf(live);
  const isAnyoneAway = absentOf(live).length > 0;
  return (
    <section aria-label="Bench" className="shrink-0 bg-muted px-2 py-2 short:py-1.5">
      <h2 className="px-1 pb-1 text-base leading-5 short:sr-only">
        {bench.length > 0 ? 'Bench' : 'Nobody on the bench'}
      </h2>
      <div className="flex flex-wrap gap-1.5 *:min-w-19 *:px-1.5">
        {bench.map((id) => (
          <PlayerChip
            key={id}
            live={live}
            playerId={id}
            className="ring-1 ring-input"
            onClick={() => onPlayer(id)}
          />
        ))}
        {isAnyoneAway && (
          <button
            type="button"
            aria-haspopup="dialog"
            className="flex min-h-11 flex-col items-center justify-center rounded-xl border-2 border-dashed border-input font-heading text-sm leading-4 font-bold"
            onClick={singleTap(onArrival)}
          >
            <UserPlus className="size-5" /> Add player
          </button>
        )}
      </div>
    </section>
  );
}
