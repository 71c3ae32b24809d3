import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock, HOUR } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { hourly, Jobs } from '../../../kernel/jobs';
import type { PersonalData } from '../../../kernel/personal-data';
import { Transactions } from '../../../kernel/transactions';
import type { MemberViewer } from '../../../kernel/viewer';
import { LIMITS } from '../../../shared/input/limits';
import { CollectionStore, type Favorite, FavoriteStore } from '../domain/favorites';
import { fromCursor, toCursor } from './cursor';
import { type DrillView, Library } from './library';
import { PracticeDrills } from './practice-drills';

/** With neither `limit` nor `cursor`, the one page holds them all. */
export interface FavoritesQuery {
  collection?: string;
  limit?: number;
  cursor?: string;
}

interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor: string | null;
}

const PUT_BACK_WITHIN = HOUR;

@Injectable()
export class Favorites implements OnModuleInit, PersonalData {
  readonly tables = {
    favorites: 'deleted',
    removed_favorites: 'deleted',
    collections: 'deleted',
    collection_drills: 'deleted',
    // A drill names the admin who added it, and stays when they leave.
    drills: 'anonymised',
  } as const;

  constructor(
    private readonly store: FavoriteStore,
    private readonly collections: CollectionStore,
    private readonly library: Library,
    private readonly practiceDrills: PracticeDrills,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat('favorites.forget-removed', hourly, () =>
      this.store.forgetRemoved(after(this.clock.now(), -PUT_BACK_WITHIN)),
    );
  }

  async drills(viewer: MemberViewer, query: FavoritesQuery): Promise<Page<DrillView>> {
    const page = await this.page(viewer.id, query);
    const uids = page.items.map(({ uid }) => uid);
    const found = await this.practiceDrills.summariesOf(uids);
    const summaries = uids.flatMap((uid) => found.get(uid) ?? []);
    return { ...page, items: await this.library.present(summaries, viewer) };
  }

  async wholeDrills(viewer: MemberViewer, query: FavoritesQuery): Promise<Page<DrillView>> {
    const page = await this.page(viewer.id, query);
    const uids = page.items.map(({ uid }) => uid);
    const drills = await this.practiceDrills.byUids(uids, viewer);
    return { ...page, items: uids.flatMap((uid) => drills.get(uid) ?? []) };
  }

  ids(userId: string): Promise<string[]> {
    return this.store.ids(userId);
  }

  /**
   * A favorite that was just removed gets its position and collections back, even without Pro.
   * Resolves to the drill's uid.
   */
  async add(viewer: MemberViewer, drillId: string): Promise<number> {
    const { uid } = await this.library.get(drillId, viewer);
    await this.withMemberLock(viewer.id, async () => {
      await this.store.putBack(viewer.id, uid);
      await this.addWithinLimit(viewer.id, [uid]);
      // The store passes over a drill that has gone.
      if ((await this.store.notSaved(viewer.id, [uid])).length > 0)
        throw new AppError('not_found', 'This has just been deleted.');
    });
    return uid;
  }

  async remove(viewer: MemberViewer, drillId: string): Promise<void> {
    const drill = await this.library.find(drillId, viewer);
    if (drill)
      await this.withMemberLock(viewer.id, () =>
        this.store.remove(viewer.id, drill.uid, this.clock.now()),
      );
  }

  /**
   * Adds the favorites that the member chose as a guest: all of them, or none if they don't fit.
   */
  async merge(userId: string, drillIds: string[]): Promise<string[]> {
    const uids = await this.practiceDrills.uidsOf(drillIds, [userId]);
    await this.withMemberLock(userId, () => this.addWithinLimit(userId, [...uids.values()]));
    return this.ids(userId);
  }

  /** A member's favorites and collections change one step at a time. */
  withMemberLock<T>(userId: string, step: () => Promise<T>): Promise<T> {
    return this.transactions.runExclusive(`collections ${userId}`, step);
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    return { favorites: await this.ids(userId), collections: await this.collections.of(userId) };
  }

  private async addWithinLimit(userId: string, drillUids: number[]): Promise<void> {
    const added = await this.store.notSaved(userId, drillUids);
    if (added.length === 0) return;
    const count = await this.store.count(userId);
    const roomLeft = LIMITS.favorites - count - added.length;
    if (roomLeft < 0) {
      throw new AppError(
        'favorite_limit',
        `You can have at most ${LIMITS.favorites} favorites, and you have ${count}. Remove some to make room.`,
      );
    }
    await this.store.add(userId, added, this.clock.now());
    // Undoing a removal is never refused, so keep only as many to undo as would fit the limit.
    await this.store.trimRemoved(userId, roomLeft);
  }

  private async page(userId: string, query: FavoritesQuery): Promise<Page<Favorite>> {
    const {
      collection: collectionId,
      cursor,
      limit = cursor ? LIMITS.pageSize : undefined,
    } = query;
    const position = cursor ? fromCursor(cursor) : undefined;
    const found = await this.store.list(userId, {
      collectionId,
      // A made-up cursor may name a year that the database can't hold.
      after: position && { savedAt: new Date(Math.max(0, position[1])), uid: position[2] },
      limit: limit && limit + 1,
    });
    const items = found.slice(0, limit);
    const last = found.length > items.length ? items.at(-1) : undefined;
    return {
      items,
      total: await this.store.count(userId, collectionId),
      nextCursor: last ? toCursor([0, last.savedAt.getTime(), last.uid]) : null,
    };
  }
}
