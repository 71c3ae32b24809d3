import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { UPLOAD_KINDS } from '../../../shared/limits';
import { isUploadKey } from '../../../shared/media';
import { Drill, type DrillChanges, Drills } from '../domain/drill';
import { DrillReader } from '../domain/drill-reader';
import { checkForDuplicates, type DuplicateCheck, type Titled } from '../domain/duplicate-titles';
import { UploadRecords } from '../domain/upload';
import { drillNotFound } from './library';
import { cachedByRevision } from './revision-cache';

/** Drills change rarely, so all changes take turns: that settles slugs, versions and uploads alike. */
export const CATALOG_LOCK = 'catalog';

@Injectable()
export class DrillEditor {
  private readonly titles: () => Promise<Titled[]>;

  constructor(
    private readonly drills: Drills,
    private readonly reader: DrillReader,
    private readonly uploads: UploadRecords,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {
    this.titles = cachedByRevision(reader, () => reader.titles());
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
      drill.revise(changes, this.clock.now());
      await this.drills.save(drill, isRenamed ? id : undefined);
    });
  }

  delete(id: string): Promise<void> {
    return this.transactions.runExclusive(CATALOG_LOCK, async () =>
      this.drills.delete(await this.get(id)),
    );
  }

  async checkTitle(title: string, excludeId?: string): Promise<DuplicateCheck> {
    return checkForDuplicates(
      title,
      (await this.titles()).filter(({ id }) => id !== excludeId),
    );
  }

  async tags(): Promise<string[]> {
    return (await this.reader.overview(true)).tags;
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

  /** Above all, a PDF's key must never get into a field whose file is public. */
  private async assertUploaded(changes: DrillChanges): Promise<void> {
    for (const kind of UPLOAD_KINDS) {
      const key = changes[kind];
      if (key && isUploadKey(key) && (await this.uploads.byKey(key))?.kind !== kind) {
        throw invalidField(
          kind,
          `${kind} is not the key of a ${kind} upload. Upload the file again.`,
        );
      }
    }
  }
}
