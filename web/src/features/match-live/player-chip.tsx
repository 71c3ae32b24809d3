import { ArrowDown, ArrowUp, Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn';
import { singleTap } from '@/lib/single-tap';
import { expectedAt, minutesOf } from './side';
import type { Live } from './use-live';

/** With more players, names stand closer so that the whole bench still shows. */
const ROOMY_PLAYERS = 16;

interface PlayerChipProps {
  live: Live;
  playerId: string;
  isKeeper?: boolean;
  className?: string;
  onClick: () => void;
}

function noteOn(live: Live, playerId: string): string {
  const expected = expectedAt(live, playerId);
  if (expected !== null) return `due at ${Math.round(expected)}′`;
  return live.state.phase === 'before' ? '' : `${minutesOf(live, playerId)} min`;
}

/** Dark on light in both themes, for sunlight. An arrow says what the color says. */
export function PlayerChip(props: PlayerChipProps): ReactNode {
  const { live, playerId, isKeeper, className, onClick } = props;
  const swaps = live.cue?.kind === 'start' ? [] : (live.cue?.change.swaps ?? []);
  const goesOn = swaps.some(({ on }) => on === playerId);
  const comesOff = swaps.some(({ off }) => off === playerId);
  const Arrow = goesOn ? ArrowUp : ArrowDown;
  const name = live.nameOf(playerId);
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className={cn(
        'flex min-h-11 min-w-0 flex-col items-center justify-center rounded-xl bg-white px-1 py-0.5 text-black select-none',
        Object.keys(live.state.present).length <= ROOMY_PLAYERS && 'min-h-13 short:min-h-11',
        goesOn && 'bg-bib',
        comesOff && 'bg-orange-300',
        className,
      )}
      onClick={singleTap(onClick)}
    >
      <span
        className={cn(
          // It wraps, because the end of a label may be what tells two children apart.
          'flex min-h-6 items-center font-heading font-bold wrap-anywhere',
          name.length > 7 ? 'text-base leading-4 tracking-tight' : 'text-xl leading-6',
        )}
      >
        {name}
      </span>{' '}
      <span className="flex items-center gap-0.5 text-sm leading-4 font-semibold whitespace-nowrap">
        {isKeeper && <Hand role="img" aria-label="Keeper" className="size-3.5" />}
        {(goesOn || comesOff) && (
          <Arrow
            role="img"
            aria-label={goesOn ? 'On next' : 'Off next'}
            strokeWidth={3.5}
            className="size-4"
          />
        )}{' '}
        {noteOn(live, playerId)}
      </span>
    </button>
  );
}
