import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { Jobs } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import type { MemberViewer } from '../../../kernel/viewer';
import { Settings } from '../../settings';
import { Authenticator, type Enrolment } from '../domain/authenticator';
import { TwoFactorChanged } from '../domain/events';
import { SecondFactor, SecondFactors } from '../domain/second-factor';
import { Users } from '../domain/user';
import { CodeChecks, type CountedCode } from './code-checks';
import { Members } from './members';
import { Passwords } from './passwords';
import { SignIns } from './sign-ins';

export interface TwoFactorStatus {
  enabled: boolean;
  required: boolean;
  recoveryCodesLeft: number;
  recoveryCodesSaved: boolean;
}

function alreadyOn(): AppError {
  return new AppError('two_factor_on', 'Two-step sign-in is already on for your account.');
}

/** Turns a member's second factor on and off. `SignIns` is what asks for its codes. */
@Injectable()
export class TwoFactor {
  constructor(
    private readonly factors: SecondFactors,
    private readonly users: Users,
    private readonly members: Members,
    private readonly passwords: Passwords,
    private readonly signIns: SignIns,
    private readonly codes: CodeChecks,
    private readonly authenticator: Authenticator,
    private readonly settings: Settings,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  async statusOf(userId: string): Promise<TwoFactorStatus> {
    const { role } = await this.members.get(userId);
    const factor = await this.factors.confirmedOf(userId);
    return {
      enabled: factor !== null,
      required: role === 'admin' && (await this.settings.get()).requireAdminTwoFactor,
      recoveryCodesLeft: factor?.recoveryHashes.length ?? 0,
      recoveryCodesSaved: factor?.unsavedSince === null,
    };
  }

  /** Signing in stays as it is until `confirm`. Beginning again replaces the secret. */
  async begin(userId: string, password: string): Promise<Enrolment> {
    const confirmed = await this.passwords.confirm(userId, password);
    const { email } = await this.members.get(userId);
    const enrolment = await this.authenticator.enrol((await this.settings.get()).siteName, email);
    await confirmed(async () => {
      const factor = (await this.factors.of(userId)) ?? new SecondFactor(userId, enrolment.secret);
      if (factor.confirmedAt) throw alreadyOn();
      factor.secret = enrolment.secret;
      await this.factors.save(factor);
    });
    return enrolment;
  }

  /** Resolves to the recovery codes. Other devices are signed out, because they gave no code. */
  async confirm({ id: userId, sessionId }: MemberViewer, typed: string): Promise<string[]> {
    if (await this.factors.confirmedOf(userId)) throw alreadyOn();
    const code = await this.codes.count(userId, 'password', typed);
    return this.transactions.run(async () => {
      await this.users.lock(userId);
      const factor = await this.factors.of(userId);
      if (!factor)
        throw new AppError('two_factor_off', 'No set-up is under way. Please start again.');
      if (factor.confirmedAt) throw alreadyOn();
      await this.spend(factor, code);
      factor.confirmedAt = factor.unsavedSince = this.clock.now();
      const recoveryCodes = factor.issueRecoveryCodes();
      await this.factors.save(factor);
      await this.signIns.endAll(userId, sessionId);
      await this.jobs.enqueue(TwoFactorChanged, { userId, isOn: true });
      return recoveryCodes;
    });
  }

  async renewRecoveryCodes(userId: string, password: string, typed?: string): Promise<string[]> {
    const confirmed = await this.passwords.confirm(userId, password);
    const code = await this.codes.count(userId, 'password', typed);
    return confirmed(async () => {
      const factor = await this.get(userId);
      const now = this.clock.now();
      if (code || !factor.mayReissueWithoutCode(now)) {
        await this.spend(factor, code);
        factor.unsavedSince = now;
      }
      const recoveryCodes = factor.issueRecoveryCodes();
      await this.factors.save(factor);
      return recoveryCodes;
    });
  }

  noteCodesSaved(userId: string): Promise<void> {
    return this.transactions.run(async () => {
      await this.users.lock(userId);
      const factor = await this.get(userId);
      factor.unsavedSince = null;
      await this.factors.save(factor);
    });
  }

  async turnOff(userId: string, password: string, typed: string): Promise<void> {
    const confirmed = await this.passwords.confirm(userId, password);
    const code = await this.codes.count(userId, 'password', typed);
    await confirmed(async () => {
      await this.spend(await this.get(userId), code);
      await this.delete(userId);
    });
  }

  async removeAsAdmin(admin: MemberViewer, userId: string): Promise<void> {
    const { id } = await this.members.get(userId);
    if (id === admin.id)
      throw new AppError('forbidden', 'Turn off your own on your account page, with a code.');
    await this.remove(id);
  }

  /**
   * For someone who has lost their phone and their codes. The phone may still be signed in, so every
   * device is signed out. False if there was nothing to remove.
   */
  remove(userId: string): Promise<boolean> {
    return this.transactions.run(async () => {
      await this.users.lock(userId);
      if (!(await this.factors.confirmedOf(userId))) return false;
      await this.delete(userId);
      await this.signIns.endAll(userId);
      return true;
    });
  }

  private async delete(userId: string): Promise<void> {
    await this.factors.delete(userId);
    await this.jobs.enqueue(TwoFactorChanged, { userId, isOn: false });
  }

  private async get(userId: string): Promise<SecondFactor> {
    const factor = await this.factors.confirmedOf(userId);
    if (!factor) throw new AppError('two_factor_off', 'Two-step sign-in is off for your account.');
    return factor;
  }

  private async spend(factor: SecondFactor, code: CountedCode | undefined): Promise<void> {
    if (!code) throw new AppError('wrong_code', 'Enter a code from your authenticator app.');
    await this.codes.spend(factor, code, 'wrong_code');
  }
}
