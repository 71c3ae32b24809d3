import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  UseInterceptors,
} from '@nestjs/common';
import { lastValueFrom, type Observable, of } from 'rxjs';
import { SECOND } from '../../kernel/clock';
import { ConcurrencyLimit } from '../../kernel/concurrency-limit';
import { Config } from '../config/config';
import type { IdentifiedRequest } from './access';

/** A member may keep the server busy for a fifth of the time, after a burst of three seconds. */
const COST_PER_MS = 5;
const BURST_MS = 3 * SECOND * COST_PER_MS;
const LONGEST_PAUSE_MS = 10 * SECOND;
const REFUSAL_DELAY_MS = SECOND;

interface Turns {
  queue: ConcurrencyLimit;
  inside: number;
  /** When the time that the member has used is made up for. */
  evenAt: number;
}

@Injectable()
class MemberTurns implements NestInterceptor {
  private readonly members = new Map<string, Turns>();

  constructor(private readonly config: Config) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const { viewer, method } = context.switchToHttp().getRequest<IdentifiedRequest>();
    if (!viewer || method === 'GET') return next.handle();
    const turns = this.turnsOf(viewer.id);
    turns.inside += 1;
    try {
      if (!turns.queue.hasRoom()) await sleep(REFUSAL_DELAY_MS);
      return of(await turns.queue.run(() => this.take(turns, next)));
    } finally {
      turns.inside -= 1;
    }
  }

  private async take(turns: Turns, next: CallHandler): Promise<unknown> {
    const pause = turns.evenAt - BURST_MS - performance.now();
    if (pause > 0 && this.config.rateLimit) await sleep(Math.min(pause, LONGEST_PAUSE_MS));
    const startedAt = performance.now();
    return lastValueFrom<unknown>(next.handle()).finally(() => {
      const cost = (performance.now() - startedAt) * COST_PER_MS;
      turns.evenAt = Math.max(turns.evenAt, startedAt) + cost;
    });
  }

  private turnsOf(memberId: string): Turns {
    for (const [id, { inside, evenAt }] of this.members)
      if (inside === 0 && evenAt < performance.now()) this.members.delete(id);
    const turns = this.members.get(memberId) ?? {
      queue: new ConcurrencyLimit({ atOnce: 1, waiting: 50 }),
      inside: 0,
      evenAt: 0,
    };
    this.members.set(memberId, turns);
    return turns;
  }
}

/**
 * For a controller whose writes compute under a lock. Each member's run one at a time, and wait here
 * rather than on a database connection. One who keeps sending them is slowed down.
 */
export function MemberTakesTurns(): ClassDecorator {
  return UseInterceptors(MemberTurns);
}
