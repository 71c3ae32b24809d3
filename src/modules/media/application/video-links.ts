import { Injectable } from '@nestjs/common';
import { HOUR } from '../../../kernel/clock';
import { Signer } from '../../../kernel/signer';
import { type Entitlement, hasProAccess, type MemberViewer } from '../../../kernel/viewer';
import { Viewers } from '../../access';

/** Longer than any pause. After that the player asks for a new link. */
const LIFETIME = 12 * HOUR;

/** Who a video is shown to. Only a signed-in member can be given a signed link. */
export interface Watcher extends Entitlement, Partial<Pick<MemberViewer, 'id' | 'sessionId'>> {
  /** The team's practice through which they have their tier, if it is not their own. */
  planId?: string;
}

type PlanLookup = (viewer: MemberViewer, planId: string, video: string) => Promise<Watcher>;

/**
 * Signed links to whole Pro videos. A link names the sign-in that it was made for, and is worth what
 * that sign-in is worth when it is used: nothing after a sign-out, or once Pro has ended.
 */
@Injectable()
export class VideoLinks {
  private lookUpPlan: PlanLookup | null = null;

  constructor(
    private readonly signer: Signer,
    private readonly viewers: Viewers,
  ) {}

  /** Planning, which this module can't import, says as whom a member watches a video in a plan. */
  registerPlans(lookup: PlanLookup): void {
    this.lookUpPlan = lookup;
  }

  async inPlan(viewer: MemberViewer, planId: string | undefined, video: string): Promise<Watcher> {
    return planId && this.lookUpPlan ? this.lookUpPlan(viewer, planId, video) : viewer;
  }

  /** What follows the address of any of the video's files. */
  query(video: string, { id, sessionId, planId }: Watcher): string {
    if (!id || !sessionId) return '';
    const claims = { video, userId: id, sessionId, ...(planId && { planId }) };
    return `?token=${this.signer.sign('video', claims, LIFETIME)}`;
  }

  async opens(video: string, token: string): Promise<boolean> {
    const { userId, sessionId, planId, ...claims } = this.signer.verify('video', token) ?? {};
    if (claims.video !== video || !userId || !sessionId) return false;
    const member = await this.viewers.of({ userId, sessionId });
    return member !== null && hasProAccess(await this.inPlan(member, planId, video));
  }
}
