// Says who ends more than a shift away from the rest, and why.
import { matchMinutes } from '../format';
import type { RotationRequest, Unfairness } from '../rotation-types';
import { count } from './bits';
import { type Grid, gridFor, type Row, ticksOf } from './grid';
import { levelMinutes } from './level-minutes';
import { MOMENT, type Slot } from './slots';

type Reason = Unfairness['reason'];

interface Outlier {
  row: Row;
  gets: Unfairness['gets'];
}

export function unfairnessIn(request: RotationRequest, slots: Slot[], grid: Grid): Unfairness[] {
  if (isFair(grid)) return [];
  const noPins = slots.map((slot) => (slot.isUnderWay ? slot : { ...slot, pins: new Map() }));
  const unpinned = levelMinutes(gridFor(request, noPins));
  const withoutPins = (row: Row): Row => unpinned.rows.find(({ id }) => id === row.id) ?? row;

  /** What about the player alone would explain it. */
  const ownReason = ({ row, gets }: Outlier): Reason | undefined => {
    const free = withoutPins(row);
    if (gets === 'more') {
      if ((row.on & ~row.mustPlay & ~row.inGoal) !== 0) return undefined;
      if (row.mustPlay !== free.mustPlay && count(row.on) > count(free.on)) return 'pins';
      return (row.inGoal & ~row.mustPlay) === 0 ? undefined : 'keeping';
    }
    if (row.mayPlay !== free.mayPlay && count(row.on) < count(free.on)) return 'pins';
    const { from = 0, until = Infinity } = request.players.find(({ id }) => id === row.id) ?? {};
    if (until < matchMinutes(request.format) - MOMENT) return 'leaving';
    return from > MOMENT ? 'arrival' : undefined;
  };
  const sharedReason = ({ row }: Outlier): Reason => {
    if (Math.abs(count(row.on) - count(withoutPins(row).on)) > 1) return 'pins';
    if (request.soFar && request.soFar.minute > 0) return 'played';
    return grid.rows.some(({ present }) => count(present) < slots.length) ? 'covering' : 'pins';
  };

  const outliersFrom = (least: number): Outlier[] =>
    grid.rows.flatMap((row): Outlier[] => {
      if (ticksOf(row, grid) < least) return [{ row, gets: 'fewer' }];
      return ticksOf(row, grid) > least + grid.ticksPerShift ? [{ row, gets: 'more' }] : [];
    });
  // "The rest" are those within a shift of each other who leave the fewest players unexplained.
  const doubt = (outliers: Outlier[]): number =>
    outliers.reduce((sum, outlier) => sum + (ownReason(outlier) ? 1 : grid.rows.length), 0);
  const outliers = [...new Set(grid.rows.map((row) => ticksOf(row, grid)))]
    .sort((a, b) => b - a)
    .map(outliersFrom)
    .reduce((best, other) => (doubt(other) < doubt(best) ? other : best));

  return outliers.map((outlier) => ({
    playerId: outlier.row.id,
    gets: outlier.gets,
    reason: isFair(unpinned) ? 'pins' : (ownReason(outlier) ?? sharedReason(outlier)),
  }));
}

function isFair(grid: Grid): boolean {
  const ticks = grid.rows.map((row) => ticksOf(row, grid));
  return Math.max(...ticks) - Math.min(...ticks) <= grid.ticksPerShift;
}
