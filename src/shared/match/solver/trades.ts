// In a trade, two players swap what they do in some shifts. Every shift keeps its size and its keeper.
import { count, only, type Shifts, span } from './bits';
import { afterSitting } from './costs';
import type { Dice } from './dice';
import { type Grid, type Row, ticksOf } from './grid';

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
  let joins = ~wouldSitTwice(a, b);
  if (dice.oneIn(2)) joins &= ~((keepsOn(a) | keepsOn(b)) & grid.midPeriod);
  if (dice.oneIn(4)) joins |= only(dice.below(grid.sizes.length));

  const lead = ticksOf(a, grid) - ticksOf(b, grid);
  let shifts = dice.oneIn(8) ? open : open & stretchesBetween(joins & dice.bits());
  for (let tries = 0; tries < 4; tries++) {
    const given = count(a.on & shifts) - count(b.on & shifts);
    if (shifts !== 0 && given * (lead - given * grid.ticksPerShift) >= 0) return shifts;
    shifts = open & stretchesBetween(joins & dice.bits() & dice.bits());
  }
  return 0;
}

const keepsOn = ({ inGoal }: Row): Shifts => inGoal & (inGoal << 1);

/** Where one sits just after the other has, unless one of them sits twice there already. */
function wouldSitTwice(a: Row, b: Row): Shifts {
  const [aSits, bSits] = [a.present & ~a.on, b.present & ~b.on];
  const [aSat, bSat] = [afterSitting(a, a.on), afterSitting(b, b.on)];
  return ((aSat & bSits) | (bSat & aSits)) & ~((aSat & aSits) | (bSat & bSits));
}

/** The shifts from the first join up to the second, from the third up to the fourth, and so on. */
function stretchesBetween(joins: Shifts): Shifts {
  let shifts = joins;
  for (let step = 1; step < 32; step *= 2) shifts ^= shifts << step;
  return shifts;
}
