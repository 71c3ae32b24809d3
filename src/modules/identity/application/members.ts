import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import type { PersonalData } from '../../../kernel/personal-data';
import { Transactions } from '../../../kernel/transactions';
import type { Role } from '../../../kernel/viewer';
import { AccountLinks } from '../domain/account-link';
import { HostedIds } from '../domain/hosted-account';
import { SecondFactors } from '../domain/second-factor';
import { Sessions } from '../domain/session';
import { type User, Users } from '../domain/user';
import type { WhileConfirmed } from './passwords';

/** Every change to who is an admin takes this lock. */
export const ADMINS_LOCK = 'admins';

/** What other modules may know and do about accounts. */
@Injectable()
export class Members implements PersonalData {
  readonly tables = {
    users: 'deleted',
    sessions: 'deleted',
    second_factors: 'deleted',
    account_links: 'deleted',
    hosted_accounts: 'anonymised',
  } as const;

  constructor(
    private readonly users: Users,
    private readonly sessions: Sessions,
    private readonly factors: SecondFactors,
    private readonly links: AccountLinks,
    private readonly hostedIds: HostedIds,
    private readonly transactions: Transactions,
  ) {}

  find(id: string): Promise<User | null> {
    return this.users.byId(id);
  }

  findMany(ids: string[]): Promise<User[]> {
    return this.users.byIdsOrEmails(ids, []);
  }

  findByEmail(email: string): Promise<User | null> {
    return this.users.byEmail(email);
  }

  async get(id: string): Promise<User> {
    const user = await this.users.byId(id);
    if (!user) throw new AppError('not_found', 'There is no such member.');
    return user;
  }

  admins(): Promise<User[]> {
    return this.users.admins();
  }

  async assertNotLastAdmin(id: string): Promise<void> {
    const admins = await this.users.admins();
    if (admins.length === 1 && admins[0]?.id === id) {
      throw new AppError('last_admin', 'This is the only admin. Make someone else an admin first.');
    }
  }

  setRole(id: string, role: Role): Promise<User> {
    return this.transactions.runExclusive(ADMINS_LOCK, async () => {
      const user = await this.get(id);
      if (role !== 'admin') await this.assertNotLastAdmin(id);
      else if (!user.emailVerifiedAt) {
        // Anyone can register an address that is not theirs.
        throw new AppError(
          'email_not_verified',
          'This member must confirm their email before they can be an admin.',
        );
      }
      user.role = role;
      await this.users.save(user);
      return user;
    });
  }

  /** A member who deletes their own account has confirmed that with their password. */
  delete(id: string, confirmed?: WhileConfirmed): Promise<void> {
    const remove = (): Promise<void> => this.users.delete(id);
    return this.transactions.runExclusive(ADMINS_LOCK, async () => {
      await this.assertNotLastAdmin(id);
      await (confirmed ? confirmed(remove) : remove());
    });
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    const { id, email, fullName, role, emailVerifiedAt, units, createdAt } = await this.get(userId);
    const [emailChange] = await this.links.recent(userId, 'change-email', 1);
    const sessions = await this.sessions.of(userId);
    const factor = await this.factors.confirmedOf(userId);
    return {
      profile: {
        id,
        email,
        fullName,
        role,
        emailVerifiedAt,
        units,
        createdAt,
        requestedEmail: emailChange?.email ?? null,
      },
      hostedAccountIds: await this.hostedIds.of(userId),
      signIns: sessions.map((session) => ({
        device: session.device,
        since: session.createdAt,
        until: session.expiresAt,
      })),
      twoFactor: factor && {
        since: factor.confirmedAt,
        recoveryCodesLeft: factor.recoveryHashes.length,
      },
    };
  }
}
