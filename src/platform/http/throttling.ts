import {
  applyDecorators,
  type CallHandler,
  type DynamicModule,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  UseGuards,
  UseInterceptors,
} from '@nestjs/common';
import {
  Throttle,
  ThrottlerGuard,
  type ThrottlerLimitDetail,
  ThrottlerModule,
  type ThrottlerStorage,
} from '@nestjs/throttler';
import type { Request } from 'express';
import { lastValueFrom, type Observable, of } from 'rxjs';
import { Attempts, mustWait } from '../../kernel/attempts';
import { MINUTE, SECOND } from '../../kernel/clock';
import { emailKey } from '../../kernel/email-address';
import { Config } from '../config/config';
import type { IdentifiedRequest } from './access';
import { AttemptsQueue } from './attempts-queue';

function storageOn(attempts: Attempts): ThrottlerStorage {
  return {
    async increment(key, windowMs, limit) {
      const { hits, left } = await attempts.count(key, windowMs);
      const seconds = Math.ceil(left / SECOND);
      return {
        totalHits: hits,
        isBlocked: hits > limit,
        timeToExpire: seconds,
        timeToBlockExpire: seconds,
      };
    },
  };
}

@Injectable()
export class AttemptsGuard extends ThrottlerGuard {
  protected override throwThrottlingException(
    _context: ExecutionContext,
    { timeToExpire }: ThrottlerLimitDetail,
  ): Promise<void> {
    throw mustWait(
      timeToExpire * SECOND,
      (wait) => `Too many attempts. Please try again in ${wait}.`,
    );
  }
}

@Injectable()
class QueuedAttempts implements NestInterceptor {
  constructor(
    private readonly queue: AttemptsQueue,
    private readonly attempts: AttemptsGuard,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    return this.queue.run(context.switchToHttp().getRequest<Request>(), async () => {
      await this.attempts.canActivate(context);
      return of(await lastValueFrom<unknown>(next.handle()));
    });
  }
}

/** The account a request is about: the member's own, or whichever its body names. */
function accountOf(request: Partial<IdentifiedRequest>): string {
  const { email, token } = (request.body ?? {}) as Record<string, unknown>;
  if (request.viewer) return request.viewer.id;
  if (typeof email === 'string') return emailKey(email);
  return typeof token === 'string' ? token : '';
}

function accountOnNetwork(request: Partial<IdentifiedRequest>): string {
  return `${request.ip ?? ''} ${accountOf(request)}`;
}

export function throttlingModule(): DynamicModule {
  const ttl = 10 * MINUTE;
  return ThrottlerModule.forRootAsync({
    inject: [Config, Attempts],
    useFactory: (config: Config, attempts: Attempts) => ({
      storage: storageOn(attempts),
      setHeaders: false,
      skipIf: () => !config.rateLimit,
      throttlers: [
        // Roomy, because a whole club may share one network.
        { name: 'network', ttl, limit: 100 },
        // Counted per network first, so that a stranger's guesses don't lock the member out.
        { name: 'account', ttl, limit: 10, getTracker: accountOnNetwork },
        { name: 'account-anywhere', ttl, limit: 50, getTracker: accountOf },
      ],
    }),
  });
}

function limits(attemptsPerAccount: number): MethodDecorator {
  return Throttle({
    account: { limit: attemptsPerAccount },
    'account-anywhere': { limit: 5 * attemptsPerAccount },
  });
}

/** Limits how often a route may be tried from one network, and for one account, in ten minutes. */
export function Throttled(attemptsPerAccount = 10): MethodDecorator {
  return applyDecorators(UseGuards(AttemptsGuard), limits(attemptsPerAccount));
}

/** Like `Throttled`, plus a queue, because guests can come from any number of networks. */
export function ThrottledAndQueued(attemptsPerAccount = 10): MethodDecorator {
  return applyDecorators(UseInterceptors(QueuedAttempts), limits(attemptsPerAccount));
}
