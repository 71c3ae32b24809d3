import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { Transactions } from '../../../kernel/transactions';
import type { Drill } from '../domain/drill';
import { DrillBatches, type DrillMedia } from '../domain/drill-batches';
import { FormerFileStore } from '../domain/former-file';
import { CATALOG_LOCK } from './drill-editor';
import { DrillListeners } from './drill-listeners';

const BATCH = 500;
const READ_BATCH = 50;
/** So that an export starts at once. */
const FIRST_BATCH = 10;

function* inBatches<T>(items: T[]): Generator<T[]> {
  for (let at = 0; at < items.length; at += BATCH) yield items.slice(at, at + BATCH);
}

/** The whole catalog at once, for moving drills in and out. */
@Injectable()
export class BulkDrills {
  constructor(
    private readonly batches: DrillBatches,
    private readonly listeners: DrillListeners,
    private readonly formerFiles: FormerFileStore,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** One transaction in which nobody else changes a drill. Read what you save inside it. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    return this.transactions.runExclusive(CATALOG_LOCK, work);
  }

  /** Finds the drill for each id, whether it is the drill's current slug or a former one. */
  async atAddresses(ids: string[]): Promise<Map<string, Drill>> {
    const found = new Map<string, Drill>();
    for (const batch of inBatches(ids)) {
      for (const [id, drill] of await this.batches.atAddresses(batch)) found.set(id, drill);
    }
    return found;
  }

  /** Every drill, oldest row first. No transaction stays open between the batches. */
  async *all(): AsyncGenerator<Drill[]> {
    for (let uid = 0; ;) {
      const batch = await this.batches.after(uid, uid === 0 ? FIRST_BATCH : READ_BATCH);
      const last = batch.at(-1);
      if (!last) return;
      yield batch;
      uid = last.uid;
    }
  }

  media(linkedOr?: number[]): Promise<DrillMedia[]> {
    return this.batches.media(linkedOr);
  }

  async add(drills: Drill[]): Promise<void> {
    for (const batch of inBatches(drills)) await this.batches.insert(batch);
  }

  /** The addresses that each drill had before, by its uid. */
  formerAddresses(): Promise<Map<number, string[]>> {
    return this.batches.formerAddresses();
  }

  /** Adds each `id` as a former slug of the drill with that uid, unless a drill already has it. */
  async addFormerAddresses(addresses: Pick<Drill, 'id' | 'uid'>[]): Promise<void> {
    for (const batch of inBatches(addresses)) await this.batches.addFormerAddresses(batch);
  }

  /** A new id must not be in use. Unlike a rename in the editor, the old id does not redirect. */
  async update(drills: Drill[]): Promise<void> {
    for (const batch of inBatches(drills)) {
      // An unedited starter's video is replaced by an upgrade, and was never the owner's.
      const owned = batch.filter(({ starterDigest }) => starterDigest === null);
      await this.formerFiles.noteReplaced(owned, this.clock.now());
      await this.batches.update(batch);
      await this.listeners.notify(batch);
    }
  }
}
