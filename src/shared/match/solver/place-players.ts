// Gives positions to those on the field: players who stay on hold theirs, and the rest get new ones.
import { GOAL, type Lineup, type Position, positionOf, positionsFor } from '../positions';
import type { RotationRequest } from '../rotation-types';
import { cheapestAssignment } from './assignment';
import type { Slot } from './slots';

export interface Side {
  slot: Slot;
  keeper: string | null;
  outfield: string[];
}

/** What speaks against a position. A new line is worth two moves, and each of the rest far outweighs the next. */
const AGAINST = {
  breaksPin: 1e13,
  staysInOneLine: 2.5e10,
  moves: 1e10,
  forcesLaterMove: 1e8,
  notAsSeen: 1e6,
  leavesGapBehind: 1e4,
};

export function placePlayers(request: RotationRequest, sides: Side[]): Lineup[] {
  const { format, soFar, seen = [] } = request;
  const positions = positionsFor(format).filter(({ id }) => id !== GOAL);
  const history = new History(positions);
  for (const { index, lineup } of seen)
    if (index < (sides[0]?.slot.index ?? 0)) history.add(lineup);

  let before = soFar?.lineup ?? {};
  return sides.map(({ slot, keeper, outfield }, at) => {
    const asSeen = seen.find(({ index }) => index === slot.index)?.lineup;
    const isAfterBreak = !slot.isUnderWay && slot.index % format.shiftsPerPeriod === 0;
    const ahead = sides.slice(at);

    const costs = outfield.map((id) => {
      const pin = slot.pins.get(id) ?? 'on';
      // Positions vary as players come off the bench. A break is the chance for those whom that has missed.
      const isDueAChange =
        isAfterBreak &&
        history.linesOf(id) === 1 &&
        (slot.period === format.periods - 1 || !comesOnAgain(id, ahead));
      const held = positionOf(before, id);
      const pinnedLater = pinsWhileOn(id, ahead);
      return positions.map(
        (position, nth) =>
          AGAINST.breaksPin * Number(pin !== 'on' && pin !== position.id) +
          AGAINST.staysInOneLine * Number(isDueAChange && history.familiarity(id, position) > 0) +
          AGAINST.moves * Number(held !== undefined && held !== position.id) +
          AGAINST.forcesLaterMove * Number(pinnedLater.rulesOut(position)) +
          AGAINST.notAsSeen * Number(asSeen !== undefined && asSeen[position.id] !== id) +
          AGAINST.leavesGapBehind * Number(nth >= outfield.length) +
          history.familiarity(id, position),
      );
    });

    const lineup: Lineup = keeper === null ? {} : { [GOAL]: keeper };
    const taken = cheapestAssignment(costs, positions.length);
    for (const [nth, { id }] of positions.entries())
      if (taken.includes(nth)) lineup[id] = outfield[taken.indexOf(nth)];
    history.add(lineup);
    before = lineup;
    return lineup;
  });
}

const comesOnAgain = (id: string, ahead: Side[]): boolean =>
  ahead.some(
    (side, at) => at > 0 && side.outfield.includes(id) && !ahead[at - 1]?.outfield.includes(id),
  );

/** The position that a player is pinned to before next coming off, and those pinned for others. */
function pinsWhileOn(id: string, ahead: Side[]): { rulesOut: (position: Position) => boolean } {
  const end = ahead.findIndex(({ outfield }) => !outfield.includes(id));
  const pins = ahead
    .slice(1, end < 0 ? undefined : end)
    .flatMap(({ slot }) => [...slot.pins])
    .filter(([, place]) => place !== 'on' && place !== 'off');
  const own = pins.find(([playerId]) => playerId === id)?.[1];
  return {
    rulesOut: (position) =>
      own ? own !== position.id : pins.some(([, place]) => place === position.id),
  };
}

/** Where each has played in this match. */
class History {
  private readonly played = new Map<string, Position[]>();

  constructor(private readonly positions: Position[]) {}

  add(lineup: Lineup): void {
    for (const position of this.positions) {
      const id = lineup[position.id];
      if (id !== undefined) this.played.set(id, [...this.of(id), position]);
    }
  }

  linesOf(id: string): number {
    return new Set(this.of(id).map(({ line }) => line)).size;
  }

  /** Shifts in the same line, and once more those in the very position. */
  familiarity(id: string, position: Position): number {
    return this.of(id).reduce(
      (sum, past) => sum + Number(past.line === position.line) + Number(past === position),
      0,
    );
  }

  private of(id: string): Position[] {
    return this.played.get(id) ?? [];
  }
}
