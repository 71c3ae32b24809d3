import type { MatchFormat } from '@shared/match/format';
import { positionName, type PositionId } from '@shared/match/positions';
import type { Change } from '@shared/match/rotation-types';
import type { Entry } from '@shared/match/state';
import { clockTime, periodName, type NameOf } from '@/features/match/words';

export const showSeconds = (seconds: number): string => clockTime(seconds / 60);

/** Such as "1st half", inside a sentence. The period counts from 1, as in the log. */
export function periodWords(format: MatchFormat, period: number): string {
  return periodName(format, period - 1).toLowerCase();
}

/** What follows a period. */
export function breakName({ periods }: MatchFormat, period: number): string {
  if (period >= periods) return 'Full time';
  return period * 2 === periods ? 'Half-time' : 'Break';
}

function placeWords(position: PositionId): string {
  return position === 'GK' ? 'in goal' : `at ${positionName(position).toLowerCase()}`;
}

function changeWords({ swaps, moves }: Change, nameOf: NameOf): string {
  const parts = [
    ...swaps.map(({ on, off }) => {
      if (on === null) return `${nameOf(off ?? '')} off`;
      return off === null ? `${nameOf(on)} on` : `${nameOf(on)} on for ${nameOf(off)}`;
    }),
    ...moves.map(({ playerId, to }) => `${nameOf(playerId)} ${placeWords(to)}`),
  ];
  return parts.join(', ') || 'No change';
}

export function entryWords({ tap, change }: Entry, format: MatchFormat, nameOf: NameOf): string {
  switch (tap.type) {
    case 'here':
      return `${nameOf(tap.playerId)} is ${tap.from ? 'expected later' : 'here'}`;
    case 'out':
      return `${nameOf(tap.playerId)} is out`;
    case 'keeps':
      return `${nameOf(tap.playerId)} ${tap.canKeep ? 'will' : 'won’t'} go in goal`;
    case 'pin': {
      const [name, shift] = [nameOf(tap.playerId), `shift ${tap.shift + 1}`];
      if (tap.place === null) return `${name} is unpinned for ${shift}`;
      if (tap.place === 'off') return `${name} sits out ${shift}`;
      return `${name} plays ${shift}${tap.place === 'on' ? '' : ` ${placeWords(tap.place)}`}`;
    }
    case 'start':
      return tap.period === 1 ? 'Kick-off' : `Start of the ${periodWords(format, tap.period)}`;
    case 'change':
    case 'swap':
      return changeWords(change, nameOf);
    case 'pause':
      return 'Clock paused';
    case 'resume':
      return 'Clock restarted';
    case 'clock':
      return `Clock set to ${showSeconds(tap.to)}`;
    case 'end':
      return `End of the ${periodWords(format, tap.period)}`;
    case 'finish':
      return 'Match ended early';
    case 'goal':
      return tap.side === 'us' ? 'We scored' : 'They scored';
  }
}
