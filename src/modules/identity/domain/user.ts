import { randomUUID } from 'node:crypto';
import { deliverableEmail, normalizeEmail } from '../../../kernel/email-address';
import type { Role } from '../../../kernel/viewer';
import type { Units } from '../../../shared/format/units';

export class User {
  id: string = randomUUID();
  email: string;
  fullName: string;
  passwordHash: string | null = null;
  role: Role = 'member';
  emailVerifiedAt: Date | null = null;
  /** Null until the member chooses. */
  units: Units | null = null;
  createdAt: Date;

  constructor(email: string, fullName: string, now: Date) {
    this.email = deliverableEmail(email);
    this.fullName = fullName;
    this.createdAt = now;
  }

  /** Until it is claimed, the account belongs to nobody and may have several pending sign-ups. */
  isClaimed(): boolean {
    return this.passwordHash !== null || this.emailVerifiedAt !== null;
  }
}

/**
 * Sorts accounts whose addresses are spellings of the same one, likeliest first: a claimed one,
 * then the one spelled as given, then the oldest.
 */
export function likeliestFirst(accounts: User[], email: string): User[] {
  const rank = (user: User): number =>
    2 * Number(user.isClaimed()) + Number(user.email === normalizeEmail(email));
  return accounts.toSorted(
    (a, b) => rank(b) - rank(a) || a.createdAt.getTime() - b.createdAt.getTime(),
  );
}

export abstract class Users {
  abstract byId(id: string): Promise<User | null>;
  /** Reads the account afresh, and keeps others from changing it until the open transaction ends. */
  abstract lock(id: string): Promise<User | null>;
  /** Every account under some spelling of the address, the likeliest first. */
  abstract allByEmail(email: string): Promise<User[]>;
  abstract byIdsOrEmails(ids: string[], emails: string[]): Promise<User[]>;
  abstract admins(): Promise<User[]>;
  abstract save(user: User): Promise<void>;
  abstract saveAll(users: User[]): Promise<void>;
  /** Foreign keys delete or anonymise everything else about the member. */
  abstract delete(id: string): Promise<void>;

  async byEmail(email: string): Promise<User | null> {
    return (await this.allByEmail(email))[0] ?? null;
  }
}
