import type { UploadKind } from '../../../shared/input/limits';
import type { Drill } from './drill';

export type DrillMedia = Pick<Drill, 'uid' | 'id' | 'title' | 'published' | UploadKind>;

/**
 * Reads and writes drills in bulk. Changes are not tracked: pass a drill to `update` to save it.
 */
export abstract class DrillBatches {
  /** Finds the drill for each id, whether it is the drill's current slug or a former one. */
  abstract atAddresses(ids: string[]): Promise<Map<string, Drill>>;
  /** In the order of their uids. */
  abstract after(uid: number, limit: number): Promise<Drill[]>;
  /** Every drill's files. Given uids, only those drills' and those that have an outside link. */
  abstract media(linkedOr?: number[]): Promise<DrillMedia[]>;
  /** By the drill's uid. */
  abstract formerAddresses(): Promise<Map<number, string[]>>;
  /** Passes over any that leads to a drill already. */
  abstract addFormerAddresses(addresses: Pick<Drill, 'id' | 'uid'>[]): Promise<void>;
  /** Gives each drill its uid. */
  abstract insert(drills: Drill[]): Promise<void>;
  abstract update(drills: Drill[]): Promise<void>;
}
