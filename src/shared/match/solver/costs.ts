// What speaks against one player's row, if they had the shifts `on` and `inGoal`. A rotation's cost is
// the sum of its rows'. Each weight outweighs all that a match can have of the ones after it.
import { count, has, type Shifts } from './bits';
import type { Grid, Row } from './grid';

export type Cost = (grid: Grid, row: Row, on: Shifts, inGoal: Shifts) => number;

const PLAYING = { unlevel: 2 ** 12, sitsTwice: 1 };
const KEEPING = { change: 2 ** 6, onlyKeeps: 1 };
const SEASON = { extraShift: 2 ** 20, start: 2 ** 11, turnInGoal: 1 };
const COMFORT = { notAsSeen: 2 ** 16, longRun: 1 };

/** The shifts whose predecessor the player sat out. */
const afterSitting = (row: Row, on: Shifts): Shifts => ((row.present & ~on) << 1) | row.justSat;

/** Minutes that are not level, then sitting twice running. */
export const playing: Cost = (grid, row, on) =>
  PLAYING.unlevel * unlevel(grid, row, on) +
  PLAYING.sitsTwice * count(row.present & ~on & afterSitting(row, on));

/** Each shift costs the time that the player had before it, so the sum is least when all are level. */
function unlevel(grid: Grid, row: Row, on: Shifts): number {
  const shifts = count(on);
  return shifts * row.played + grid.ticksPerShift * ((shifts * (shifts - 1)) >> 1);
}

/** No rotation costs less: two benches that outnumber the squad must overlap. The minutes must be level. */
export function leastPlayingCost(grid: Grid): number {
  let cost = grid.rows.reduce((sum, row) => sum + PLAYING.unlevel * unlevel(grid, row, row.on), 0);
  let benchBefore = grid.rows.filter(({ justSat }) => justSat === 1).length;
  for (const [shift, size] of grid.sizes.entries()) {
    const bench = grid.rows.filter(({ present }) => has(present, shift)).length - size;
    const inEither = grid.rows.filter((row) => has(row.present | afterSitting(row, 0), shift));
    cost += PLAYING.sitsTwice * Math.max(0, benchBefore + bench - inEither.length);
    benchBefore = bench;
  }
  return cost;
}

/** Taking over in goal while a period is running, then keeping without a shift outfield. */
export const keeping: Cost = (grid, row, on, inGoal) => {
  if (inGoal === 0 && !row.hasKept) return 0;
  const takesOver = inGoal & ~((inGoal << 1) | row.justKept) & grid.midPeriod;
  const onlyKeeps = on === inGoal && !row.hasPlayedOutfield;
  return KEEPING.change * count(takesOver) + (onlyKeeps ? KEEPING.onlyKeeps : 0);
};

/** Extra shifts, starts and turns in goal cost more for those who have had more of them. */
export const season: Cost = (grid, row, on, inGoal) => {
  const turns = inGoal === 0 ? 0 : newTurns(grid, row, inGoal);
  return (
    SEASON.extraShift * count(on) * row.minutesRank +
    SEASON.start * (on & grid.kickOff) * row.startsRank +
    SEASON.turnInGoal * (turns * row.turnsInGoal + ((turns * (turns + 1)) >> 1))
  );
};

function newTurns(grid: Grid, row: Row, inGoal: Shifts): number {
  const underWay = grid.midPeriod & row.justKept;
  let turns = 0;
  for (const period of grid.periods) if (period & inGoal && !(period & underWay)) turns++;
  return turns;
}

/** Tie-breaks: stay close to what the coach has seen, and spread each player's rests evenly. */
export const comfort: Cost = (grid, row, on, inGoal) =>
  COMFORT.notAsSeen *
    (count((on ^ row.seenOn) & grid.seen) + count((inGoal ^ row.seenInGoal) & grid.seen)) +
  COMFORT.longRun * (pairsInRuns(row.present & ~on) + pairsInRuns(on & ~inGoal));

/** A run of four shifts has six pairs, and two runs of two have two. */
function pairsInRuns(shifts: Shifts): number {
  let pairs = 0;
  for (let rest = shifts & (shifts << 1); rest !== 0; rest &= rest << 1) pairs += count(rest);
  return pairs;
}
