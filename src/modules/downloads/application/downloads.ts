import { Injectable } from '@nestjs/common';
import { after, Clock, SECOND } from '../../../kernel/clock';
import { type CurrentUser, isAdmin } from '../../../kernel/current-user';
import { AppError } from '../../../kernel/errors';
import { FileStorage } from '../../../kernel/file-storage';
import type { PersonalData } from '../../../kernel/personal-data';
import { Transactions } from '../../../kernel/transactions';
import { isUploadKey } from '../../../shared/media';
import { Demand, Library } from '../../catalog';
import { Memberships, type Tier } from '../../membership';
import { Settings } from '../../settings';
import {
  type Allowance,
  ALLOWANCE_WINDOW,
  allowanceOf,
  UNLIMITED,
  type UsedPlace,
} from '../domain/allowance';
import { DownloadLog } from '../domain/download-log';

export interface Download {
  url: string;
  fileName: string;
  /** The owner's link to another site, which we can neither protect nor name. */
  external: boolean;
  allowance: Allowance;
}

export interface PastDownload {
  /** Null once the drill is deleted or unpublished. */
  drill: { id: string; title: string } | null;
  tier: Tier;
  downloadedAt: Date;
}

const LINK_LIFETIME = 60 * SECOND;
const RECENT = 50;

@Injectable()
export class Downloads implements PersonalData {
  readonly tables = { download_events: 'anonymised' } as const;

  constructor(
    private readonly log: DownloadLog,
    private readonly library: Library,
    private readonly demand: Demand,
    private readonly memberships: Memberships,
    private readonly settings: Settings,
    private readonly storage: FileStorage,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async start(caller: CurrentUser, drillId: string): Promise<Download> {
    const { uid, pdf, summary } = await this.library.get(drillId, caller);
    const tier = isAdmin(caller) ? null : await this.memberships.tierOf(caller.id);
    if (summary.isPro && tier === 'free') {
      await this.demand.lockedDrillHit(caller.id, uid);
      throw new AppError(
        'pro_required',
        'Pro membership required. This drill is only available to Pro members. Upgrade your membership to access all drills.',
      );
    }
    const external = !isUploadKey(pdf);
    // Checked first, so that a download that can't work uses none of the allowance.
    if (pdf === '' || (!external && (await this.storage.size(pdf)) === null)) {
      throw new AppError('pdf_unavailable', 'This drill does not have a PDF yet.');
    }
    const fileName = `${summary.title}.pdf`;
    const url = external ? pdf : await this.storage.signedLink(pdf, fileName, LINK_LIFETIME);
    // An admin's downloads are not counted.
    const allowance = tier ? await this.record(caller.id, tier, uid) : UNLIMITED;
    return { url, fileName, external, allowance };
  }

  async allowance(caller: CurrentUser): Promise<Allowance> {
    if (await this.memberships.hasProAccess(caller)) return UNLIMITED;
    return allowanceOf(
      (await this.settings.get()).freeDownloadLimit,
      await this.placesUsed(caller.id),
    );
  }

  async recentOf(userId: string): Promise<{ total: number; items: PastDownload[] }> {
    return { total: await this.log.countOf(userId), items: await this.pastOf(userId, RECENT) };
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    return { downloads: await this.pastOf(userId, null) };
  }

  private async pastOf(userId: string, limit: number | null): Promise<PastDownload[]> {
    const events = await this.log.of(userId, limit);
    const drills = await this.library.titlesOf([
      ...new Set(events.flatMap(({ drillUid }) => drillUid ?? [])),
    ]);
    return events.map(({ drillUid, userTier, downloadedAt }) => ({
      drill: drills.get(drillUid ?? -1) ?? null,
      tier: userTier,
      downloadedAt,
    }));
  }

  private async record(userId: string, userTier: Tier, drillUid: number): Promise<Allowance> {
    const event = { drillUid, userTier, usesAllowance: false, downloadedAt: this.clock.now() };
    if (userTier === 'pro') {
      await this.log.record(userId, event);
      return UNLIMITED;
    }
    const { freeDownloadLimit: limit } = await this.settings.get();
    // One at a time for each member, or parallel requests could all take the last place.
    return this.transactions.runExclusive(`downloads ${userId}`, async () => {
      const used = await this.placesUsed(userId);
      const isRepeat = used.some((place) => place.drillUid === drillUid);
      if (!isRepeat && allowanceOf(limit, used).remaining === 0) throw limitReached(limit);
      await this.log.record(userId, { ...event, usesAllowance: !isRepeat });
      return allowanceOf(
        limit,
        isRepeat ? used : [...used, { drillUid, usedAt: event.downloadedAt }],
      );
    });
  }

  private placesUsed(userId: string): Promise<UsedPlace[]> {
    return this.log.placesUsed(userId, after(this.clock.now(), -ALLOWANCE_WINDOW));
  }
}

function limitReached(limit: number | null): AppError {
  const rule = limit
    ? `Free members can download ${limit} different ${limit === 1 ? 'drill' : 'drills'} in 30 days, and you have reached that limit.`
    : 'Downloads are for Pro members only.';
  return new AppError('download_limit', `${rule} Upgrade to Pro for unlimited downloads.`);
}
