// "Copy and adapt" leaves a plan for the drill's form, which comes back with the copy's id.
import { CopyPlus, Pencil, type LucideIcon } from 'lucide-react';
import type { Drill } from '@/api/drills';
import { copyDrillPath, editDrillPath, SAVED_DRILL_PARAM } from '@/lib/own-drill-paths';
import type { Block } from './block';

const BLOCK_PARAM = 'adapted';

/** The plan's own address, with these parameters added. */
type PlanAddress = (more: Record<string, string>) => string;

export interface DrillAction {
  label: string;
  icon: LucideIcon;
  path: () => string;
}

/** Whether the viewer could open the drill outside this plan, and so copy it or put it back. */
export function isWithinReach(drill: Drill): boolean {
  return !drill.locked && (drill.own?.isYours ?? true);
}

/** The ways to change a block's drill. */
export function drillActionsOf({ key, drill }: Block, address: PlanAddress): DrillAction[] {
  if (!drill || !isWithinReach(drill)) return [];
  const copy = {
    label: 'Copy and adapt',
    icon: CopyPlus,
    path: () => copyDrillPath(drill.id, address({ [BLOCK_PARAM]: key })),
  };
  const edit = {
    label: 'Edit drill',
    icon: Pencil,
    path: () => editDrillPath(drill.id, address({})),
  };
  return drill.own ? [edit, copy] : [copy];
}

/** The copy that the coach has come back with, and the key of the block that it is for. */
export function readAdapted(params: URLSearchParams): { key: string; drillId: string } | null {
  const [key, drillId] = [params.get(BLOCK_PARAM), params.get(SAVED_DRILL_PARAM)];
  return key && drillId ? { key, drillId } : null;
}

export function withoutAdapted(params: URLSearchParams): URLSearchParams {
  return new URLSearchParams(
    [...params].filter(([name]) => name !== BLOCK_PARAM && name !== SAVED_DRILL_PARAM),
  );
}
