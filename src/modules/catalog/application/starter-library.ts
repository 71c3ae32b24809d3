import { Injectable, Logger } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import { SAMPLE_IDS } from '../../../shared/drills/sample-ids';
import { Uploads } from '../../media';
import { Drill, Drills } from '../domain/drill';
import {
  inLibraryOrder,
  type Starter,
  StarterRecords,
  StarterSource,
  UNSAID,
} from '../domain/starters';
import { BulkDrills } from './bulk-drills';

export interface StarterStatus {
  /** How many come with Drillbook. */
  total: number;
  toAdd: number;
  /** Unedited ones that Drillbook now has a newer version of. */
  toUpdate: number;
  toRemove: number;
}

export interface StartersAdded {
  added: number;
  updated: number;
}

/** The drills that come with Drillbook. Once added, they are ordinary drills. */
@Injectable()
export class StarterLibrary {
  private readonly logger = new Logger('starters');
  private loaded?: Starter[];

  constructor(
    private readonly source: StarterSource,
    private readonly records: StarterRecords,
    private readonly drills: Drills,
    private readonly bulk: BulkDrills,
    private readonly uploads: Uploads,
    private readonly clock: Clock,
  ) {}

  /** Fills a site at its first start, and never again. Only a local site gets more than the samples. */
  async installOnce({ localMode }: { localMode: boolean }): Promise<void> {
    if (await this.drills.samplesInstalled()) return;
    const wanted = (await this.all()).filter((it) => localMode || SAMPLE_IDS.includes(idOf(it)));
    const ready = await this.withVideos(wanted);
    await this.bulk.exclusively(async () => {
      if (await this.drills.markSamplesInstalled()) await this.write(ready);
    });
  }

  /**
   * Updates the unedited starters that the site has. A local site that still has all of the last
   * release's also gets the new ones. A failure is only logged, because the site works without this
   * and the next start tries again.
   */
  async catchUp({ localMode }: { localMode: boolean }): Promise<void> {
    try {
      const all = await this.all();
      const { missing, outdated } = await this.compare(all);
      const shipped = new Set(await this.records.shipped());
      const isNew = (starter: Starter): boolean => !shipped.has(idOf(starter));
      if (outdated.length === 0 && !all.some(isNew)) return;

      const arriving = localMode && missing.every(isNew) ? missing : [];
      const ready = await this.withVideos([...arriving, ...outdated]);
      const { added, updated } = await this.bulk.exclusively(async () => {
        await this.records.noteShipped([...shipped, ...all.filter(isNew).map(idOf)]);
        // Another instance may be serving, and the owner may have deleted one of them meanwhile.
        const gone = new Set((await this.compare(outdated)).missing.map(idOf));
        return this.write(ready.filter((it) => !gone.has(idOf(it))));
      });
      if (added + updated > 0)
        this.logger.log(`Starter drills: ${updated} updated, ${added} added`);
    } catch (error) {
      this.logger.warn(`Could not update the starter drills: ${String(error)}`);
    }
  }

  async status(): Promise<StarterStatus> {
    const all = await this.all();
    const { missing, outdated } = await this.compare(all);
    return {
      total: all.length,
      toAdd: missing.length,
      toUpdate: outdated.length,
      toRemove: (await this.uneditedIds()).length,
    };
  }

  /** Adds those that are missing and updates unedited ones. It changes nothing of the owner's. */
  async add(): Promise<StartersAdded> {
    const { missing, outdated } = await this.compare(await this.all());
    const ready = await this.withVideos([...missing, ...outdated]);
    return this.bulk.exclusively(() => this.write(ready));
  }

  uneditedIds(): Promise<string[]> {
    return this.records.uneditedIds();
  }

  /** Resolves to how many were removed. */
  removeUnedited(): Promise<number> {
    return this.bulk.exclusively(() => this.records.deleteUnedited());
  }

  private async all(): Promise<Starter[]> {
    return (this.loaded ??= inLibraryOrder(await this.source.load()));
  }

  private async compare(starters: Starter[]): Promise<{ missing: Starter[]; outdated: Starter[] }> {
    const present = await this.records.present(starters.map(idOf));
    return {
      missing: starters.filter((it) => !present.has(idOf(it))),
      outdated: starters.filter((it) => (present.get(idOf(it)) ?? it.digest) !== it.digest),
    };
  }

  /** Before the transaction, which must not wait on the file store. */
  private withVideos(starters: Starter[]): Promise<Starter[]> {
    return Promise.all(
      starters.map(async (starter) => {
        const video = starter.video
          ? (await this.uploads.store('video', starter.video, { isClean: true })).key
          : '';
        return { ...starter, content: { ...starter.content, video } };
      }),
    );
  }

  private async write(starters: Starter[]): Promise<StartersAdded> {
    // Compared under the lock, since another instance may have been quicker.
    const { missing, outdated } = await this.compare(starters);
    const now = this.clock.now();

    // They are dated before every other drill, so that they come after the owner's own in the
    // library and the weekly digest doesn't announce them.
    const oldest = (await this.records.oldestDrillTime()) ?? now;
    const added = missing.map((starter, at) => {
      const time = after(oldest, -1 - at);
      return become(new Drill(null, time), starter, time);
    });
    await this.bulk.add(added);

    const present = await this.bulk.atAddresses(outdated.map(idOf));
    const updated = outdated.flatMap((starter) => {
      const drill = present.get(idOf(starter));
      if (!drill) return [];
      // Who may see a drill is the owner's to decide, whether or not they have changed it.
      const { isPro, published } = drill;
      return become(drill, { ...starter, content: { ...starter.content, isPro, published } }, now);
    });
    await this.bulk.update(updated);
    return { added: added.length, updated: updated.length };
  }
}

function idOf({ content }: Starter): string {
  return content.id;
}

function become(drill: Drill, { content, digest }: Starter, now: Date): Drill {
  drill.revise({ ...UNSAID, ...content }, now);
  return Object.assign(drill, { starterId: content.id, starterDigest: digest });
}
