import { Injectable } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import type { MemberViewer } from '../../../kernel/viewer';
import { SESSION_LIFETIME, Sessions } from '../domain/session';

/** A program that signs in for each of its runs can leave thousands. */
export const DEVICES_LISTED = 50;

export interface Device {
  id: string;
  name: string | null;
  signedInAt: Date;
  lastUsedAt: Date;
  isCurrent: boolean;
}

/** A member's sign-ins, as their account page shows them. */
@Injectable()
export class Devices {
  constructor(
    private readonly sessions: Sessions,
    private readonly clock: Clock,
  ) {}

  /** The viewer's own comes first, and then the most recently used. */
  async of({ id: userId, sessionId }: MemberViewer): Promise<{ items: Device[]; total: number }> {
    const now = this.clock.now();
    const all = (await this.sessions.of(userId))
      .filter(({ expiresAt }) => expiresAt > now)
      .map(({ id, device, createdAt, expiresAt }) => ({
        id,
        name: device,
        signedInAt: createdAt,
        // Each renewal of the access token moves the end.
        lastUsedAt: id === sessionId ? now : after(expiresAt, -SESSION_LIFETIME),
        isCurrent: id === sessionId,
      }))
      .sort(
        (a, b) =>
          Number(b.isCurrent) - Number(a.isCurrent) ||
          b.lastUsedAt.getTime() - a.lastUsedAt.getTime(),
      );
    return { items: all.slice(0, DEVICES_LISTED), total: all.length };
  }

  /** Does nothing for a sign-in that has ended, or is somebody else's. */
  signOut({ id: userId }: MemberViewer, sessionId: string): Promise<void> {
    return this.sessions.end({ userId, sessionId });
  }
}
