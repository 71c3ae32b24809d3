import { randomUUID } from 'node:crypto';
import type { Role } from '../../../kernel/current-user';

/** Addresses ignore case and surrounding spaces. */
export function normalizeEmail(email: string): string {
  return email.trim().normalize('NFC').toLowerCase();
}

export class User {
  id: string = randomUUID();
  email: string;
  fullName: string;
  passwordHash: string | null = null;
  role: Role = 'member';
  emailVerifiedAt: Date | null = null;
  createdAt: Date;

  constructor(email: string, fullName: string, now: Date) {
    this.email = normalizeEmail(email);
    this.fullName = fullName;
    this.createdAt = now;
  }

  /** Until then the account belongs to nobody, and any number of sign-ups may wait for it. */
  isClaimed(): boolean {
    return this.passwordHash !== null || this.emailVerifiedAt !== null;
  }
}

export abstract class Users {
  abstract byId(id: string): Promise<User | null>;
  abstract byEmail(email: string): Promise<User | null>;
  abstract byIdsOrEmails(ids: string[], emails: string[]): Promise<User[]>;
  abstract admins(): Promise<User[]>;
  abstract save(user: User): Promise<void>;
  abstract saveAll(users: User[]): Promise<void>;
  /** Foreign keys delete or anonymise everything else about the member. */
  abstract delete(id: string): Promise<void>;
}
