import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import type { CurrentUser } from '../../../kernel/current-user';
import { AppError } from '../../../kernel/errors';
import { Jobs } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import { Settings } from '../../settings';
import { AccountLink, AccountLinks } from '../domain/account-link';
import { PasswordChanged } from '../domain/events';
import { PasswordHasher } from '../domain/secrets';
import { type User, Users } from '../domain/user';
import { addressLock, MailedLinks } from './mailed-links';
import { Registration } from './registration';
import { type SignedIn, SignIns } from './sign-ins';

function invalidCredentials(): AppError {
  return new AppError('invalid_credentials', 'The email or password is not right.');
}

function wrongPassword(): AppError {
  return new AppError('wrong_password', 'Your current password is not right.');
}

/** Everything that checks or replaces a password. */
@Injectable()
export class Passwords {
  constructor(
    private readonly users: Users,
    private readonly links: AccountLinks,
    private readonly mailedLinks: MailedLinks,
    private readonly registration: Registration,
    private readonly signIns: SignIns,
    private readonly hasher: PasswordHasher,
    private readonly settings: Settings,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  async signIn(email: string, password: string): Promise<SignedIn> {
    const user = await this.users.byEmail(email);
    const matches = await this.hasher.matches(user?.passwordHash ?? null, password);
    if (user && matches && this.hasher.isOutdated(user.passwordHash)) {
      await this.rehash(user, password);
      // Checked again, because another first sign-in or a reset may have got there first.
      return this.signIn(email, password);
    }
    if (user && matches) {
      return this.unlessChanged(user, invalidCredentials, (same) => this.signIns.start(same));
    }

    const signUp = await this.registration.waitingSignUp(user, password);
    if (!user || !signUp) throw invalidCredentials();
    if ((await this.settings.get()).requireEmailVerification) {
      throw new AppError(
        'email_not_verified',
        'Please confirm your email first, with the link we sent you.',
      );
    }
    const admitted = await this.registration.admitUnverified(user.email, signUp);
    if (!admitted) throw invalidCredentials();
    return this.signIns.start(admitted);
  }

  /** For changes that a borrowed phone must not be enough to make. */
  async confirm(userId: string, password: string): Promise<User> {
    const user = await this.users.byId(userId);
    if (user && (await this.hasher.matches(user.passwordHash, password))) return user;
    throw wrongPassword();
  }

  async requestReset(email: string): Promise<void> {
    const user = await this.users.byEmail(email);
    if (user) await this.mailedLinks.send(new AccountLink('reset', user, this.clock.now()));
  }

  async reset(token: string, password: string): Promise<SignedIn> {
    const passwordHash = await this.hasher.hash(password);
    return this.mailedLinks.spend('reset', token, async (_link, user) => {
      if (!user.isClaimed()) await this.registration.announce(user);
      // The link proves the address as well as a verification link would.
      user.emailVerifiedAt ??= this.clock.now();
      await this.replace(user, passwordHash);
      return this.signIns.start(user);
    });
  }

  async change(caller: CurrentUser, currentPassword: string, newPassword: string): Promise<void> {
    const checked = await this.confirm(caller.id, currentPassword);
    const passwordHash = await this.hasher.hash(newPassword);
    await this.unlessChanged(checked, wrongPassword, (user) =>
      this.replace(user, passwordHash, caller.sessionId),
    );
  }

  private async rehash(checked: User, password: string): Promise<void> {
    const passwordHash = await this.hasher.hash(password);
    await this.transactions.runExclusive(addressLock(checked.email), async () => {
      const user = await this.users.byId(checked.id);
      if (user?.passwordHash !== checked.passwordHash) return;
      user.passwordHash = passwordHash;
      await this.users.save(user);
    });
  }

  private async replace(user: User, passwordHash: string, keptSessionId?: string): Promise<void> {
    user.passwordHash = passwordHash;
    await this.users.save(user);
    await this.signIns.endAll(user.id, keptSessionId);
    await this.links.deleteAll(user.id);
    await this.jobs.enqueue(PasswordChanged, { userId: user.id });
  }

  /** A request that was checking the old password during a reset must not outlive that reset. */
  private unlessChanged<T>(
    checked: User,
    refusal: () => AppError,
    work: (user: User) => Promise<T>,
  ): Promise<T> {
    return this.transactions.runExclusive(addressLock(checked.email), async () => {
      const user = await this.users.byId(checked.id);
      if (user?.passwordHash !== checked.passwordHash) throw refusal();
      return work(user);
    });
  }
}
