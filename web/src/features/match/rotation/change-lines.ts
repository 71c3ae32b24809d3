import { POSITION_IDS, type PositionId } from '@shared/match/positions';
import type { Shift } from '@shared/match/rotation-types';
import type { NameOf } from '../words';

/** Reads as "Ava for Ben", "Ava on", "Ben off" or "Cy moves to GK". At kick-off it is only a name. */
export interface ChangeLine {
  name: string;
  verb: 'for' | 'on' | 'off' | 'moves to' | '';
  other: string;
  position: PositionId | null;
}

export function changeLines({ start, lineup, change }: Shift, nameOf: NameOf): ChangeLine[] {
  const alone = (
    id: string,
    verb: ChangeLine['verb'],
    position: PositionId | null,
  ): ChangeLine => ({
    name: nameOf(id),
    verb,
    other: '',
    position,
  });
  if (start === 0)
    return POSITION_IDS.flatMap((position) => {
      const id = lineup[position];
      return id === undefined ? [] : alone(id, '', position);
    });
  return [
    ...change.swaps.map(({ on, off, position }) => {
      if (on === null) return alone(off ?? '', 'off', null);
      if (off === null) return alone(on, 'on', position);
      return { ...alone(on, 'for', position), other: nameOf(off) };
    }),
    ...change.moves.map(({ playerId, to }) => ({ ...alone(playerId, 'moves to', to), other: to })),
  ];
}
