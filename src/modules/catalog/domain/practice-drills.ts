import type { FoundDrill } from './drill-reader';

export type WholeDrill = Omit<FoundDrill, 'pdf'>;

/** Reads published drills only: a draft has no place in a practice, whoever asks. */
export abstract class PracticeDrillReader {
  abstract byUids(uids: number[]): Promise<WholeDrill[]>;
  /** Takes current and former ids, and answers under the id that was given. */
  abstract uidsOf(ids: string[]): Promise<Map<string, number>>;
}
