import { DAY, MINUTE } from '../../../kernel/clock';
import type { CurrentUser } from '../../../kernel/current-user';

export const ACCESS_TOKEN_LIFETIME = 15 * MINUTE;
/** Counted from the last use, and long enough to span the break between two seasons. */
export const SESSION_LIFETIME = 120 * DAY;

/** One sign-in on one device. Deleting it ends its access tokens at once. */
export interface Session {
  id: string;
  userId: string;
  refreshHash: string;
  createdAt: Date;
  expiresAt: Date;
}

export abstract class Sessions {
  abstract add(session: Session): Promise<void>;
  abstract holder(id: string, now: Date): Promise<CurrentUser | null>;
  /** Prolongs a session that has not expired. */
  abstract extend(refreshHash: string, now: Date, expiresAt: Date): Promise<CurrentUser | null>;
  abstract of(userId: string): Promise<Session[]>;
  abstract end(id: string): Promise<void>;
  abstract endAll(userId: string, exceptId?: string): Promise<void>;
  abstract clearExpired(now: Date): Promise<void>;
}
