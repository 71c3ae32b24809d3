import { type Lineup, POSITION_IDS, type PositionId, positionOf } from './positions';
import type { Change } from './rotation-types';

/** Who goes on for whom, and who moves, to get from one line-up to the next. */
export function changeBetween(before: Lineup, after: Lineup): Change {
  const change: Change = { swaps: [], moves: [] };
  /** Who comes off in the end when a position is taken: its holder may only move, and push out another. */
  const pushedOff = (position: PositionId): string | null => {
    const holder = before[position];
    if (holder === undefined) return null;
    const next = positionOf(after, holder);
    return next ? pushedOff(next) : holder;
  };

  for (const position of POSITION_IDS) {
    const playerId = after[position];
    if (playerId === undefined) continue;
    const from = positionOf(before, playerId);
    if (!from) change.swaps.push({ on: playerId, off: pushedOff(position), position });
    else if (from !== position) change.moves.push({ playerId, from, to: position });
  }
  for (const position of POSITION_IDS) {
    const off = before[position];
    if (off === undefined || positionOf(after, off)) continue;
    if (change.swaps.some((swap) => swap.off === off)) continue;
    const unpaired = change.swaps.find((swap) => swap.off === null);
    if (unpaired) unpaired.off = off;
    else change.swaps.push({ on: null, off, position });
  }
  return change;
}
