import type { Phase } from '@shared/drills/terms';
import type { Drill } from '@/api/drills';

/** What a suggestion, a plan that is being edited and a shared plan all know of a block. */
export interface Block {
  key: string;
  drillId: string | null;
  drill: Drill | null;
  drillRemoved: boolean;
  title: string;
  phase: Phase | null;
  minutes: number;
  notes: string;
  reason: string;
  /** Which of the drill's progressions a season chose, or below 0 which regression. */
  variation?: number;
}

/** The parts of a block that its drill decides. */
export function ofDrill(drill: Drill): Omit<Block, 'key' | 'minutes' | 'notes'> {
  const { id: drillId, title, phase } = drill;
  return { drillId, drill, drillRemoved: false, title, phase, reason: '', variation: 0 };
}

export function isFreeText({ drill, drillRemoved }: Block): boolean {
  return !drill && !drillRemoved;
}

export function drillIdsOf(blocks: { drillId: string | null }[]): string[] {
  return blocks.flatMap(({ drillId }) => drillId ?? []);
}
