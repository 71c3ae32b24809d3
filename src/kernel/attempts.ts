import { countOf } from '../shared/format/count-of';
import { HOUR, MINUTE, SECOND } from './clock';
import { AppError } from './errors';

export interface AttemptCount {
  hits: number;
  /** Until the window ends, in milliseconds. */
  left: number;
}

/** Counts in fixed windows, across instances. A window begins with its first attempt. */
export abstract class Attempts {
  /** Call it outside a transaction, whose failure would undo the count. */
  abstract count(key: string, windowMs: number): Promise<AttemptCount>;
}

function inWords(waitMs: number): string {
  if (waitMs <= MINUTE) return 'a minute';
  return waitMs > 2 * HOUR
    ? countOf(Math.ceil(waitMs / HOUR), 'hour')
    : countOf(Math.ceil(waitMs / MINUTE), 'minute');
}

/** `say` is given the wait in words, such as "20 minutes". */
export function mustWait(waitMs: number, say: (wait: string) => string): AppError {
  const retryAfter = Math.ceil(waitMs / SECOND);
  return new AppError('rate_limited', say(inWords(waitMs)), { retryAfter });
}
