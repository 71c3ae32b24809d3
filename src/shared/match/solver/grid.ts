// The problem as the solver sees it: a row for each player and a column for each shift.
import { shiftMinutes } from '../format';
import { GOAL, positionOf } from '../positions';
import type { PlayerTotals, RotationPlayer, RotationRequest } from '../rotation-types';
import { count, type Shifts, shiftsWhere } from './bits';
import { possibleKeepers, type Slot } from './slots';

/** One player. The solver writes `on` and `inGoal`, and the rest is given. */
export interface Row {
  id: string;
  on: Shifts;
  /** Some of `on`. */
  inGoal: Shifts;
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

/** More would let turns in goal outweigh starts. */
const MOST_TURNS_AHEAD = 50;

export const ticksOf = ({ played, on }: Row, { ticksPerShift }: Grid): number =>
  played + count(on) * ticksPerShift;

/** Everyone's place in a shift that is under way must be pinned. */
export function gridFor(request: RotationRequest, slots: Slot[]): Grid {
  const { format, players, soFar, seen = [] } = request;
  const shift = shiftMinutes(format);
  const ticksPerShift = Math.ceil(shift);
  const keepers = slots.map((slot) => (format.hasKeeper ? possibleKeepers(slot) : []));
  const seenLineups = slots.map(({ index }) => seen.find((it) => it.index === index)?.lineup);
  const soFarOf = new Map(Object.entries(soFar?.played ?? {}));
  const turnsOf = ({ id, season }: RotationPlayer): number =>
    (season?.turnsInGoal ?? 0) + (soFarOf.get(id)?.turnsInGoal ?? 0);
  const fewestTurns = Math.min(...players.map(turnsOf));

  const rows = players.map((player): Row => {
    const { id } = player;
    const { minutes = 0, minutesInGoal = 0 } = soFarOf.get(id) ?? {};
    const present = shiftsWhere(slots, (slot) => slot.present.includes(id));
    const mustPlay = shiftsWhere(slots, ({ pins }) => (pins.get(id) ?? 'off') !== 'off');
    // A short first shift is counted like any other, so what it lacks is taken off here.
    const lacking = mustPlay & 1 ? shift - (slots[0]?.minutes ?? 0) : 0;
    return {
      id,
      on: 0,
      inGoal: 0,
      present,
      mayPlay: present & ~shiftsWhere(slots, ({ pins }) => pins.get(id) === 'off'),
      mustPlay,
      mayKeep: shiftsWhere(keepers, (ids) => ids.includes(id)),
      played: Math.round(((minutes - lacking) / shift) * ticksPerShift),
      justSat: soFar?.justSat.includes(id) ? 1 : 0,
      justKept: soFar?.lineup[GOAL] === id ? 1 : 0,
      hasKept: minutesInGoal > 0,
      hasPlayedOutfield: minutes - minutesInGoal > shift / 2,
      minutesRank: rankOf(player, players, 'minutes'),
      startsRank: rankOf(player, players, 'starts'),
      turnsInGoal: Math.min(turnsOf(player) - fewestTurns, MOST_TURNS_AHEAD),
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

function rankOf(player: RotationPlayer, all: RotationPlayer[], total: keyof PlayerTotals): number {
  const totalOf = ({ season }: RotationPlayer): number => season?.[total] ?? 0;
  return new Set(all.map(totalOf).filter((other) => other < totalOf(player))).size;
}
