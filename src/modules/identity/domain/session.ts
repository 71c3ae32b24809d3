import { DAY, MINUTE } from '../../../kernel/clock';
import type { Role } from '../../../kernel/viewer';
import type { Units } from '../../../shared/format/units';

export const ACCESS_TOKEN_LIFETIME = 15 * MINUTE;
/** Counted from the last use, and long enough to span the break between two seasons. */
export const SESSION_LIFETIME = 120 * DAY;

/** One sign-in on one device. Deleting it ends its access tokens at once. */
export interface Session {
  id: string;
  userId: string;
  refreshHash: string;
  /** Such as "Safari on iPhone". Null if that is not known. */
  device: string | null;
  createdAt: Date;
  expiresAt: Date;
}

/** What an access token says: whose it is, and which sign-in it belongs to. */
export interface SessionRef {
  userId: string;
  sessionId: string;
}

export interface SessionHolder {
  role: Role;
  units: Units | null;
  hasSecondFactor: boolean;
  expiresAt: Date;
}

export abstract class Sessions {
  /** Changes whenever a session ends or is cut short, and with a role, units or a second factor. */
  abstract readonly revision: () => Promise<string>;
  abstract add(session: Session): Promise<void>;
  /** Null once the session has ended or expired. */
  abstract holder(session: SessionRef, now: Date): Promise<SessionHolder | null>;
  /** Prolongs a session that has not expired. */
  abstract extend(refreshHash: string, now: Date, expiresAt: Date): Promise<SessionRef | null>;
  abstract of(userId: string): Promise<Session[]>;
  abstract end(session: SessionRef): Promise<void>;
  abstract endAll(userId: string, exceptId?: string): Promise<void>;
  abstract clearExpired(now: Date): Promise<void>;
}
