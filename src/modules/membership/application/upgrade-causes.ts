import { Injectable } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import type { PersonalData } from '../../../kernel/personal-data';
import type { MemberViewer } from '../../../kernel/viewer';
import type { UpgradeCause } from '../../../shared/growth/upgrade-causes';
import { type CheckoutCause, UpgradeLog } from '../domain/upgrade-log';

/** What the catalog, which this module can't import, knows of the drills behind upgrades. */
export interface WantedDrills {
  /** The locked drill that gets the credit for an upgrade now. `named` is the one that its prompt was about. */
  creditedFor(viewer: MemberViewer, named?: string): Promise<number | null>;
  /** Null for a drill that is not published. */
  idOf(uid: number): Promise<string | null>;
}

/** Someone who backs out of paying and tries again within this time has the same reason. */
const SAME_ATTEMPT = DAY;

/** Notes what led a member to the checkout. It is on the server before they leave for Stripe. */
@Injectable()
export class UpgradeCauses implements PersonalData {
  readonly tables = { checkout_causes: 'deleted', subscriber_spans: 'deleted' } as const;
  private drills?: WantedDrills;

  constructor(
    private readonly log: UpgradeLog,
    private readonly clock: Clock,
  ) {}

  registerDrills(drills: WantedDrills): void {
    this.drills = drills;
  }

  async note(
    viewer: MemberViewer,
    { cause, drillId }: { cause?: UpgradeCause; drillId?: string },
  ): Promise<void> {
    const at = this.clock.now();
    const drillUid = (await this.drills?.creditedFor(viewer, drillId)) ?? null;
    const earlier = cause && cause !== 'pricing' ? null : await this.log.latestCause(viewer.id);
    const kept = earlier && earlier.at > after(at, -SAME_ATTEMPT) ? earlier.cause : null;
    await this.log.saveCause(viewer.id, { at, cause: kept ?? cause ?? null, drillUid });
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    const latest = await this.log.latestCause(userId);
    const spans = await this.log.spansOf(userId);
    return {
      lastCheckout: latest && (await this.withDrillId(latest)),
      upgrades: await Promise.all(spans.map((span) => this.withDrillId(span))),
    };
  }

  private async withDrillId({
    drillUid,
    ...rest
  }: Pick<CheckoutCause, 'drillUid'>): Promise<object> {
    return { ...rest, drillId: drillUid === null ? null : await this.drills?.idOf(drillUid) };
  }
}
