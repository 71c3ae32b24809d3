import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { hourly, Jobs } from '../../../kernel/jobs';
import { hashSecret, newSecret } from '../../../kernel/secrets';
import { Signer } from '../../../kernel/signer';
import { Settings } from '../../settings';
import { SecondFactors } from '../domain/second-factor';
import {
  ACCESS_TOKEN_LIFETIME,
  SESSION_LIFETIME,
  type SessionHolder,
  type SessionRef,
  Sessions,
} from '../domain/session';
import type { User } from '../domain/user';
import { CodeChecks, type CountedCode, type FirstProof } from './code-checks';
import { Journeys } from './journeys';

export interface Tokens {
  accessToken: string;
  refreshToken: string;
}

export interface SignedIn extends Tokens {
  user: User;
  owesSecondFactor: boolean;
}

/** What comes with a request to sign in, besides its password or link. */
export interface SignInAttempt {
  device: string | null;
  code?: string;
}

interface CountedAttempt {
  device: string | null;
  code?: CountedCode;
}

/** Starts, recognises, prolongs and ends sign-ins. */
@Injectable()
export class SignIns implements OnModuleInit {
  constructor(
    private readonly sessions: Sessions,
    private readonly factors: SecondFactors,
    private readonly codes: CodeChecks,
    private readonly settings: Settings,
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

  /** Comes after the password or link is proved, and before the transaction that calls `start`. */
  async count(
    userId: string,
    proof: FirstProof,
    { device, code }: SignInAttempt,
  ): Promise<CountedAttempt> {
    return { device, code: await this.codes.count(userId, proof, code) };
  }

  /**
   * Every sign-in begins here, so none can miss the second factor. Call it in the transaction that
   * locks the account: a refusal then undoes the rest, such as a spent link or a new password.
   */
  async start(user: User, { device, code }: CountedAttempt = { device: null }): Promise<SignedIn> {
    const factor = await this.factors.confirmedOf(user.id);
    if (factor) {
      if (!code) {
        throw new AppError(
          'code_required',
          'Enter the code from your authenticator app, or a recovery code.',
        );
      }
      await this.codes.spend(factor, code, 'invalid_code');
    }
    const now = this.clock.now();
    const id = randomUUID();
    const refreshToken = newSecret();
    await this.sessions.add({
      id,
      userId: user.id,
      refreshHash: hashSecret(refreshToken),
      device,
      createdAt: now,
      expiresAt: after(now, SESSION_LIFETIME),
    });
    await this.journeys.see(user.id);
    return {
      user,
      owesSecondFactor: await this.owesSecondFactor(user),
      refreshToken,
      accessToken: this.accessToken({ userId: user.id, sessionId: id }),
    };
  }

  /** Whether this is an admin who lacks the second factor that the site requires of admins. */
  async owesSecondFactor({ id, role }: User): Promise<boolean> {
    if (role !== 'admin' || !(await this.settings.get()).requireAdminTwoFactor) return false;
    return !(await this.factors.confirmedOf(id));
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

  end(session: SessionRef): Promise<void> {
    return this.sessions.end(session);
  }

  endAll(userId: string, exceptSessionId?: string): Promise<void> {
    return this.sessions.endAll(userId, exceptSessionId);
  }

  private accessToken({ userId, sessionId }: SessionRef): string {
    return this.signer.sign('access', { sub: userId, sid: sessionId }, ACCESS_TOKEN_LIFETIME);
  }
}
