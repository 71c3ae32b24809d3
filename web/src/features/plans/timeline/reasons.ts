import { organize } from '@shared/planning/organization';
import { tasteFor } from '@shared/planning/preferences';
import { reasonFor } from '@shared/planning/reasons';
import type { Wish } from '@shared/planning/terms';
import type { Block } from './block';

/**
 * Why a drill is at this position. `theme` is the topic that the planner chose when the coach asked
 * for none.
 */
export function reasonAt(
  blocks: Block[],
  at: number,
  wish: Wish,
  theme: string | null = null,
): string {
  const [before, own] = [blocks[at - 1]?.drill, blocks[at]?.drill].map((drill) =>
    drill ? { drill, organization: organize(drill, wish) } : undefined,
  );
  return own ? reasonFor(own, before, tasteFor(wish, theme)) : '';
}
