// The problem as the solver sees it: a row for each player and a column for each shift.
import { shiftMinutes } from '../format';
import { GOAL, positionOf } from '../positions';
import type { PlayerTotals, RotationPlayer, RotationRequest } from '../rotation-types';
import { type Shifts, shiftsWhere } from './bits';
import { possibleKeepers, type Slot } from './slots';

/** What is given about one player. */
export interface Row {
  id: string;
  present: Shifts;
  mayPlay: Shifts;
  mustPlay: Shifts;
  mayKeep: Shifts;
  /** In ticks. Each shift on adds `ticksPerShift` to it. */
  played: number;
  /** 1 if they sat out, or kept goal in, the shift before the first. */
  justSat: 0 | 1;
  justKept: 0 | 1;
  hasKept: boolean;
  hasPlayedOutfield: boolean;
  /** How many different totals in the squad are lower than theirs this season. */
  minutesRank: number;
  startsRank: number;
  /** This season and in this match so far, above the squad's fewest. */
  turnsInGoal: number;
  seenOn: Shifts;
  seenInGoal: Shifts;
}

export interface Grid {
  rows: Row[];
  /** How many play in each shift. */
  sizes: number[];
  hasKeeper: boolean;
  /**
   * A tick is the longest time, up to a minute, that divides a shift. Time played is rounded to
   * ticks, so that a change made a few seconds late doesn't reshuffle the rest of the match.
   */
  ticksPerShift: number;
  /** The shifts of each period. */
  periods: Shifts[];
  /** Shifts that begin while a period is running. */
  midPeriod: Shifts;
  /** The match's first shift, if it is still to come. */
  kickOff: Shifts;
  seen: Shifts;
}

/** An answer: for each row, the shifts on the field, and those of them in goal. */
export interface Sheet {
  on: Int32Array;
  inGoal: Int32Array;
}

export const copyOf = ({ on, inGoal }: Sheet): Sheet => ({
  on: on.slice(),
  inGoal: inGoal.slice(),
});

/** Everyone's place in a shift that is under way must be pinned. */
export function gridFor(request: RotationRequest, slots: Slot[]): Grid {
  const { format, players, soFar, seen = [] } = request;
  const shift = shiftMinutes(format);
  const ticksPerShift = Math.ceil(shift);
  const keepers = slots.map((slot) => (format.hasKeeper ? possibleKeepers(slot) : []));
  const seenLineups = slots.map(({ index }) => seen.find((it) => it.index === index)?.lineup);
  const soFarOf = new Map(Object.entries(soFar?.played ?? {}));
  const minutesRank = ranksBy(players, 'minutes');
  const startsRank = ranksBy(players, 'starts');
  const turns = players.map(
    ({ id, season }) => (season?.turnsInGoal ?? 0) + (soFarOf.get(id)?.turnsInGoal ?? 0),
  );

  const rows = players.map(({ id }, at): Row => {
    const { minutes = 0, minutesInGoal = 0 } = soFarOf.get(id) ?? {};
    const present = shiftsWhere(slots, (slot) => slot.present.includes(id));
    const mustPlay = shiftsWhere(slots, ({ pins }) => (pins.get(id) ?? 'off') !== 'off');
    // A short first shift is counted like any other, so what it lacks is taken off here.
    const lacking = mustPlay & 1 ? shift - slots[0]!.minutes : 0;
    return {
      id,
      present,
      mayPlay: present & ~shiftsWhere(slots, ({ pins }) => pins.get(id) === 'off'),
      mustPlay,
      mayKeep: shiftsWhere(keepers, (ids) => ids.includes(id)),
      played: Math.round(((minutes - lacking) / shift) * ticksPerShift),
      justSat: soFar?.justSat.includes(id) ? 1 : 0,
      justKept: soFar?.lineup[GOAL] === id ? 1 : 0,
      hasKept: minutesInGoal > 0,
      hasPlayedOutfield: minutes - minutesInGoal > shift / 2,
      minutesRank: minutesRank[at]!,
      startsRank: startsRank[at]!,
      turnsInGoal: turns[at]! - Math.min(...turns),
      seenOn: shiftsWhere(seenLineups, (lineup = {}) => positionOf(lineup, id) !== undefined),
      seenInGoal: shiftsWhere(seenLineups, (lineup) => lineup?.[GOAL] === id),
    };
  });

  return {
    rows,
    sizes: slots.map(({ size }) => size),
    hasKeeper: format.hasKeeper,
    ticksPerShift,
    periods: [...new Set(slots.map(({ period }) => period))].map((period) =>
      shiftsWhere(slots, (slot) => slot.period === period),
    ),
    midPeriod: shiftsWhere(slots, (it) => it.isUnderWay || it.index % format.shiftsPerPeriod > 0),
    kickOff: shiftsWhere(slots, (slot) => slot.index === 0 && !slot.isUnderWay),
    seen: shiftsWhere(seenLineups, (lineup) => lineup !== undefined),
  };
}

function ranksBy(players: RotationPlayer[], total: keyof PlayerTotals): number[] {
  const values = players.map(({ season }) => season?.[total] ?? 0);
  const rising = [...new Set(values)].sort((a, b) => a - b);
  return values.map((value) => rising.indexOf(value));
}
