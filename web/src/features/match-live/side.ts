// Who is where on the screen, and what it takes to move them.
import type { Action } from '@shared/match/events';
import { POSITION_IDS, positionOf, type Lineup, type PositionId } from '@shared/match/positions';
import type { Pin } from '@shared/match/rotation-types';
import { isInPlay } from '@shared/match/state';
import type { Live } from './use-live';

/** In play, those who are on. Before a period, those who will start it. */
export function lineupOf({ state, next }: Live): Lineup {
  return isInPlay(state) ? state.lineup : (next?.shift?.lineup ?? state.lineup);
}

/** The match minute at which a child is expected, if the coach has not said that they are here. */
export function expectedAt({ state }: Live, playerId: string): number | null {
  const from = state.present[playerId]?.from ?? 0;
  return from > 0 && !state.played[playerId]?.seconds ? from : null;
}

export function arrivalOf({ state }: Live, playerId: string): Action {
  return { type: 'here', playerId, until: state.present[playerId]?.until };
}

/** In the roster's order, so that a name stays where the thumb expects it. */
export function benchOf(live: Live): string[] {
  const lineup = lineupOf(live);
  return live.match.roster.flatMap(({ id }) =>
    id in live.state.present && !positionOf(lineup, id) ? id : [],
  );
}

export function absentOf({ match, state }: Live): string[] {
  return match.roster.flatMap(({ id }) => (id in state.present ? [] : id));
}

export function minutesOf({ state }: Live, playerId: string): number {
  return Math.round((state.played[playerId]?.seconds ?? 0) / 60);
}

/** Puts a child at a position, and its holder where the child was. Before a period that takes pins. */
export function swapInto(live: Live, playerId: string, position: PositionId): Action[] {
  const shift = live.next?.shift?.index;
  const arrives = expectedAt(live, playerId) === null ? [] : [arrivalOf(live, playerId)];
  if (isInPlay(live.state) || shift === undefined)
    return [...arrives, { type: 'swap', playerId, position }];

  const lineup = lineupOf(live);
  const holder = lineup[position];
  const pin = (id: string, place: Pin['place'], isHold?: true): Action => ({
    ...{ type: 'pin', playerId: id, shift, place },
    isHold,
  });
  const displaced =
    holder === undefined ? [] : [pin(holder, positionOf(lineup, playerId) ?? 'off')];
  // The others are held where they are, or the rotation would be rebuilt and move them too.
  const holds = POSITION_IDS.flatMap((place) => {
    const id = lineup[place];
    return id === undefined || id === holder || id === playerId ? [] : pin(id, place, true);
  });
  return [...arrives, ...displaced, pin(playerId, position), ...holds];
}
