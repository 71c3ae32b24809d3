import { Injectable } from '@nestjs/common';
import { Clock, DAY } from '../../../kernel/clock';
import { invalidField } from '../../../kernel/errors';
import { Signer } from '../../../kernel/signer';
import { Transactions } from '../../../kernel/transactions';
import { Config } from '../../../platform/config/config';
import { AccountLinks, type LinkCheck } from '../domain/account-link';
import { PasswordHasher } from '../domain/password-hasher';
import { User, Users } from '../domain/user';
import { addressLock, invalidLink } from './mailed-links';
import { ADMINS_LOCK } from './members';
import { type SignedIn, type SignInAttempt, SignIns } from './sign-ins';

interface AdminForm {
  email: string;
  password?: string;
  fullName?: string;
}

/** The ways to become an admin that need no other admin: all take access to the server itself. */
@Injectable()
export class Admins {
  constructor(
    private readonly users: Users,
    private readonly links: AccountLinks,
    private readonly signIns: SignIns,
    private readonly hasher: PasswordHasher,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** Resolves to a set-up link if the site still has no admin, and otherwise to null. */
  async ensureFirst(): Promise<string | null> {
    if (await this.anyExists()) return null;
    if (!this.config.firstAdmin) {
      return `${this.config.siteUrl}/setup#token=${this.signer.sign('setup', {}, DAY)}`;
    }
    await this.createFirst(this.config.firstAdmin);
    return null;
  }

  /**
   * The link works only while there is no admin. The last admin can't be removed, so it works once.
   */
  async setUp(token: string, form: AdminForm, attempt: SignInAttempt): Promise<SignedIn> {
    if ((await this.checkSetUpLink(token)).state !== 'valid') throw invalidLink();
    // The address may be a member's already, with a second factor.
    const member = await this.users.byEmail(form.email);
    const counted = member
      ? await this.signIns.count(member.id, 'link', attempt)
      : { device: attempt.device };
    return this.transactions.run(async () => {
      const admin = await this.createFirst(form);
      if (!admin) throw invalidLink();
      return this.signIns.start(admin, counted);
    });
  }

  async checkSetUpLink(token: string): Promise<LinkCheck> {
    const works = this.signer.verify('setup', token) && !(await this.anyExists());
    return { state: works ? 'valid' : 'gone', needsPassword: true };
  }

  /** Anyone may have signed up with an unverified address, so its password must be replaced. */
  async needsPassword(email: string): Promise<boolean> {
    return !(await this.users.byEmail(email))?.emailVerifiedAt;
  }

  /** Creates an admin, or promotes the account that has this address. */
  async create({ email, password, fullName }: AdminForm): Promise<User> {
    const passwordHash = password === undefined ? null : await this.hasher.hash(password);
    return this.transactions.runExclusive(addressLock(email), async () => {
      if (!passwordHash && (await this.needsPassword(email))) {
        throw invalidField('password', 'A new admin needs a password.');
      }
      const now = this.clock.now();
      const user = (await this.users.byEmail(email)) ?? new User(email, 'Admin', now);
      user.role = 'admin';
      user.emailVerifiedAt ??= now;
      user.fullName = fullName ?? user.fullName;
      user.passwordHash = passwordHash ?? user.passwordHash;
      await this.users.save(user);
      if (passwordHash) {
        await this.signIns.endAll(user.id);
        await this.links.deleteAll(user.id);
      }
      return user;
    });
  }

  private createFirst(form: AdminForm): Promise<User | null> {
    return this.transactions.runExclusive(ADMINS_LOCK, async () =>
      (await this.anyExists()) ? null : this.create(form),
    );
  }

  private async anyExists(): Promise<boolean> {
    return (await this.users.admins()).length > 0;
  }
}
