import type { FoundDrill } from './drill-reader';
import type { DrillSummary } from './drill-summary';

/** Reads published drills only: a draft has no place in a practice, whoever asks. */
export abstract class PracticeDrillReader {
  abstract byUids(uids: number[]): Promise<FoundDrill[]>;
  abstract summaries(uids: number[]): Promise<Map<number, DrillSummary>>;
  /** Takes current and former ids, and answers under the id that was given. */
  abstract uidsOf(ids: string[]): Promise<Map<string, number>>;
}
