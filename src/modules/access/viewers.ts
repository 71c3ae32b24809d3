import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Clock } from '../../kernel/clock';
import type { Entitlement, Tier, Viewer } from '../../kernel/viewer';
import { Members, type SessionHolder, type SessionRef, SignIns } from '../identity';
import { Memberships, proUntil } from '../membership';
import { Settings } from '../settings';

export const SIGN_INS_KEPT = 10_000;

/** What the database said about a sign-in, at these revisions or later. */
interface Known extends SessionHolder {
  userId: string;
  /** Not the subscriptions themselves: as entities of the ORM, they take 5 KB each. */
  proUntil: number;
  identityRevision: string;
  membershipRevision: string;
}

/** Works out who a sign-in belongs to and what they are entitled to. */
@Injectable()
export class Viewers {
  private readonly bySession = new LRUCache<string, Known>({ max: SIGN_INS_KEPT });

  constructor(
    private readonly signIns: SignIns,
    private readonly members: Members,
    private readonly memberships: Memberships,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Null once the sign-in has ended. The tier is not kept, because Pro can end by the clock alone. */
  async of(session: SessionRef): Promise<Viewer> {
    const known = await this.factsOf(session);
    if (!known) return null;
    const tier: Tier = known.proUntil > this.clock.now().getTime() ? 'pro' : 'free';
    const { userId, role, units, hasSecondFactor } = known;
    const viewer = { id: userId, sessionId: session.sessionId, role, tier, units, hasSecondFactor };
    const owes =
      role === 'admin' && !hasSecondFactor && (await this.settings.get()).requireAdminTwoFactor;
    return owes ? { ...viewer, role: 'member', owesSecondFactor: true } : viewer;
  }

  /**
   * For a rule that depends on somebody other than the viewer, such as a team's head coach. It is
   * read afresh, and is null if the account is gone.
   */
  async entitlementOf(userId: string): Promise<Entitlement | null> {
    const user = await this.members.find(userId);
    return user && { role: user.role, tier: await this.memberships.tierOf(userId) };
  }

  private async factsOf(session: SessionRef): Promise<Known | null> {
    // Read the revisions first. A change made in between then causes a reread, never a stale
    // answer.
    const [identityRevision, membershipRevision] = await Promise.all([
      this.signIns.revision(),
      this.memberships.revision(),
    ]);
    const { sessionId, userId } = session;
    const kept = this.bySession.get(sessionId);
    if (
      kept?.identityRevision === identityRevision &&
      kept.membershipRevision === membershipRevision &&
      kept.expiresAt > this.clock.now()
    )
      return kept;

    const [holder, proSources] = await Promise.all([
      this.signIns.holder(session),
      this.memberships.proSources(userId),
    ]);
    if (!holder) return null;
    const revisions = { identityRevision, membershipRevision };
    const known = { ...holder, ...revisions, userId, proUntil: proUntil(proSources) };
    this.bySession.set(sessionId, known);
    return known;
  }
}
