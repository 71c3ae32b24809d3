import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import type { CurrentUser } from '../../../kernel/current-user';
import type { PersonalData } from '../../../kernel/personal-data';
import { CollectionStore, FavoriteStore } from '../domain/favorites';
import { type DrillView, Library } from './library';
import { PracticeDrills } from './practice-drills';

@Injectable()
export class Favorites implements PersonalData {
  readonly tables = {
    favorites: 'deleted',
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
    private readonly clock: Clock,
  ) {}

  async drills(caller: CurrentUser): Promise<DrillView[]> {
    return this.library.present(await this.store.drills(caller.id), caller);
  }

  async wholeDrills(caller: CurrentUser): Promise<DrillView[]> {
    return this.practiceDrills.byIds(await this.ids(caller.id), caller);
  }

  ids(userId: string): Promise<string[]> {
    return this.store.ids(userId);
  }

  async add(caller: CurrentUser, drillId: string): Promise<void> {
    const { uid } = await this.library.get(drillId, caller);
    await this.store.add(caller.id, uid, this.clock.now());
  }

  async remove(caller: CurrentUser, drillId: string): Promise<void> {
    const drill = await this.library.find(drillId, caller);
    if (drill) await this.store.remove(caller.id, drill.uid);
  }

  /** Takes over the hearts that the member gave as a guest. */
  async merge(userId: string, drillIds: string[]): Promise<string[]> {
    await this.store.addAll(userId, drillIds, this.clock.now());
    return this.ids(userId);
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    return { favorites: await this.ids(userId), collections: await this.collections.of(userId) };
  }
}
