import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import { hourly, Jobs } from '../../../kernel/jobs';
import { hashSecret, newSecret } from '../../../kernel/secrets';
import { Signer } from '../../../kernel/signer';
import {
  ACCESS_TOKEN_LIFETIME,
  SESSION_LIFETIME,
  type SessionHolder,
  type SessionRef,
  Sessions,
} from '../domain/session';
import type { User } from '../domain/user';
import { Journeys } from './journeys';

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
    private readonly journeys: Journeys,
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
    await this.journeys.see(user.id);
    return {
      user,
      refreshToken,
      accessToken: this.accessToken({ userId: user.id, sessionId: id }),
    };
  }

  /** While this stays the same, an answer of `holder` is good until its `expiresAt`. */
  revision(): Promise<string> {
    return this.sessions.revision();
  }

  holder(session: SessionRef): Promise<SessionHolder | null> {
    return this.sessions.holder(session, this.clock.now());
  }

  /** The refresh token stays the same, so that tabs refreshing together can't sign each other out. */
  async refresh(refreshToken: string): Promise<(Tokens & SessionRef) | null> {
    const now = this.clock.now();
    const session = await this.sessions.extend(
      hashSecret(refreshToken),
      now,
      after(now, SESSION_LIFETIME),
    );
    if (session) await this.journeys.see(session.userId);
    return session && { ...session, refreshToken, accessToken: this.accessToken(session) };
  }

  end(sessionId: string): Promise<void> {
    return this.sessions.end(sessionId);
  }

  endAll(userId: string, exceptSessionId?: string): Promise<void> {
    return this.sessions.endAll(userId, exceptSessionId);
  }

  private accessToken({ userId, sessionId }: SessionRef): string {
    return this.signer.sign('access', { sub: userId, sid: sessionId }, ACCESS_TOKEN_LIFETIME);
  }
}
