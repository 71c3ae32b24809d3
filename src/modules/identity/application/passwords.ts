import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { Jobs } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import type { MemberViewer } from '../../../kernel/viewer';
import { localRedirect } from '../../../shared/input/links';
import { Settings } from '../../settings';
import { AccountLink, AccountLinks } from '../domain/account-link';
import { PasswordChanged } from '../domain/events';
import { PasswordHasher } from '../domain/password-hasher';
import { type User, Users } from '../domain/user';
import { MailedLinks } from './mailed-links';
import { Registration } from './registration';
import { type SignedIn, type SignInAttempt, SignIns } from './sign-ins';

/**
 * Runs work that needed the password, in a transaction that locks the account. It refuses if the
 * password has changed since: checking one takes long enough for a reset to happen meanwhile.
 */
export type WhileConfirmed = <T>(work: (user: User) => Promise<T>) => Promise<T>;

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

  async signIn(email: string, password: string, attempt: SignInAttempt): Promise<SignedIn> {
    const accounts = await this.users.allByEmail(email);
    const user = await this.holderOf(password, accounts);
    if (user && this.hasher.isOutdated(user.passwordHash)) {
      await this.rehash(user, password);
      // Checked again, because another first sign-in or a reset may have got there first.
      return this.signIn(email, password, attempt);
    }
    if (user) {
      const counted = await this.signIns.count(user.id, 'password', attempt);
      const confirmed = this.whileUnchanged(user, invalidCredentials);
      return confirmed((same) => this.signIns.start(same, counted));
    }

    const waiting = await this.registration.waitingSignUp(accounts, password);
    if (!waiting) throw invalidCredentials();
    if ((await this.settings.get()).requireEmailVerification) {
      // The same words answer a sign-up for an address that already has an account.
      throw new AppError(
        'email_not_verified',
        'Please confirm your email first, with the link that we email you. If this address had an account before you signed up, use its earlier password.',
      );
    }
    const signedIn = await this.registration.admitUnverified(waiting, attempt.device);
    if (!signedIn) throw invalidCredentials();
    return signedIn;
  }

  /** Asks for the password again before a sensitive change. Make the change inside the result. */
  async confirm(userId: string, password: string): Promise<WhileConfirmed> {
    const user = await this.users.byId(userId);
    if (!user || !(await this.hasher.matches(user.passwordHash, password))) throw wrongPassword();
    return this.whileUnchanged(user, wrongPassword);
  }

  async requestReset(email: string, redirect?: string): Promise<void> {
    const accounts = await this.users.allByEmail(email);
    const leadsTo = redirect ? { redirect: localRedirect(redirect) } : {};
    // Two accounts may have different spellings of one address. Each gets its own link.
    for (const user of accounts.filter((it, index) => index === 0 || it.isClaimed()))
      await this.mailedLinks.send(new AccountLink('reset', user, this.clock.now(), leadsTo));
  }

  async reset(
    token: string,
    password: string,
    attempt: SignInAttempt,
  ): Promise<SignedIn & { redirect: string }> {
    const passwordHash = await this.hasher.hash(password);
    const fits = (link: AccountLink): boolean => link.needsPassword();
    const { userId } = await this.mailedLinks.find(token, fits);
    const counted = await this.signIns.count(userId, 'link', attempt);
    return this.mailedLinks.spend(token, fits, async (link, user) => {
      if (!user.isClaimed()) await this.registration.announce(user);
      // The link proves the address as well as a verification link would.
      user.emailVerifiedAt ??= this.clock.now();
      await this.replace(user, passwordHash);
      return {
        ...(await this.signIns.start(user, counted)),
        redirect: link.redirect ?? '/account',
      };
    });
  }

  async change(viewer: MemberViewer, currentPassword: string, newPassword: string): Promise<void> {
    const confirmed = await this.confirm(viewer.id, currentPassword);
    const passwordHash = await this.hasher.hash(newPassword);
    await confirmed((user) => this.replace(user, passwordHash, viewer.sessionId));
  }

  private async holderOf(password: string, accounts: User[]): Promise<User | null> {
    // Hash anyway, so that timing doesn't reveal that the address is unknown.
    if (accounts.length === 0) await this.hasher.matches(null, password);
    for (const user of accounts)
      if (await this.hasher.matches(user.passwordHash, password)) return user;
    return null;
  }

  private async rehash({ id, passwordHash: outdated }: User, password: string): Promise<void> {
    const passwordHash = await this.hasher.hash(password);
    await this.transactions.run(async () => {
      const user = await this.users.lock(id);
      if (user?.passwordHash !== outdated) return;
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

  private whileUnchanged({ id, passwordHash }: User, refusal: () => AppError): WhileConfirmed {
    return (work) =>
      this.transactions.run(async () => {
        const user = await this.users.lock(id);
        if (user?.passwordHash !== passwordHash) throw refusal();
        return work(user);
      });
  }
}
