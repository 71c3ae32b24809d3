// The cells that the coach has fixed.
import type { Action } from './events';
import type { Pin } from './rotation-types';

type PinAction = Extract<Action, { type: 'pin' }>;

export const cellOf = ({ playerId, shift }: Pick<Pin, 'playerId' | 'shift'>): string =>
  `${playerId} ${shift}`;

export class Pins {
  private readonly byCell = new Map<string, Pin>();
  private readonly held = new Set<string>();

  /** Oldest first. */
  all(): Pin[] {
    return [...this.byCell.values()];
  }

  /** False if it says nothing new. */
  set({ playerId, shift, place, isHold }: PinAction): boolean {
    const cell = cellOf({ playerId, shift });
    const before = this.byCell.get(cell)?.place ?? null;
    if (isHold ? before !== null : before === place && !this.held.has(cell)) return false;
    if (isHold) this.held.add(cell);
    else this.releaseHolds();
    this.byCell.delete(cell);
    if (place !== null) this.byCell.set(cell, { playerId, shift, place });
    return true;
  }

  releaseHolds(): void {
    for (const cell of this.held) this.byCell.delete(cell);
    this.held.clear();
  }
}
