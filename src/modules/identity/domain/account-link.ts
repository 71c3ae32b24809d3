import { randomUUID } from 'node:crypto';
import { after, HOUR } from '../../../kernel/clock';
import { hashSecret, newSecret } from '../../../kernel/secrets';

export const LINK_PURPOSES = ['verify', 'reset', 'change-email'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

/** `gone` is used, withdrawn or unknown. Only an `expired` link still says whose it is. */
export const LINK_STATES = ['valid', 'expired', 'gone'] as const;

export interface LinkCheck {
  state: (typeof LINK_STATES)[number];
  needsPassword: boolean;
  redirect?: string;
}

const LINK_LIFETIMES: Record<LinkPurpose, number> = {
  verify: 24 * HOUR,
  reset: HOUR,
  'change-email': 24 * HOUR,
};

/**
 * Ends the token of a link that leads to checkout. A used link's row is deleted, and its page can
 * then still lead there.
 */
const TO_CHECKOUT = '-checkout';
const CHECKOUT_PATH = '/checkout';

export function checkOfGoneLink(token: string): LinkCheck {
  const redirect = token.endsWith(TO_CHECKOUT) ? CHECKOUT_PATH : undefined;
  return { state: 'gone', needsPassword: false, redirect };
}

/** What somebody typed when signing up. It takes effect only through its own link. */
export interface SignUp {
  passwordHash: string;
  fullName: string;
  redirect: string;
  wantsNews: boolean;
}

/** A mailed link that works once. */
export class AccountLink {
  id: string = randomUUID();
  userId: string;
  purpose: LinkPurpose;
  /** Where the mail goes. */
  email: string;
  passwordHash: string | null = null;
  fullName: string | null = null;
  redirect: string | null = null;
  wantsNews = false;
  tokenHash: string | null = null;
  createdAt: Date;
  expiresAt: Date;

  constructor(
    purpose: LinkPurpose,
    to: { id: string; email: string },
    now: Date,
    signUp?: Partial<SignUp>,
  ) {
    this.purpose = purpose;
    this.userId = to.id;
    this.email = to.email;
    this.createdAt = now;
    this.expiresAt = after(now, LINK_LIFETIMES[purpose]);
    Object.assign(this, signUp);
  }

  /**
   * Called as the mail is sent, so that the queue holds no token and a delay doesn't shorten its
   * life.
   */
  issueToken(now: Date): string {
    const token = newSecret() + (this.redirect?.split('?')[0] === CHECKOUT_PATH ? TO_CHECKOUT : '');
    this.tokenHash = hashSecret(token);
    this.expiresAt = after(now, LINK_LIFETIMES[this.purpose]);
    return token;
  }

  /** A verification link without a sign-up asks for a password, as a reset link does. */
  needsPassword(): boolean {
    return this.purpose !== 'change-email' && this.passwordHash === null;
  }

  signUp(): SignUp | null {
    const { passwordHash, fullName, redirect, wantsNews } = this;
    return passwordHash === null
      ? null
      : { passwordHash, fullName: fullName ?? '', redirect: redirect ?? '/', wantsNews };
  }
}

export abstract class AccountLinks {
  abstract byId(id: string): Promise<AccountLink | null>;
  abstract byTokenHash(tokenHash: string): Promise<AccountLink | null>;
  /** Newest first. */
  abstract recent(userId: string, purpose: LinkPurpose, limit: number): Promise<AccountLink[]>;
  abstract save(link: AccountLink): Promise<void>;
  abstract deleteAll(userId: string, purpose?: LinkPurpose): Promise<void>;
  abstract clearExpired(before: Date): Promise<void>;
}
