import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MB } from '../../../shared/input/limits';
import { DrillIndex } from '../domain/drill-index';
import { DrillReader } from '../domain/drill-reader';
import type { DrillSummary } from '../domain/drill-summary';
import { OwnDrillReader } from '../domain/own-drill';
import type { Listing } from '../domain/search/listing';

const MEMBERS_KEPT = 10_000;
const INDEX_BYTES = 6 * MB;
const SUMMARY_BYTES = 2 * MB;
/** Rough sizes in memory, of an index that is empty and of a listing without its texts. */
const BYTES = { index: 8000, listing: 2000, perCharacter: 8 };

/**
 * An index of each coach's own drills, to search beside the library's. It is built when the coach first
 * asks, and the latest are kept. Every key holds the coach's id or a drill's uid, so nothing is shared.
 */
@Injectable()
export class OwnIndexes {
  /** Most members have no drills, and their lists must cost no statement to find that out. */
  private readonly stamps = new LRUCache<string, { revision: string; stamp: string | null }>({
    max: MEMBERS_KEPT,
  });
  private readonly indexes = new LRUCache<string, { version: string; index: DrillIndex }>({
    maxSize: INDEX_BYTES,
    // The largest index takes the place of all others, rather than being built for every search.
    sizeCalculation: ({ index }) => Math.min(INDEX_BYTES, bytesOf(index)),
  });
  private readonly summaries = new LRUCache<number, { of: symbol; summary: DrillSummary }>({
    maxSize: SUMMARY_BYTES,
    sizeCalculation: ({ summary }) => 4 * JSON.stringify(summary).length,
  });
  /** Stands for a listing in `summaries`, which must not keep its index in memory. */
  private readonly tokens = new WeakMap<Listing, symbol>();

  constructor(
    private readonly reader: OwnDrillReader,
    private readonly catalog: DrillReader,
  ) {}

  async hasAny(coachId: string): Promise<boolean> {
    return (await this.stampOf(coachId)) !== null;
  }

  /** Null if the coach has no drills. `library` is the library's present index, whose synonyms apply. */
  async of(coachId: string, library: DrillIndex): Promise<DrillIndex | null> {
    const stamp = await this.stampOf(coachId);
    if (stamp === null) return null;
    // The library decides a copy's lock and names its source.
    const version = `${stamp} ${await this.catalog.revision()}`;
    const kept = this.indexes.get(coachId);
    if (kept?.version === version) return kept.index;
    const index = new DrillIndex(await this.reader.listingsOf(coachId), library.book);
    this.indexes.set(coachId, { version, index });
    return index;
  }

  /** The summaries to show for a page. An own drill's listing lacks its sketch, which is read here. */
  async summariesOf(page: Listing[]): Promise<DrillSummary[]> {
    const shown = page.map((listing) => {
      if (!listing.summary.own) return listing.summary;
      const kept = this.summaries.get(listing.uid);
      return kept?.of === this.tokenOf(listing) ? kept.summary : undefined;
    });
    const missing = page.filter((_, at) => !shown[at]).map(({ uid }) => uid);
    const read = missing.length > 0 ? await this.reader.summaries(missing) : undefined;
    return page.flatMap((listing, at) => {
      const summary = read?.get(listing.uid);
      if (summary) this.summaries.set(listing.uid, { of: this.tokenOf(listing), summary });
      return shown[at] ?? summary ?? [];
    });
  }

  private tokenOf(listing: Listing): symbol {
    const token = this.tokens.get(listing) ?? Symbol();
    this.tokens.set(listing, token);
    return token;
  }

  private async stampOf(coachId: string): Promise<string | null> {
    // Read first: a change in between then causes a reread, never a stale answer.
    const revision = await this.reader.revisionFor(coachId);
    const known = this.stamps.get(coachId);
    if (known?.revision === revision) return known.stamp;
    const stamp = await this.reader.stampOf(coachId);
    this.stamps.set(coachId, { revision, stamp });
    return stamp;
  }
}

function bytesOf({ all }: DrillIndex): number {
  return all.reduce(
    (sum, { searchText, stems }) =>
      sum + BYTES.listing + BYTES.perCharacter * (searchText.length + stems.details.length),
    BYTES.index,
  );
}
