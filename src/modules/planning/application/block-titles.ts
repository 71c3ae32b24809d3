import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { DrillListeners } from '../../catalog';
import { PlanStore } from '../domain/plan';

/** Keeps each block's copy of its drill's title and phase, which is what remains when the drill goes. */
@Injectable()
export class BlockTitles implements OnModuleInit {
  constructor(
    private readonly store: PlanStore,
    private readonly drillListeners: DrillListeners,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.drillListeners.add((drills) => this.store.retitleBlocks(drills));
    this.drillListeners.addOwn(async (drill) => {
      await this.store.retitleBlocks([drill]);
      // This is how phones learn that their offline copies are out of date.
      await this.store.touchHolding(drill.uid, this.clock.now());
    });
  }
}
