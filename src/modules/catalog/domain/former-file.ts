import { DAY } from '../../../kernel/clock';
import type { UploadKind } from '../../../shared/input/limits';
import type { Drill } from './drill';

export const FORMER_FILES_KEPT = 7 * DAY;

export type DrillFiles = Pick<Drill, 'uid' | UploadKind>;

/** An upload that was taken off a drill, or whose drill was deleted. */
export interface FormerFile {
  id: string;
  key: string;
  kind: UploadKind;
  removedAt: Date;
  /** As it is now, or as it was when it was deleted. */
  drill: Pick<Drill, 'id' | 'title' | 'isPro'> & DrillFiles;
  isDrillDeleted: boolean;
}

export abstract class FormerFileStore {
  /** Call it before the drills are saved: it notes each stored upload that they no longer have. */
  abstract noteReplaced(drills: DrillFiles[], now: Date): Promise<void>;
  /** Call it before the drill is deleted. */
  abstract noteDeleted(uid: number, now: Date): Promise<void>;
  /** Newest first, and without those that are back in use. */
  abstract removedSince(time: Date): Promise<FormerFile[]>;
  /** Makes the files of this one's deleted drill the former files of another. */
  abstract handOver(id: string, drillId: string): Promise<void>;
  /** Resolves to the keys of those that are left. */
  abstract forgetBefore(time: Date): Promise<string[]>;
}
