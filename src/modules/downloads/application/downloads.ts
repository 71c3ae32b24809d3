import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { FileStorage } from '../../../kernel/file-storage';
import type { PersonalData } from '../../../kernel/personal-data';
import type { MemberViewer, Tier } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { countOf } from '../../../shared/format/count-of';
import { isUploadKey } from '../../../shared/media/addresses';
import { Demand, DrillListeners, type FoundDrill, isLocked, Library } from '../../catalog';
import { Cards, type PrintFormat, type StoredPdf } from '../../printing';
import { Settings } from '../../settings';
import {
  type Allowance,
  ALLOWANCE_WINDOW,
  allowanceOf,
  needingAllowance,
  type Shortfall,
  shortfallOf,
  UNLIMITED,
  type AllowanceUse,
} from '../domain/allowance';
import { DownloadLog } from '../domain/download-log';
import { downloadAccess, isLimited } from '../domain/policy';
import { DownloadLinks } from './download-links';

export interface Download {
  url: string;
  fileName: string;
  /** The owner's link to another site, which we can neither protect nor name. */
  external: boolean;
  warnings: string[];
  allowance: Allowance;
}

interface Recorded {
  allowance: Allowance;
  /** Null if the downloads were recorded. */
  shortfall: Shortfall | null;
}

export interface PastDownload {
  /** Null once the drill is deleted or unpublished. */
  drill: { id: string; title: string } | null;
  tier: Tier;
  downloadedAt: Date;
}

/** A drill that a free member can download again without it counting against the limit. */
export interface RepeatableDownload {
  id: string;
  title: string;
  until: Date;
}

const RECENT = 50;

@Injectable()
export class Downloads implements OnModuleInit, PersonalData {
  readonly tables = { download_events: 'anonymised' } as const;

  constructor(
    private readonly log: DownloadLog,
    private readonly library: Library,
    private readonly cards: Cards,
    private readonly links: DownloadLinks,
    private readonly demand: Demand,
    private readonly drillListeners: DrillListeners,
    private readonly settings: Settings,
    private readonly storage: FileStorage,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.drillListeners.addOwn(async ({ uid }, change) => {
      if (change === 'deleted') await this.cards.discard(uid);
    });
  }

  async start(
    viewer: MemberViewer,
    drillId: string,
    format: PrintFormat,
    write: Write | null,
  ): Promise<Download> {
    const drill = await this.library.getCached(drillId, viewer);
    const tier = await this.tierAdmittedTo([drill], viewer);
    const fileName = `${drill.summary.title}.pdf`;
    const external = drill.pdf !== '' && !isUploadKey(drill.pdf);
    // The file comes first, so that a download that can't work uses none of the allowance.
    const file = external ? null : await this.fileOf(drill, format);
    const url = file ? await this.links.to(file.key, fileName) : drill.pdf;
    // A repeat after a lost answer gets a new link, and is not counted again.
    const { allowance, shortfall } = await this.record(viewer, tier, [drill], write);
    if (shortfall) throw limitReached(allowance.limit);
    return { url, fileName, external, warnings: file?.warnings ?? [], allowance };
  }

  /** Records a download of each drill or, if too few free downloads are left, of none. */
  async recordAll(viewer: MemberViewer, drills: FoundDrill[]): Promise<Recorded> {
    const tier = await this.tierAdmittedTo(drills, viewer);
    return this.record(viewer, tier, drills);
  }

  /** What `recordAll` would say now, to spare the work of making a file that will be refused. */
  async shortfall(viewer: MemberViewer, drills: FoundDrill[]): Promise<Shortfall | null> {
    const needed = needingAllowance(countedUids(drills), await this.allowanceUses(viewer.id));
    return shortfallOf(needed.length, await this.allowance(viewer));
  }

  async allowance(viewer: MemberViewer): Promise<Allowance> {
    if (!isLimited(viewer)) return UNLIMITED;
    return allowanceOf(
      (await this.settings.get()).freeDownloadLimit,
      await this.allowanceUses(viewer.id),
    );
  }

  /** Newest first. Drills that have since been withdrawn or made Pro are left out. */
  async repeatable(viewer: MemberViewer): Promise<RepeatableDownload[]> {
    if (!isLimited(viewer)) return [];
    const used = await this.allowanceUses(viewer.id);
    const drills = await this.library.titlesOf(used.flatMap(({ drillUid }) => drillUid ?? []));
    const repeatable = new Map<string, RepeatableDownload>();
    for (const { drillUid, usedAt } of used.toReversed()) {
      const drill = drills.get(drillUid ?? -1);
      if (!drill || repeatable.has(drill.id)) continue;
      const summary = await this.library.summaryOf(drill.id, viewer);
      if (summary?.hasPdf && !isLocked(viewer, summary))
        repeatable.set(drill.id, { ...drill, until: after(usedAt, ALLOWANCE_WINDOW) });
    }
    return [...repeatable.values()];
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

  /** The tier to record the downloads under, or null for none. Throws if any drill is refused. */
  private async tierAdmittedTo(drills: FoundDrill[], viewer: MemberViewer): Promise<Tier | null> {
    const locked = drills.find(({ summary }) => isLocked(viewer, summary));
    const access = downloadAccess(viewer, { locked: locked !== undefined });
    if (access === 'uncounted') return null;
    if (access !== 'refused') return access === 'limited' ? 'free' : 'pro';
    if (locked && !locked.summary.own) await this.demand.lockedDrillHit(viewer.id, locked.uid);
    throw new AppError(
      'pro_required',
      'Pro membership required. This drill is only available to Pro members. Upgrade your membership to access all drills.',
    );
  }

  /** The uploaded PDF, or else the card. */
  private async fileOf(drill: FoundDrill, format: PrintFormat): Promise<StoredPdf> {
    const card = drill.pdf ? null : await this.cards.stored(drill, format);
    if (card) return card;
    if (drill.pdf && (await this.storage.size(drill.pdf)) !== null)
      return { key: drill.pdf, warnings: [] };
    throw new AppError('pdf_unavailable', 'This drill does not have a PDF yet.');
  }

  private async record(
    viewer: MemberViewer,
    userTier: Tier | null,
    drills: FoundDrill[],
    write: Write | null = null,
  ): Promise<Recorded> {
    // An admin's downloads are not counted.
    if (!userTier) return { allowance: UNLIMITED, shortfall: null };
    const [userId, drillUids] = [viewer.id, countedUids(drills)];
    if (drillUids.length === 0) return { allowance: await this.allowance(viewer), shortfall: null };
    const limit = userTier === 'pro' ? null : (await this.settings.get()).freeDownloadLimit;
    const downloadedAt = this.clock.now();
    const windowStart = after(downloadedAt, -ALLOWANCE_WINDOW);
    const downloads = { userId, userTier, drillUids, downloadedAt, limit, windowStart };
    const recording = await (write
      ? this.log.recordOnce(write, downloads)
      : this.log.record(downloads));
    if (!recording)
      return { allowance: allowanceOf(limit, await this.allowanceUses(userId)), shortfall: null };

    const allowance = allowanceOf(
      limit,
      recording.usedAt.map((usedAt) => ({ usedAt })),
    );
    const shortfall = recording.tookEffect ? null : shortfallOf(recording.usesNeeded, allowance);
    return { allowance, shortfall };
  }

  private allowanceUses(userId: string): Promise<AllowanceUse[]> {
    return this.log.allowanceUses(userId, after(this.clock.now(), -ALLOWANCE_WINDOW));
  }
}

/** A member's own drill uses none of the allowance, and is in no report. */
function countedUids(drills: FoundDrill[]): number[] {
  return [...new Set(drills.flatMap(({ uid, summary }) => (summary.own ? [] : uid)))];
}

function limitReached(limit: number | null): AppError {
  const rule = limit
    ? `Free members can download ${countOf(limit, 'different drill')} in 30 days, and you have reached that limit. Your account page lists any that you can download again.`
    : 'Downloads are for Pro members only.';
  return new AppError('download_limit', `${rule} Upgrade to Pro for unlimited downloads.`);
}
