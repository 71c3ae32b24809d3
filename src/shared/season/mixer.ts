interface Seat {
  playerId: string;
  group: number;
  side: number;
}

/** What was shared in one block counts this many times more than in the block before it. */
const RECENCY = 2;

/** Deals children into groups, block after block, away from those they have just been with. */
export class Mixer {
  /** For two children, how much they have been together. Recent blocks weigh more. */
  private readonly shared = new Map<string, Map<string, number>>();
  private weight = 1;

  /** `sizes` has the size of each side of each group. The answer has the ids in the same shape. */
  deal(playerIds: readonly string[], sizes: number[][]): string[][][] {
    const waiting = [...playerIds];
    const seats = sizes.flatMap((sides, group) =>
      sides.flatMap((size, side) =>
        waiting.splice(0, size).map((playerId) => ({ playerId, group, side })),
      ),
    );
    // Every swap lowers a sum of whole numbers, so this ends.
    while (this.swapApart(seats));
    this.remember(seats);
    return sizes.map((sides, group) =>
      sides.map((_, side) =>
        seats.filter((it) => it.group === group && it.side === side).map((it) => it.playerId),
      ),
    );
  }

  /** Swaps any two children who then have less familiar company. False if no two did. */
  private swapApart(seats: Seat[]): boolean {
    let hasSwapped = false;
    for (const [at, a] of seats.entries())
      for (const b of seats.slice(at + 1)) {
        if (closeness(a, b) === TEAMMATES || this.gainOfSwap(a, b, seats) <= 0) continue;
        [a.playerId, b.playerId] = [b.playerId, a.playerId];
        hasSwapped = true;
      }
    return hasSwapped;
  }

  private gainOfSwap(a: Seat, b: Seat, seats: Seat[]): number {
    const [withA, withB] = [this.sharedBy(a.playerId), this.sharedBy(b.playerId)];
    let gain = 0;
    for (const other of seats) {
      const nearer = other === a || other === b ? 0 : closeness(a, other) - closeness(b, other);
      if (nearer === 0) continue;
      gain += nearer * ((withA.get(other.playerId) ?? 0) - (withB.get(other.playerId) ?? 0));
    }
    return gain;
  }

  private remember(seats: Seat[]): void {
    for (const seat of seats) {
      const shared = this.sharedBy(seat.playerId);
      for (const other of seats) {
        const more = closeness(seat, other) * this.weight;
        shared.set(other.playerId, (shared.get(other.playerId) ?? 0) + more);
      }
    }
    this.weight *= RECENCY;
  }

  private sharedBy(playerId: string): Map<string, number> {
    const shared = this.shared.get(playerId) ?? new Map<string, number>();
    this.shared.set(playerId, shared);
    return shared;
  }
}

const [APART, OPPONENTS, TEAMMATES] = [0, 1, 2];

function closeness(a: Seat, b: Seat): number {
  if (a.group !== b.group) return APART;
  return a.side === b.side ? TEAMMATES : OPPONENTS;
}
