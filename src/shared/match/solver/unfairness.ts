// Says who ends more than a shift away from the rest, and why.
import { matchMinutes } from '../format';
import type { RotationRequest, Unfairness } from '../rotation-types';
import { count } from './bits';
import { type Grid, gridFor, type Sheet } from './grid';
import { levelMinutes, ticksOf } from './level-minutes';
import { MOMENT, type Slot } from './slots';

type Reason = Unfairness['reason'];

export function unfairnessIn(
  request: RotationRequest,
  slots: Slot[],
  grid: Grid,
  sheet: Sheet,
): Unfairness[] {
  const ticks = grid.rows.map((_, row) => ticksOf(grid, row, sheet.on[row]!));
  if (Math.max(...ticks) - Math.min(...ticks) <= grid.ticksPerShift) return [];

  const unpinned = gridFor(
    request,
    slots.map((slot) => (slot.isUnderWay ? slot : { ...slot, pins: new Map() })),
  );
  const withoutPins = [...levelMinutes(unpinned).on].map((on, row) => ticksOf(unpinned, row, on));
  const isFairWithoutPins =
    Math.max(...withoutPins) - Math.min(...withoutPins) <= grid.ticksPerShift;

  /** What about the player alone would explain it. */
  const ownReason = (at: number, gets: Unfairness['gets']): Reason | undefined => {
    const [row, free, on] = [grid.rows[at]!, unpinned.rows[at]!, sheet.on[at]!];
    const { from = 0, until = Infinity } = request.players[at]!;
    if (gets === 'more') {
      if ((on & ~row.mustPlay & ~sheet.inGoal[at]!) !== 0) return undefined;
      if (row.mustPlay !== free.mustPlay && ticks[at]! > withoutPins[at]!) return 'pins';
      return count(sheet.inGoal[at]! & ~row.mustPlay) > 0 ? 'keeping' : undefined;
    }
    if (row.mayPlay !== free.mayPlay && ticks[at]! < withoutPins[at]!) return 'pins';
    if (until < matchMinutes(request.format) - MOMENT) return 'leaving';
    return from > MOMENT ? 'arrival' : undefined;
  };
  const sharedReason = (at: number, gets: Unfairness['gets']): Reason => {
    if (Math.abs(ticks[at]! - withoutPins[at]!) > grid.ticksPerShift) return 'pins';
    if (request.soFar && request.soFar.minute > 0) return 'played';
    if (gets === 'more' && sheet.inGoal[at] !== 0 && hasFewKeepers(grid)) return 'keeping';
    return grid.rows.some((row) => count(row.present) < slots.length) ? 'covering' : 'pins';
  };

  const outside = (least: number): { at: number; gets: Unfairness['gets'] }[] =>
    [...ticks.entries()]
      .filter(([, own]) => own < least || own > least + grid.ticksPerShift)
      .map(([at, own]) => ({ at, gets: own < least ? 'fewer' : 'more' }));
  // "The rest" are those within a shift of each other who leave the fewest players unexplained.
  const doubt = (least: number): number =>
    outside(least).reduce((sum, { at, gets }) => sum + (ownReason(at, gets) ? 1 : ticks.length), 0);
  const least = ticks.toSorted((a, b) => doubt(a) - doubt(b) || b - a)[0]!;

  return outside(least).map(({ at, gets }) => ({
    playerId: grid.rows[at]!.id,
    gets,
    reason: isFairWithoutPins ? 'pins' : (ownReason(at, gets) ?? sharedReason(at, gets)),
  }));
}

const hasFewKeepers = ({ rows }: Grid): boolean =>
  rows.some(({ mayKeep, mayPlay }) => mayKeep === 0 && mayPlay !== 0);
