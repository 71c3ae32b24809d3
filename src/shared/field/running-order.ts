import type { Phase } from '../drills/terms';
import { WATER_BREAK_MINUTES } from '../planning/minutes';
import { type BlockOutline, outlineOf } from '../planning/outline';
import type { Kit, Wish } from '../planning/terms';
import type { KeptDrill, KeptPlan } from './kept';
import { type Arrangement, MINUTE } from './run';

export interface ArrangedBlock {
  /** Its place in the plan. */
  at: number;
  title: string;
  minutes: number;
  notes: string;
  phase: Phase | null;
  drill: KeptDrill | null;
  drillRemoved: boolean;
  /** Which of the drill's progressions or regressions to play. A reserve is played as written. */
  variation: number;
}

export type RunningBlock = ArrangedBlock & BlockOutline;

export interface RunningOrder {
  minutes: number;
  equipment: Kit;
  uncounted: string[];
  /** Without the dropped ones. */
  blocks: RunningBlock[];
}

export function drillIn({ drills }: KeptPlan, id: string | null): KeptDrill | null {
  return drills.find((drill) => drill.id === id) ?? null;
}

export function squadOf(plan: KeptPlan, { players }: Arrangement): Wish {
  const { age, equipment, space, category, problem } = plan;
  return { age, players, equipment, space, category, problem };
}

export function arrangedBlocks(plan: KeptPlan, { blocks }: Arrangement): ArrangedBlock[] {
  return plan.blocks.map(({ title, notes, phase, drillRemoved, drillId, variation = 0 }, at) => {
    const drill = drillIn(plan, blocks[at]?.drillId ?? null);
    return {
      at,
      title: drill?.title ?? title,
      minutes: blocks[at]?.minutes ?? 0,
      notes,
      phase: drill?.phase ?? phase,
      drill,
      drillRemoved: drillRemoved && !drill,
      variation: drill?.id === drillId ? variation : 0,
    };
  });
}

/** The practice as it now stands. */
export function runningOrder(plan: KeptPlan, arrangement: Arrangement): RunningOrder {
  const played = arrangedBlocks(plan, arrangement).filter(({ minutes }) => minutes > 0);
  const outline = outlineOf(played, squadOf(plan, arrangement));
  const blocks = played.flatMap((block, at) => {
    const worked = outline.blocks[at];
    return worked ? { ...block, ...worked } : [];
  });
  return { ...outline, blocks };
}

export type Stage = 'play' | 'water' | 'over';

export function stageOf({ minutes, waterBreakAt }: RunningBlock, elapsed: number): Stage {
  const minute = elapsed / MINUTE;
  if (minute >= minutes) return 'over';
  if (waterBreakAt === null) return 'play';
  return minute >= waterBreakAt && minute < waterBreakAt + WATER_BREAK_MINUTES ? 'water' : 'play';
}
