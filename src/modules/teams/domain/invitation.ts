import { randomUUID } from 'node:crypto';
import { after, DAY } from '../../../kernel/clock';
import { hashSecret, newSecret } from '../../../kernel/secrets';
import { TEAM_LIMITS } from '../../../shared/season/team';

const MOST_TOKENS = 5;

/** Lets one person become an assistant. */
export class Invitation {
  id: string = randomUUID();
  teamId: string;
  tokenHashes: string[] = [];
  acceptedBy: string | null = null;
  createdAt: Date;
  expiresAt: Date;

  constructor(teamId: string, now: Date) {
    this.teamId = teamId;
    this.createdAt = now;
    this.expiresAt = after(now, TEAM_LIMITS.invitationDays * DAY);
  }

  /**
   * A token is not stored, so a request that is sent again can't be given the same one. It gets
   * another, and both work, because we can't tell which answer reached the coach.
   */
  issueToken(): string {
    const token = newSecret();
    this.tokenHashes = [...this.tokenHashes, hashSecret(token)].slice(-MOST_TOKENS);
    return token;
  }

  isOpen(now: Date): boolean {
    return this.acceptedBy === null && this.expiresAt > now;
  }
}

export abstract class InvitationStore {
  abstract byTokenHash(hash: string): Promise<Invitation | null>;
  /** Those that nobody has accepted, expired ones included, the oldest first. */
  abstract unaccepted(teamId: string): Promise<Invitation[]>;
  abstract save(invitation: Invitation): Promise<void>;
  abstract delete(invitations: Invitation[]): Promise<void>;
}
