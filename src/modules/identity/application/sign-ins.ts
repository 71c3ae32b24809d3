import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import type { CurrentUser } from '../../../kernel/current-user';
import { hourly, Jobs } from '../../../kernel/jobs';
import { Signer } from '../../../kernel/signer';
import { hashSecret, newSecret } from '../domain/secrets';
import { ACCESS_TOKEN_LIFETIME, SESSION_LIFETIME, Sessions } from '../domain/session';
import type { User } from '../domain/user';

export interface Tokens {
  accessToken: string;
  refreshToken: string;
}

export interface SignedIn extends Tokens {
  user: User;
}

/** Starts, recognises, prolongs and ends sign-ins. */
@Injectable()
export class SignIns implements OnModuleInit {
  constructor(
    private readonly sessions: Sessions,
    private readonly signer: Signer,
    private readonly clock: Clock,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat('identity.clear-sessions', hourly, () =>
      this.sessions.clearExpired(this.clock.now()),
    );
  }

  async start(user: User): Promise<SignedIn> {
    const now = this.clock.now();
    const id = randomUUID();
    const refreshToken = newSecret();
    await this.sessions.add({
      id,
      userId: user.id,
      refreshHash: hashSecret(refreshToken),
      createdAt: now,
      expiresAt: after(now, SESSION_LIFETIME),
    });
    return { user, refreshToken, accessToken: this.accessToken(user.id, id) };
  }

  holder(sessionId: string): Promise<CurrentUser | null> {
    return this.sessions.holder(sessionId, this.clock.now());
  }

  /** The refresh token stays the same, so that tabs refreshing together can't sign each other out. */
  async refresh(refreshToken: string): Promise<(Tokens & { holder: CurrentUser }) | null> {
    const now = this.clock.now();
    const holder = await this.sessions.extend(
      hashSecret(refreshToken),
      now,
      after(now, SESSION_LIFETIME),
    );
    return (
      holder && { holder, refreshToken, accessToken: this.accessToken(holder.id, holder.sessionId) }
    );
  }

  end(sessionId: string): Promise<void> {
    return this.sessions.end(sessionId);
  }

  endAll(userId: string, exceptSessionId?: string): Promise<void> {
    return this.sessions.endAll(userId, exceptSessionId);
  }

  private accessToken(userId: string, sessionId: string): string {
    return this.signer.sign('access', { sub: userId, sid: sessionId }, ACCESS_TOKEN_LIFETIME);
  }
}
