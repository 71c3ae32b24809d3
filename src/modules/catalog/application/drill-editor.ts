import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import { everyMinute, Jobs } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import { UPLOAD_KINDS } from '../../../shared/input/limits';
import { isUploadKey } from '../../../shared/media/addresses';
import { Uploads, Videos } from '../../media';
import { bulkChange, type BulkRequest } from '../domain/bulk-action';
import { Drill, type DrillChanges, Drills } from '../domain/drill';
import { DrillReader, type LibraryOverview, type TableQuery } from '../domain/drill-reader';
import { checkForDuplicates, type DuplicateCheck, type Titled } from '../domain/duplicate-titles';
import { FormerFileStore } from '../domain/former-file';
import { DrillListeners } from './drill-listeners';
import { DrillViews, viewOf } from './drill-views';
import { drillNotFound, type DrillView, Library } from './library';
import { cachedByRevision } from './revision-cache';

/**
 * Every change to drills takes this lock. They are rare, and one lock prevents all races over
 * slugs, versions and uploads.
 */
export const CATALOG_LOCK = 'catalog';

@Injectable()
export class DrillEditor implements OnModuleInit {
  private readonly titles: () => Promise<Titled[]>;
  private readonly overview: () => Promise<LibraryOverview>;

  constructor(
    private readonly drills: Drills,
    private readonly reader: DrillReader,
    private readonly library: Library,
    private readonly uploads: Uploads,
    private readonly videos: Videos,
    private readonly formerFiles: FormerFileStore,
    private readonly views: DrillViews,
    private readonly listeners: DrillListeners,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {
    this.titles = cachedByRevision(reader, () => reader.titles());
    this.overview = cachedByRevision(reader, () => reader.overview(true));
  }

  onModuleInit(): void {
    this.jobs.repeat('catalog.publish-due', everyMinute, () => this.publishDue());
  }

  create(content: DrillChanges, createdBy: string | null): Promise<void> {
    return this.transactions.runExclusive(CATALOG_LOCK, async () => {
      await this.assertFree(content.id);
      await this.assertUploaded(content);
      const drill = new Drill(createdBy, this.clock.now());
      drill.revise(content, drill.createdAt);
      await this.drills.save(drill);
    });
  }

  /** With `version`, the save is refused if someone else has saved since that version was read. */
  update(id: string, changes: DrillChanges, version?: number): Promise<void> {
    return this.transactions.runExclusive(CATALOG_LOCK, async () => {
      const drill = await this.get(id);
      if (version !== undefined && version !== drill.version) {
        throw new AppError(
          'edit_conflict',
          'Someone else has changed this drill since you opened it.',
        );
      }
      const isRenamed = changes.id !== id;
      if (isRenamed) await this.assertFree(changes.id);
      await this.assertUploaded(changes);
      await this.revise(drill, changes, isRenamed ? id : undefined);
    });
  }

  delete(id: string): Promise<void> {
    return this.transactions.runExclusive(CATALOG_LOCK, async () =>
      this.remove(await this.get(id)),
    );
  }

  /** All or nothing. Ids of drills that are gone are passed over. Resolves to how many changed. */
  changeMany(request: BulkRequest): Promise<number> {
    return this.transactions.runExclusive(CATALOG_LOCK, async () => {
      let changed = 0;
      for (const drill of await this.drills.byIds(request.ids)) {
        const change = bulkChange(request, drill);
        if (change === 'delete') await this.remove(drill);
        else if (change) await this.revise(drill, change);
        if (change) changed += 1;
      }
      return changed;
    });
  }

  async table(query: TableQuery): Promise<{ items: DrillView[]; total: number }> {
    const unfinished = query.missing === 'video' ? await this.videos.unfinished() : [];
    const failed = unfinished.filter(({ state }) => state === 'failed').map(({ key }) => key);
    const matching = query.q ? (await this.library.index()).uidsMatching(query.q, true) : null;
    const { items, total } = await this.reader.table(query, failed, matching);
    const shown = await this.views.shownTo({ role: 'admin', tier: 'pro' }, items);
    return { items: shown.map(viewOf), total };
  }

  async checkTitle(title: string, excludeId?: string): Promise<DuplicateCheck> {
    return checkForDuplicates(
      title,
      (await this.titles()).filter(({ id }) => id !== excludeId),
    );
  }

  async tags(): Promise<string[]> {
    return (await this.overview()).tags;
  }

  private publishDue(): Promise<void> {
    return this.transactions.runExclusive(CATALOG_LOCK, async () => {
      for (const drill of await this.drills.dueForPublishing(this.clock.now())) {
        await this.revise(drill, { published: true });
      }
    });
  }

  private async revise(
    drill: Drill,
    changes: Partial<DrillChanges>,
    formerId?: string,
  ): Promise<void> {
    drill.revise(changes, this.clock.now());
    await this.formerFiles.noteReplaced([drill], drill.updatedAt);
    await this.drills.save(drill, formerId);
    await this.listeners.notify([drill]);
  }

  private async remove(drill: Drill): Promise<void> {
    // An unedited starter can be added again, with its files.
    if (drill.starterDigest === null)
      await this.formerFiles.noteDeleted(drill.uid, this.clock.now());
    await this.drills.delete(drill);
  }

  private async get(id: string): Promise<Drill> {
    const drill = await this.drills.byId(id);
    if (!drill) throw drillNotFound();
    return drill;
  }

  private async assertFree(id: string): Promise<void> {
    const holder = await this.drills.byId(id);
    if (!holder) return;
    const message = `The slug "${id}" is already used by "${holder.title}".`;
    throw new AppError('slug_taken', message, { fields: [{ field: 'id', message }] });
  }

  /**
   * Checks that each key is an upload of its field's kind, so that a PDF can't become a public
   * video.
   */
  private async assertUploaded(changes: DrillChanges): Promise<void> {
    for (const kind of UPLOAD_KINDS) {
      const key = changes[kind];
      if (key && isUploadKey(key) && (await this.uploads.find(key))?.kind !== kind) {
        throw invalidField(
          kind,
          `${kind} is not the key of a ${kind} upload. Upload the file again.`,
        );
      }
    }
  }
}
