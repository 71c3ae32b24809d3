import { ArrowDown, ArrowUp, MoveRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { GOAL, positionName, type PositionId } from '@shared/match/positions';
import { periodName } from '@/features/match/words';
import { cn } from '@/lib/cn';
import type { Cue } from './cue';
import type { Live } from './use-live';
import { breakName, showSeconds } from './words';

/** More lines than this stand two abreast, so that the pitch keeps its room. */
const LARGE_LINES = 4;

function headlineOf({ state, match: { format } }: Live, { kind, urgency }: Cue): string {
  if (kind === 'gap') return 'Fill the gap';
  if (kind === 'change') return urgency === 'due' ? 'Change when the ball is out' : 'Next change';
  if (kind === 'end') return urgency === 'due' ? 'Time’s up' : breakName(format, state.period);
  return state.period === 0 ? 'Starting line-up' : `${periodName(format, state.period)} line-up`;
}

function timeOf({ kind, secondsLeft }: Cue): string {
  if (kind === 'start' || kind === 'gap') return '';
  return secondsLeft > 0 ? `in ${showSeconds(secondsLeft)}` : `+${showSeconds(-secondsLeft)}`;
}

/** Reads as "Ava for Ben", "Ava on", "Ben off" or "Cy to left back". */
interface Line {
  icon: LucideIcon;
  name: string;
  words: string;
  other?: string;
  position?: PositionId;
}

function linesOf({ nameOf }: Live, { change: { swaps, moves } }: Cue): Line[] {
  return [
    ...swaps.map(({ on, off, position }): Line => {
      if (on === null) return { icon: ArrowDown, name: nameOf(off ?? ''), words: 'off' };
      const line = { icon: ArrowUp, name: nameOf(on), words: 'on', position };
      return off === null ? line : { ...line, words: 'for', other: nameOf(off) };
    }),
    ...moves.map(({ playerId, to }) => ({
      icon: MoveRight,
      name: nameOf(playerId),
      words: `to ${to === GOAL ? 'goal' : positionName(to).toLowerCase()}`,
    })),
  ];
}

/** Who changes next, in words that can be called out. No name is ever cut short. */
export function NextUp({ live, cue }: { live: Live; cue: Cue }): ReactNode {
  const lines = linesOf(live, cue);
  const isLong = lines.length > LARGE_LINES;
  const headline = headlineOf(live, cue);
  return (
    <section aria-label="Next" className="flex min-h-0 flex-col gap-1">
      <h2 className="flex justify-between gap-2 px-1 text-xl leading-6 short:text-lg short:leading-5">
        <span>{headline}</span> <span className="tabular-nums">{timeOf(cue)}</span>
      </h2>
      <p role="alert" className="sr-only">
        {cue.urgency === 'soon' && `${headline} within a minute`}
        {cue.urgency === 'due' && headline}
      </p>
      {live.state.phase === 'before' && (
        <p className="px-1">Tap a name to move or swap a player.</p>
      )}
      {lines.length > 0 && (
        <ul
          // It may scroll, so the keyboard must reach it.
          tabIndex={0}
          className={cn(
            'relative flex max-h-[22dvh] flex-wrap overflow-y-auto px-1 sm:landscape:max-h-none',
            isLong ? 'text-lg leading-6' : 'text-2xl leading-7.5 short:text-lg short:leading-6',
          )}
        >
          {lines.map(({ icon: Icon, name, words, other, position }) => (
            <li
              key={name}
              className={cn(
                'flex items-center gap-1',
                isLong ? 'min-w-1/2 pr-2' : 'w-full short:w-auto short:min-w-1/2 short:pr-2',
              )}
            >
              <Icon strokeWidth={3} className="size-[0.85em] shrink-0 text-primary" />
              <span className="min-w-0 [&_b]:font-heading">
                <b>{name}</b> <span className="text-base">{words}</span> <b>{other}</b>
              </span>{' '}
              {position && (
                <span
                  className={cn(
                    'text-right text-sm leading-4',
                    !isLong && 'ml-auto short:ml-0',
                    position !== GOAL && (isLong ? 'sr-only' : 'short:sr-only'),
                  )}
                >
                  {position === GOAL ? 'in goal' : positionName(position)}
                </span>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
