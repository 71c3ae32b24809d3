import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { emailKey } from '../../../kernel/email-address';
import { AppError } from '../../../kernel/errors';
import { hourly, Jobs } from '../../../kernel/jobs';
import { hashSecret } from '../../../kernel/secrets';
import { Transactions } from '../../../kernel/transactions';
import { Settings } from '../../settings';
import {
  type AccountLink,
  AccountLinks,
  checkOfGoneLink,
  type LinkCheck,
  type LinkPurpose,
} from '../domain/account-link';
import { LinkRequested } from '../domain/events';
import { type User, Users } from '../domain/user';

// The token follows a #, which browsers never send, so it reaches no proxy's log.
const LANDING_PAGES: Record<LinkPurpose, string> = {
  verify: '/verify-email#token=',
  reset: '/account#reset=',
  'change-email': '/confirm-email-change#token=',
};

/** An expired link is kept this long, so that its page can still offer to send a new one. */
const KEPT_AFTER_EXPIRY = 30 * DAY;

export function invalidLink(): AppError {
  return new AppError('link_invalid', 'This link has expired or has already been used.');
}

/** Every change to who owns an address takes this lock, before the account's own. */
export function addressLock(email: string): string {
  return `address ${emailKey(email)}`;
}

@Injectable()
export class MailedLinks implements OnModuleInit {
  constructor(
    private readonly links: AccountLinks,
    private readonly users: Users,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat('identity.clear-links', hourly, () =>
      this.links.clearExpired(after(this.clock.now(), -KEPT_AFTER_EXPIRY)),
    );
  }

  send(link: AccountLink): Promise<void> {
    const { id: linkId, userId, purpose, email } = link;
    return this.transactions.run(async () => {
      await this.links.save(link);
      await this.jobs.enqueue(LinkRequested, { linkId, userId, purpose, email });
    });
  }

  /** The address to put in the mail, or null if the link has been withdrawn meanwhile. */
  issue(linkId: string): Promise<string | null> {
    return this.transactions.run(async () => {
      const link = await this.links.byId(linkId);
      if (!link) return null;
      const token = link.issueToken(this.clock.now());
      await this.links.save(link);
      return (await this.settings.get()).siteUrl + LANDING_PAGES[link.purpose] + token;
    });
  }

  /** Doesn't use the link up. It lets a page refuse a dead link before anything is typed. */
  async check(purpose: LinkPurpose, token: string): Promise<LinkCheck> {
    const link = await this.links.byTokenHash(hashSecret(token));
    if (link?.purpose !== purpose) return checkOfGoneLink(token);
    const state = link.expiresAt > this.clock.now() ? 'valid' : 'expired';
    return { state, needsPassword: link.needsPassword(), redirect: link.redirect ?? undefined };
  }

  /** Refuses a link that doesn't work, and doesn't use up one that does. */
  async find(token: string, fits: (link: AccountLink) => boolean): Promise<AccountLink> {
    const link = await this.links.byTokenHash(hashSecret(token));
    if (!link || !fits(link) || link.expiresAt <= this.clock.now()) throw invalidLink();
    return link;
  }

  /** Runs `use` at most once for a link that fits, and withdraws all the account's other links. */
  async spend<T>(
    token: string,
    fits: (link: AccountLink) => boolean,
    use: (link: AccountLink, user: User) => Promise<T>,
  ): Promise<T> {
    const found = await this.find(token, fits);
    return this.transactions.runExclusive(addressLock(found.email), async () => {
      // The account's lock comes first: its links go to different addresses, and only one may win.
      const user = await this.users.lock(found.userId);
      const link = await this.links.byId(found.id);
      if (!link || !user) throw invalidLink();
      // The link was requested just as the account changed to another address.
      if (link.purpose !== 'change-email' && link.email !== user.email) throw invalidLink();
      await this.links.deleteAll(user.id);
      return use(link, user);
    });
  }
}
