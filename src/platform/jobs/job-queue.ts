import { hash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable, Logger } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { types } from 'pg';
import PgBoss from 'pg-boss';
import { Clock, SECOND } from '../../kernel/clock';
import { type JobHandler, Jobs, JobType, type Lane } from '../../kernel/jobs';
import { Database } from '../database/database';
import { LANES, RESTARTS, RETENTION_DAYS, SITE_LANES } from './job-limits';
import { JobPulse, PULSE_INTERVAL } from './job-pulse';

// pg-boss 10 has no ceiling for its back-off, so after a long outage it would sit idle for hours.
// Waits double from one second to five minutes; 870 attempts span three days.
const LONGEST_WAIT_SECONDS = 300;
const ATTEMPTS = 870;
const TIME_TO_FINISH = 10 * SECOND;
const REST_OF_A_BURST = SECOND / 4;

interface QueuedJob {
  id: string;
  type: string;
  payload: object;
  attempt: number;
}

interface Recurring {
  type: JobType;
  periodOf: (now: Date) => string | Promise<string>;
}

@Injectable()
export class JobQueue extends Jobs implements BeforeApplicationShutdown {
  private readonly logger = new Logger('jobs');
  private readonly handlers = new Map<string, Map<Lane, JobHandler<never>>>();
  private readonly recurring: Recurring[] = [];
  private readonly workers = new Map<Lane, string[]>();
  private readonly busyWorkers = new Set<string>();
  private readonly boss: PgBoss;
  private readonly pulse: JobPulse;
  private pulseTimer?: NodeJS.Timeout;
  /** The queue's statements and jobs that have begun and not ended. */
  private underWay = 0;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {
    super();
    this.pulse = new JobPulse(db);
    this.boss = new PgBoss({
      db: { executeSql: (text, values) => this.counted(this.executeSql(text, values)) },
      schedule: false,
      maintenanceIntervalSeconds: 30,
      archiveCompletedAfterSeconds: 600,
      deleteAfterHours: 1,
    });
    this.boss.on('error', ({ message }) => this.logger.error({ msg: 'The queue failed', message }));
  }

  /** Makes the queue ready to take jobs. */
  async open(): Promise<void> {
    await this.boss.start();
    const existing = new Set((await this.boss.getQueues()).map(({ name }) => name));
    for (const lane of Object.keys(LANES))
      if (!existing.has(lane)) await this.boss.createQueue(lane);
  }

  /** Only a server or a worker works on jobs; another command queues them and leaves. */
  async startWorking(lanes = SITE_LANES): Promise<void> {
    for (const lane of lanes) {
      const work = (): Promise<string> => this.startWorker(lane);
      this.workers.set(lane, await Promise.all(Array.from({ length: LANES[lane].workers }, work)));
    }
    // Errors are ignored here, because the workers already log a database outage.
    const beat = (): void => void this.counted(this.pulse.beat()).catch(() => undefined);
    this.pulseTimer = setInterval(beat, PULSE_INTERVAL);
    await this.enqueueDueWork();
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.workers.clear();
    clearInterval(this.pulseTimer);
    // pg-boss's own graceful stop overlooks a worker that is just fetching, whose job would then
    // run against a closed database.
    for (const lane of Object.keys(LANES)) await this.boss.offWork(lane);
    const deadline = performance.now() + TIME_TO_FINISH;
    do await sleep(10);
    while (this.underWay > 0 && performance.now() < deadline);
    await this.boss.stop({ graceful: false });
  }

  handle<P extends object>(type: JobType<P>, lane: Lane, handler: JobHandler<P>): void {
    const lanes = this.handlers.get(type.name) ?? new Map<Lane, JobHandler<never>>();
    if (lanes.has(lane)) throw new Error(`${type.name} already has a handler in lane ${lane}`);
    this.handlers.set(type.name, lanes.set(lane, handler));
  }

  async enqueue<P extends object>(type: JobType<P>, payload: P): Promise<void> {
    for (const lane of this.handlers.get(type.name)?.keys() ?? []) {
      await this.send(lane, { id: randomUUID(), type: type.name, payload, attempt: 1 });
      this.db.afterCommit(() => this.wake(lane));
    }
  }

  async enqueueUnlessWaiting<P extends object>(type: JobType<P>, payload: P): Promise<void> {
    const job = { type: type.name, payload, attempt: 1 };
    for (const lane of this.handlers.get(type.name)?.keys() ?? []) {
      // A job that this sees waiting starts after now, even if a worker is just taking it.
      const waiting = await this.db.query(
        `select from pgboss.job where name = $1 and state = 'created' and data - 'id' = $2 limit 1`,
        [lane, job],
      );
      if (waiting.length > 0) continue;
      await this.send(lane, { id: randomUUID(), ...job });
      setTimeout(() => this.wake(lane), REST_OF_A_BURST).unref();
    }
  }

  repeat(name: string, periodOf: Recurring['periodOf'], work: () => Promise<unknown>): void {
    const type = new JobType(name);
    this.handle(type, 'upkeep', work);
    this.recurring.push({ type, periodOf });
  }

  @Cron(CronExpression.EVERY_MINUTE)
  async enqueueDueWork(): Promise<void> {
    if (!this.workers.has('upkeep')) return;
    const latest = await this.db.query<{ name: string; period: string }>(
      'select name, period from recurring_work',
    );
    for (const { type, periodOf } of this.recurring) {
      const period = await periodOf(this.clock.now());
      if (latest.some((it) => it.name === type.name && it.period === period)) continue;
      await this.db.run(async () => {
        const claimed = await this.db.query(
          `insert into recurring_work (name, period) values ($1, $2)
           on conflict (name) do update set period = $2 where recurring_work.period < $2
           returning name`,
          [type.name, period],
        );
        if (claimed.length > 0) await this.enqueue(type, {});
      });
    }
  }

  private async startWorker(lane: Lane): Promise<string> {
    const worker: string = await this.boss.work<QueuedJob>(lane, async (jobs) => {
      this.busyWorkers.add(worker);
      try {
        for (const { id, data } of jobs)
          await this.counted(this.pulse.during(id, () => this.attempt(lane, data)));
      } finally {
        this.busyWorkers.delete(worker);
        // There may be more: look again now, not at the next poll.
        this.boss.notifyWorker(worker);
      }
    });
    return worker;
  }

  private async attempt(lane: Lane, job: QueuedJob): Promise<void> {
    const { id, type, attempt } = job;
    const isLastAttempt = attempt >= ATTEMPTS;
    try {
      const handler = this.handlers.get(type)?.get(lane);
      if (!handler) throw new Error('This version has no handler for the job');
      await handler(job.payload as never, { id, isLastAttempt });
    } catch (err) {
      if (isLastAttempt) {
        this.logger.error({ msg: 'A job failed for good', id, type, err });
        return;
      }
      const wait = Math.min(2 ** (attempt - 1), LONGEST_WAIT_SECONDS);
      this.logger.warn({ msg: 'A job failed and will run again', id, type, attempt, wait, err });
      await this.send(lane, { ...job, attempt: attempt + 1 }, wait);
    }
  }

  private async send(lane: Lane, job: QueuedJob, startAfter = 0): Promise<void> {
    await this.boss.send(lane, job, {
      startAfter,
      expireInSeconds: LANES[lane].seconds,
      retryLimit: RESTARTS,
      retentionDays: RETENTION_DAYS,
    });
  }

  private counted<T>(work: Promise<T>): Promise<T> {
    this.underWay += 1;
    return work.finally(() => (this.underWay -= 1));
  }

  /** One job needs one worker. The idle ones take turns, and a busy one looks again when it is done. */
  private wake(lane: Lane): void {
    const workers = this.workers.get(lane) ?? [];
    const idle = workers.find((it) => !this.busyWorkers.has(it));
    if (idle === undefined) return;
    this.workers.set(lane, [...workers.filter((it) => it !== idle), idle]);
    this.boss.notifyWorker(idle);
  }

  private executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    // pg-boss has a few long statements, which take longer to read and plan than to run. Only one
    // with values is sure to be a single statement, as a prepared one must be.
    const name = values?.length && this.db.mayPrepare ? hash('sha1', text) : undefined;
    return this.db.withConnection(async (connection) => {
      try {
        return await connection.query({ name, text, values, types });
      } catch (error) {
        // pg-boss sends whole transactions as one string. Don't return one to the pool half done.
        if (text.trimStart().startsWith('BEGIN')) await connection.query('rollback');
        throw error;
      }
    });
  }
}
