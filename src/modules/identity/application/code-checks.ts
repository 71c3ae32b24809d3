import { Injectable } from '@nestjs/common';
import { Attempts, mustWait } from '../../../kernel/attempts';
import { Clock, MINUTE } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { hashSecret } from '../../../kernel/secrets';
import { Transactions } from '../../../kernel/transactions';
import { Config } from '../../../platform/config/config';
import { Authenticator } from '../domain/authenticator';
import { isAppCode, type SecondFactor, SecondFactors, tidyCode } from '../domain/second-factor';
import { Users } from '../domain/user';

/** A code whose attempt has been counted. Only `CodeChecks.count` makes one. */
export interface CountedCode {
  readonly counted: string;
}

/** What the caller has shown before the code: the account's password, or a link. */
export type FirstProof = 'password' | 'link';

const RECOVERY_ATTEMPTS = 10;
const RECOVERY_WINDOW = 10 * MINUTE;

/**
 * Checks a code in two steps. A wrong code undoes the transaction that it was to allow, so the
 * attempt is counted before that begins.
 */
@Injectable()
export class CodeChecks {
  constructor(
    private readonly factors: SecondFactors,
    private readonly users: Users,
    private readonly authenticator: Authenticator,
    private readonly attempts: Attempts,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /**
   * Call it outside a transaction, and only once the password or a link has been proved, so that a
   * stranger can neither use up the attempts nor learn who has a second factor.
   */
  async count(userId: string, proof: FirstProof, typed = ''): Promise<CountedCode | undefined> {
    const code = tidyCode(typed);
    if (!code) return undefined;
    if (this.config.rateLimit)
      await (isAppCode(code) ? this.countAppCode(userId) : this.countRecoveryCode(userId, proof));
    return { counted: code };
  }

  /** Uses the code up, in the open transaction, which must hold the account's lock. */
  async spend(
    factor: SecondFactor,
    { counted: code }: CountedCode,
    refusal: 'invalid_code' | 'wrong_code',
  ): Promise<void> {
    const fault = await this.faultOf(factor, code);
    if (fault) throw new AppError(refusal, fault);
    factor.attempts = 0;
    await this.factors.save(factor);
  }

  private async faultOf(factor: SecondFactor, code: string): Promise<string | null> {
    if (!isAppCode(code)) {
      if (factor.spendRecoveryCode(code)) return null;
      return factor.confirmedAt
        ? 'That is neither a 6-digit code nor one of your unused recovery codes.'
        : 'Enter the 6 digits that your app shows.';
    }
    const step = await this.authenticator.stepOf(factor.secret, code, this.clock.now());
    if (step === null) {
      return factor.confirmedAt
        ? 'That code is not right. Enter the one that your app shows now, and check that your phone’s clock is right.'
        : 'That code is not right. Check that your app has this key and not an earlier one, and that your phone’s clock is right.';
    }
    return factor.spendStep(step) ? null : 'That code is used up. Wait for your app’s next one.';
  }

  private countAppCode(userId: string): Promise<void> {
    return this.transactions.run(async () => {
      await this.users.lock(userId);
      const factor = await this.factors.confirmedOf(userId);
      if (!factor) return;
      const now = this.clock.now();
      const wait = (factor.nextAttemptAt() ?? now).getTime() - now.getTime();
      if (wait > 0)
        throw mustWait(
          wait,
          (time) => `Too many wrong codes. Try again in ${time}, or use a recovery code.`,
        );
      factor.attempts += 1;
      factor.attemptedAt = now;
      await this.factors.save(factor);
    });
  }

  /**
   * A recovery code is too long to guess, so its wait stays short. Each proof has its own count: a
   * thief of the password can't stop the member from using one with a reset link.
   */
  private async countRecoveryCode(userId: string, proof: FirstProof): Promise<void> {
    if (!(await this.factors.confirmedOf(userId))) return;
    const key = hashSecret(`recovery-code ${proof} ${userId}`);
    const { hits, left } = await this.attempts.count(key, RECOVERY_WINDOW);
    if (hits > RECOVERY_ATTEMPTS)
      throw mustWait(left, (time) => `Too many tries with a recovery code. Try again in ${time}.`);
  }
}
