import { Injectable } from '@nestjs/common';
import type { Drill } from '../domain/drill';

type Listener = (drills: Readonly<Drill>[]) => Promise<void>;
type OwnChange = 'saved' | 'deleted' | 'restored';
type OwnListener = (drill: Readonly<Drill>, change: OwnChange) => Promise<void>;

/**
 * Tells modules that keep a copy of a drill's public facts when a published drill is saved. They are
 * called in the transaction of that save. A queued event could come too late: after the drill's deletion.
 */
@Injectable()
export class DrillListeners {
  private readonly listeners: Listener[] = [];
  private readonly ownListeners: OwnListener[] = [];

  add(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** For changes to members' own drills, of which the other listeners never hear. */
  addOwn(listener: OwnListener): void {
    this.ownListeners.push(listener);
  }

  async notifyOwn(drill: Drill, change: OwnChange): Promise<void> {
    for (const listener of this.ownListeners) await listener(drill, change);
  }

  /** Drafts are left out, so that nothing of them reaches a member. */
  async notify(saved: Drill[]): Promise<void> {
    const published = saved.filter((drill) => drill.published);
    if (published.length === 0) return;
    for (const listener of this.listeners) await listener(published);
  }
}
