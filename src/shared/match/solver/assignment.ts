import { count, has, only } from './bits';

/**
 * A different column for each row of `costs`, at the least total cost. It works out the cheapest way to
 * give every set of n columns to the first n rows, which is quick for the eleven places of a side.
 */
export function cheapestAssignment(costs: number[][], columns: number): number[] {
  const least = new Float64Array(2 ** columns).fill(Infinity, 1);
  const lastTaken = new Uint8Array(least.length);
  let best = { taken: 0, cost: Infinity };
  for (let taken = 0; taken < least.length; taken++) {
    const soFar = least[taken] ?? Infinity;
    const row = costs[count(taken)];
    if (!row && soFar < best.cost) best = { taken, cost: soFar };
    for (let column = 0; row && column < columns; column++) {
      if (has(taken, column)) continue;
      const cost = soFar + (row[column] ?? Infinity);
      if (cost >= (least[taken | only(column)] ?? 0)) continue;
      least[taken | only(column)] = cost;
      lastTaken[taken | only(column)] = column;
    }
  }

  const chosen: number[] = [];
  for (let { taken } = best; taken > 0;) {
    const column = lastTaken[taken] ?? 0;
    chosen.unshift(column);
    taken ^= only(column);
  }
  return chosen;
}
