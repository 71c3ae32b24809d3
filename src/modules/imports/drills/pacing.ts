import { setImmediate as nextTurn } from 'node:timers/promises';

const LONGEST_TURN_MS = 15;

/** The items, with a pause for other requests whenever the work on them has taken a while. */
export async function* paced<T>(items: Iterable<T>): AsyncGenerator<T> {
  let started = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - started < LONGEST_TURN_MS) continue;
    await nextTurn();
    started = performance.now();
  }
}
