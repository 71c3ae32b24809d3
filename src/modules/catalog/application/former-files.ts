import { Injectable } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { LIMITS } from '../../../shared/input/limits';
import { type Upload, Uploads } from '../../media';
import { DrillReader } from '../domain/drill-reader';
import { FORMER_FILES_KEPT, type FormerFile, FormerFileStore } from '../domain/former-file';
import { CATALOG_LOCK, DrillEditor } from './drill-editor';

type KeptFile = FormerFile & Upload & { keptUntil: Date };

export interface BroughtBack {
  fileName: string;
  drillId: string;
  drillTitle: string;
  isNewDraft: boolean;
}

/** Brings back the uploads that drills had in the last week. */
@Injectable()
export class FormerFiles {
  constructor(
    private readonly store: FormerFileStore,
    private readonly editor: DrillEditor,
    private readonly reader: DrillReader,
    private readonly uploads: Uploads,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async list(): Promise<KeptFile[]> {
    const files = await this.store.removedSince(after(this.clock.now(), -FORMER_FILES_KEPT));
    const uploads = await this.uploads.byKeys(files.map(({ key }) => key));
    return files.flatMap((file) => {
      const upload = uploads.get(file.key);
      const keptUntil = after(file.removedAt, FORMER_FILES_KEPT);
      return upload ? { ...file, ...upload, keptUntil } : [];
    });
  }

  /** Puts the file back on its drill. A deleted drill's title and files become a new draft. */
  bringBack(id: string, adminId: string): Promise<BroughtBack> {
    return this.transactions.runExclusive(CATALOG_LOCK, async () => {
      const file = (await this.list()).find((it) => it.id === id);
      if (!file) {
        throw new AppError(
          'not_found',
          'This file has been brought back already, or was removed more than a week ago.',
        );
      }
      const { key, kind, fileName, drill, isDrillDeleted: isNewDraft } = file;
      const { title, isPro } = drill;
      if (!isNewDraft) {
        await this.editor.update(drill.id, { id: drill.id, title, [kind]: key });
        return { fileName, drillId: drill.id, drillTitle: title, isNewDraft };
      }
      const { pdf, video, thumbnail } = drill;
      const drillId = await this.freeSlug(drill.id);
      await this.editor.create(
        { id: drillId, title, isPro, published: false, pdf, video, thumbnail, [kind]: key },
        adminId,
      );
      await this.store.handOver(id, drillId);
      return { fileName, drillId, drillTitle: title, isNewDraft };
    });
  }

  private async freeSlug(wanted: string): Promise<string> {
    let slug = wanted;
    for (let copy = 2; await this.reader.find(slug); copy += 1) {
      const ending = `-${copy}`;
      slug = wanted.slice(0, LIMITS.slug - ending.length).replace(/-$/, '') + ending;
    }
    return slug;
  }
}
