// In a trade, two players swap what they do in some shifts. Every shift keeps its size and its keeper.
import { count, type Shifts, span } from './bits';
import type { Dice } from './dice';
import type { Grid, Row } from './grid';

export interface Trade {
  a: Row;
  b: Row;
  shifts: Shifts;
}

/** Making the same trade again undoes it. */
export function makeTrade({ a, b, shifts }: Trade): void {
  const on = (a.on ^ b.on) & shifts;
  const inGoal = (a.inGoal ^ b.inGoal) & shifts;
  a.on ^= on;
  b.on ^= on;
  a.inGoal ^= inGoal;
  b.inGoal ^= inGoal;
}

const cannotTake = (taker: Row, { on, inGoal }: Row): Shifts =>
  (on & ~taker.mayPlay) | (~on & taker.mustPlay) | (inGoal & ~taker.mayKeep);

/** The shifts in which the two differ and each may take the other's part. */
const tradable = (a: Row, b: Row): Shifts =>
  ((a.on ^ b.on) | (a.inGoal ^ b.inGoal)) & ~(cannotTake(a, b) | cannotTake(b, a));

/** Up to three shifts in a row, whatever that does to the two. */
export function roughTrade(grid: Grid, a: Row, b: Row, dice: Dice): Shifts {
  const first = dice.below(grid.sizes.length);
  return tradable(a, b) & span(first, Math.min(first + dice.below(3), grid.sizes.length - 1));
}

/**
 * Stretches that leave the two at least as level as they were, and that mostly begin and end where
 * the join does no harm. In a tight rotation almost no other trade is any good. 0 if none was found.
 */
export function smoothTrade(grid: Grid, a: Row, b: Row, dice: Dice): Shifts {
  const open = tradable(a, b);
  if (open === 0) return 0;
  const aSits = a.present & ~a.on;
  const bSits = b.present & ~b.on;
  const aSat = (aSits << 1) | a.justSat;
  const bSat = (bSits << 1) | b.justSat;
  const sitsTwice = (aSat & aSits) | (bSat & bSits);
  const wouldSitTwice = (aSat & bSits) | (bSat & aSits);
  const keepsOn = ((a.inGoal & (a.inGoal << 1)) | (b.inGoal & (b.inGoal << 1))) & grid.midPeriod;

  // Half the time a keeper may be interrupted, and a quarter of the time one join may be anywhere.
  const roll = dice.bits();
  let joins = (sitsTwice | ~wouldSitTwice) & (roll & 1 ? -1 : ~keepsOn);
  if ((roll & 6) === 0) joins |= 1 << ((roll >>> 8) % grid.sizes.length);
  const isWholeMatch = (roll & 56) === 0;

  const lead = a.played - b.played + surplus(a.on, b.on) * grid.ticksPerShift;
  for (let tries = 0; tries < 4; tries++) {
    const picked = tries === 0 ? dice.bits() : dice.bits() & dice.bits();
    const shifts = isWholeMatch && tries === 0 ? open : open & stretchesBetween(joins & picked);
    if (shifts === 0) continue;
    const given = surplus(a.on & shifts, b.on & shifts);
    if (given * (lead - given * grid.ticksPerShift) >= 0) return shifts;
  }
  return 0;
}

const surplus = (mine: Shifts, theirs: Shifts): number => count(mine) - count(theirs);

/** The shifts from the first join up to the second, from the third up to the fourth, and so on. */
function stretchesBetween(joins: Shifts): Shifts {
  let shifts = joins;
  for (let step = 1; step < 32; step <<= 1) shifts ^= shifts << step;
  return shifts;
}
