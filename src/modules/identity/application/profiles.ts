import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { deliverableEmail } from '../../../kernel/email-address';
import { AppError, invalidField } from '../../../kernel/errors';
import { Jobs } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import type { Units } from '../../../shared/format/units';
import { AccountLink, AccountLinks } from '../domain/account-link';
import { EmailChanged } from '../domain/events';
import { HostedIds } from '../domain/hosted-account';
import { type User, Users } from '../domain/user';
import { MailedLinks } from './mailed-links';
import { Members } from './members';
import { Passwords } from './passwords';

/** A member's own name, address and units. */
@Injectable()
export class Profiles {
  constructor(
    private readonly users: Users,
    private readonly members: Members,
    private readonly links: AccountLinks,
    private readonly hostedIds: HostedIds,
    private readonly mailedLinks: MailedLinks,
    private readonly passwords: Passwords,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  rename(userId: string, fullName: string): Promise<User> {
    return this.change(userId, { fullName });
  }

  chooseUnits(userId: string, units: Units): Promise<User> {
    return this.change(userId, { units });
  }

  private change(userId: string, changes: Partial<User>): Promise<User> {
    return this.transactions.run(async () => {
      const user = Object.assign(await this.members.get(userId), changes);
      await this.users.save(user);
      return user;
    });
  }

  /** Whether the address is taken is told only to whoever can read its mail. */
  async requestEmailChange(userId: string, newEmail: string, password: string): Promise<void> {
    const confirmed = await this.passwords.confirm(userId, password);
    const email = deliverableEmail(newEmail);
    await confirmed(async (user) => {
      if (email === user.email) throw invalidField('email', 'That is already your email address.');
      await this.links.deleteAll(userId, 'change-email');
      await this.mailedLinks.send(
        new AccountLink('change-email', { id: userId, email }, this.clock.now()),
      );
    });
  }

  /** The address that the member asked for, for as long as its link works. */
  async pendingEmail(userId: string): Promise<string | null> {
    const [link] = await this.links.recent(userId, 'change-email', 1);
    return link && link.expiresAt > this.clock.now() ? link.email : null;
  }

  cancelEmailChange(userId: string): Promise<void> {
    return this.links.deleteAll(userId, 'change-email');
  }

  confirmEmailChange(token: string): Promise<void> {
    const fits = ({ purpose }: AccountLink): boolean => purpose === 'change-email';
    return this.mailedLinks.spend(token, fits, async ({ email }, user) => {
      const others = (await this.users.allByEmail(email)).filter(({ id }) => id !== user.id);
      if (others.some((other) => other.isClaimed())) {
        throw new AppError('email_taken', 'Another account already uses this email address.');
      }
      // Imported Pro and history belong to the old address, which this member never verified.
      if (!user.emailVerifiedAt) await this.hostedIds.forget(user.id);
      for (const other of others) {
        await this.hostedIds.move(other.id, user.id);
        await this.users.delete(other.id);
      }
      await this.jobs.enqueue(EmailChanged, { userId: user.id, formerEmail: user.email });
      user.email = email;
      user.emailVerifiedAt = this.clock.now();
      await this.users.save(user);
    });
  }
}
