/** Each lane has workers of its own, so a slow mail server never holds up billing. */
export type Lane = 'events' | 'mail' | 'bulk-mail' | 'billing' | 'upkeep' | 'video';

/** A kind of job, or an event that other modules may handle. Its name is stored with queued jobs. */
export class JobType<Payload extends object = Record<string, never>> {
  /** Only carries the payload's type. */
  declare readonly payload: Payload;

  constructor(readonly name: string) {}
}

export interface JobRun {
  /** The same on every attempt, so a handler can make itself idempotent. */
  id: string;
  isLastAttempt: boolean;
}

export type JobHandler<Payload> = (payload: Payload, run: JobRun) => Promise<unknown>;

export abstract class Jobs {
  /** Queues one job for each handler of the type, as part of the open transaction if there is one. */
  abstract enqueue<P extends object>(type: JobType<P>, payload: P): Promise<void>;

  /**
   * For work that is asked for in bursts, and reads all that it needs when it runs. The job waits a
   * moment, and is not queued while an equal one has yet to start. Call it outside a transaction, or
   * that one might run before the commit.
   */
  abstract enqueueUnlessWaiting<P extends object>(type: JobType<P>, payload: P): Promise<void>;

  /** A handler that throws is tried again for about three days. One handler per type and lane. */
  abstract handle<P extends object>(type: JobType<P>, lane: Lane, handler: JobHandler<P>): void;

  /**
   * Runs the work once in each period, however many instances there are. `periodOf` names the
   * period that a time falls in; later periods must sort after earlier ones. A period that began
   * while the server was down is made up when it starts.
   */
  abstract repeat(
    name: string,
    periodOf: (now: Date) => string | Promise<string>,
    work: () => Promise<unknown>,
  ): void;
}

export function hourly(now: Date): string {
  return now.toISOString().slice(0, 13);
}

export function everyMinute(now: Date): string {
  return now.toISOString().slice(0, 16);
}
