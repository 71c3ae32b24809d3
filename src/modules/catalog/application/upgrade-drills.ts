import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { MemberViewer } from '../../../kernel/viewer';
import { UpgradeCauses, type WantedDrills } from '../../membership';
import { DemandLog } from '../domain/demand';
import { Demand } from './demand';
import { Library } from './library';

/** Tells a checkout which drill it is for, by the same rule as the insights' count of upgrades. */
@Injectable()
export class UpgradeDrills implements OnModuleInit, WantedDrills {
  constructor(
    private readonly causes: UpgradeCauses,
    private readonly library: Library,
    private readonly demand: Demand,
    private readonly log: DemandLog,
  ) {}

  onModuleInit(): void {
    this.causes.registerDrills(this);
  }

  async creditedFor(viewer: MemberViewer, named?: string): Promise<number | null> {
    // They may have met the drill as a guest, or on a card that asks the server nothing.
    if (named) await this.library.noteIfLocked(named, viewer);
    return this.demand.recentLockedDrill(viewer.id);
  }

  idOf(uid: number): Promise<string | null> {
    return this.log.publishedId(uid);
  }
}
