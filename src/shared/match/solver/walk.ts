// A walk from trade to trade that never ends worse than it was. Trades that change no cost are made
// too, since they lead across to the ones that gain.
import { comfort, type Cost, keeping, playing, season } from './costs';
import { Dice } from './dice';
import type { Grid, Row } from './grid';
import { makeTrade, roughTrade, smoothTrade, type Trade } from './trades';

/** The costs in order of priority. A later one counts only where the earlier ones are equal. */
export const COSTS = [playing, keeping, season, comfort];

const DETOUR = { oneIn: 40, tries: 30 };

export class Walk {
  /** Trades tried so far. */
  tried = 0;
  private readonly dice = new Dice();
  private readonly players: Row[];
  /** How many of the costs count. */
  private depth = 0;

  constructor(private readonly grid: Grid) {
    this.players = grid.rows.filter(({ mayPlay }) => mayPlay !== 0);
  }

  /** Tries that many trades, minding the costs up to `last` and none after it. */
  go(tries: number, last: Cost): void {
    if (this.players.length < 2) return;
    this.depth = COSTS.indexOf(last) + 1;
    const end = this.tried + tries;
    while (this.tried < end) {
      if (this.dice.oneIn(DETOUR.oneIn)) this.detour();
      else this.tryTrade(this.someone());
    }
  }

  /** Keepers are the hardest to fit, so they are picked more often. */
  private someone(): Row {
    let player = this.dice.pick(this.players);
    for (let again = 0; again < 2 && player.inGoal === 0; again++)
      player = this.dice.pick(this.players);
    return player;
  }

  private tryTrade(a: Row): Trade | null {
    this.tried++;
    const b = this.dice.pick(this.players);
    const shifts = smoothTrade(this.grid, a, b, this.dice);
    if (shifts === 0) return null;
    const trade = { a, b, shifts };
    if (this.worsens(trade)) return null;
    makeTrade(trade);
    return trade;
  }

  /** Written out, because a loop over the costs keeps the engine from inlining them. */
  private worsens(trade: Trade): boolean {
    const { grid, depth } = this;
    const hasKeeper = trade.a.hasKept || trade.b.hasKept || (trade.a.inGoal | trade.b.inGoal) !== 0;
    let first = change(grid, trade, playing);
    if (first === 0 && depth > 1 && hasKeeper) first = change(grid, trade, keeping);
    if (first === 0 && depth > 2) first = change(grid, trade, season);
    if (first === 0 && depth > 3) first = change(grid, trade, comfort);
    return first > 0;
  }

  /**
   * Some gains take three players or more. This makes a trade even if it does harm, lets those
   * involved trade on, and takes it all back unless they make it good.
   */
  private detour(): void {
    const { grid, dice } = this;
    const [a, b] = [this.someone(), dice.pick(this.players)];
    const first = { a, b, shifts: (dice.oneIn(2) ? roughTrade : smoothTrade)(grid, a, b, dice) };
    if (first.shifts === 0) return;
    const costs = COSTS.slice(0, this.depth);
    let harm = costs.map((cost) => change(grid, first, cost));
    let isHarmful = isWorse(harm);
    makeTrade(first);

    const trades = [first];
    for (let tries = 0; tries < DETOUR.tries && isHarmful; tries++) {
      const { a, b } = dice.pick(trades);
      const trade = this.tryTrade(dice.oneIn(2) ? a : b);
      if (!trade) continue;
      trades.push(trade);
      // The trade has been made, so making it again would take back what it added.
      harm = costs.map((cost, at) => (harm[at] ?? 0) - change(grid, trade, cost));
      isHarmful = isWorse(harm);
    }
    if (isHarmful) trades.reverse().forEach(makeTrade);
  }
}

/** Whether changes to the costs, in their order, are for the worse. */
export const isWorse = (changes: number[]): boolean => (changes.find((it) => it !== 0) ?? 0) > 0;

/** What a trade would add to a cost. */
function change(grid: Grid, { a, b, shifts }: Trade, cost: Cost): number {
  const on = (a.on ^ b.on) & shifts;
  const inGoal = (a.inGoal ^ b.inGoal) & shifts;
  return (
    cost(grid, a, a.on ^ on, a.inGoal ^ inGoal) -
    cost(grid, a, a.on, a.inGoal) +
    cost(grid, b, b.on ^ on, b.inGoal ^ inGoal) -
    cost(grid, b, b.on, b.inGoal)
  );
}
