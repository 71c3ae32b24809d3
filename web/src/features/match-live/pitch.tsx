import type { ReactNode } from 'react';
import { GOAL, positionsFor, type PositionId } from '@shared/match/positions';
import { singleTap } from '@/lib/single-tap';
import { PlayerChip } from './player-chip';
import { lineupOf } from './side';
import type { Live } from './use-live';

interface PitchProps {
  live: Live;
  onPlayer: (playerId: string) => void;
  onEmptyPlace: (position: PositionId) => void;
}

const placeClasses = 'w-full max-w-28 lg:max-w-36';

/** The team attacks upwards. Each line is a row, so names never overlap however small the screen. */
export function Pitch({ live, onPlayer, onEmptyPlace }: PitchProps): ReactNode {
  const lineup = lineupOf(live);
  const positions = positionsFor(live.match.format);
  const rows = [...new Set(positions.map(({ y }) => y))].sort((a, b) => a - b);
  return (
    <section
      aria-label="On the pitch"
      className="relative flex flex-1 shrink-0 flex-col justify-around gap-1 bg-[#17703d] bg-[repeating-linear-gradient(#ffffff0d_0_12.5%,transparent_12.5%_25%)] p-2 [--color-ring:white]"
    >
      <Markings />
      {rows.map((row) => (
        <div key={row} className="relative flex gap-1.5">
          {positions
            .filter(({ y }) => y === row)
            .map(({ id, name }) => {
              const playerId = lineup[id];
              return (
                <div key={id} className="flex min-w-0 flex-1 justify-center">
                  {playerId === undefined ? (
                    <button
                      type="button"
                      aria-label={`Empty: ${name}`}
                      aria-haspopup="dialog"
                      className={`${placeClasses} min-h-11 rounded-xl border-2 border-dashed border-white bg-pitch font-semibold text-white`}
                      onClick={singleTap(() => onEmptyPlace(id))}
                    >
                      Empty
                    </button>
                  ) : (
                    <PlayerChip
                      live={live}
                      playerId={playerId}
                      isKeeper={id === GOAL}
                      className={`${placeClasses} shadow-md shadow-black/30`}
                      onClick={() => onPlayer(playerId)}
                    />
                  )}
                </div>
              );
            })}
        </div>
      ))}
    </section>
  );
}

function Markings(): ReactNode {
  return (
    <div className="absolute inset-1.5 border-2 border-white/35 *:absolute *:left-1/2 *:-translate-x-1/2 *:border-white/35">
      <div className="top-0 h-[15%] w-1/2 border-2 border-t-0" />
      <div className="top-1/2 w-full -translate-y-1/2 border-t-2" />
      <div className="top-1/2 aspect-square h-1/4 -translate-y-1/2 rounded-full border-2" />
      <div className="bottom-0 h-[15%] w-1/2 border-2 border-b-0" />
    </div>
  );
}
