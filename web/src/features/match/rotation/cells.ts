import { positionOf, type PositionId } from '@shared/match/positions';
import type { Pin, Shift } from '@shared/match/rotation-types';

export type Place = PositionId | 'bench' | 'away';

export function placeIn({ lineup, bench }: Shift, playerId: string): Place {
  return positionOf(lineup, playerId) ?? (bench.includes(playerId) ? 'bench' : 'away');
}

export function isOn(place: Place | undefined): place is PositionId {
  return place !== undefined && place !== 'bench' && place !== 'away';
}

export function pinAt(pins: readonly Pin[], playerId: string, shift: number): Pin | undefined {
  return pins.findLast((pin) => pin.playerId === playerId && pin.shift === shift);
}

export function byPeriod(shifts: readonly Shift[]): { period: number; shifts: Shift[] }[] {
  return [...new Set(shifts.map(({ period }) => period))].map((period) => ({
    period,
    shifts: shifts.filter((shift) => shift.period === period),
  }));
}
