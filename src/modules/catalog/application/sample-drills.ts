import { Injectable } from '@nestjs/common';
import { Transactions } from '../../../kernel/transactions';
import { UPLOAD_KINDS } from '../../../shared/limits';
import { type DrillChanges, Drills } from '../domain/drill';
import { SampleSource } from '../domain/sample-source';
import { CATALOG_LOCK, DrillEditor } from './drill-editor';
import { Uploads } from './uploads';

@Injectable()
export class SampleDrills {
  constructor(
    private readonly source: SampleSource,
    private readonly drills: Drills,
    private readonly editor: DrillEditor,
    private readonly uploads: Uploads,
    private readonly transactions: Transactions,
  ) {}

  /** Adds the samples at a site's first start. They are ordinary drills, and stay deleted. */
  async installOnce(): Promise<void> {
    if (await this.drills.samplesInstalled()) return;
    const contents: DrillChanges[] = [];
    for (const { content, files } of await this.source.load()) {
      for (const kind of UPLOAD_KINDS)
        content[kind] = (await this.uploads.store(kind, files[kind])).key;
      contents.push(content);
    }
    await this.transactions.runExclusive(CATALOG_LOCK, async () => {
      if (!(await this.drills.markSamplesInstalled())) return;
      for (const content of contents) {
        if (!(await this.drills.byId(content.id))) await this.editor.create(content, null);
      }
    });
  }
}
