// In the middle of a shift nobody is taken off. Only the places that are empty get filled.
import { GOAL, positionOf } from '../positions';
import type { RotationRequest, SoFar } from '../rotation-types';
import { gridFor, ticksOf } from './grid';
import { levelMinutes } from './level-minutes';
import type { Slot } from './slots';

/** The slots, with everyone pinned on or off in the first if it is under way. */
export function settleShiftUnderWay(request: RotationRequest, slots: Slot[]): Slot[] {
  const [slot, ...later] = slots;
  const { soFar, format } = request;
  if (!soFar || !slot?.isUnderWay) return slots;

  const staying = slot.present.filter((id) => positionOf(soFar.lineup, id)).slice(0, slot.size);
  const keeper = staying.find((id) => id === soFar.lineup[GOAL]);
  const slotsWith = (added: string[]): Slot[] => {
    const on = [...staying, ...added];
    const pins: Slot['pins'] = new Map(slot.present.map((id) => [id, 'off']));
    for (const id of on) pins.set(id, id === keeper ? GOAL : 'on');
    return [{ ...slot, pins, willing: whoWouldKeep(slot, on) }, ...later];
  };

  const bench = inTurn(slot, soFar).filter((id) => !staying.includes(id));
  const added: string[] = [];
  while (staying.length + added.length < slot.size) {
    const waiting = bench.filter((id) => !added.includes(id));
    const needsKeeper =
      format.hasKeeper &&
      !keeper &&
      ![...staying, ...added].some((id) => slot.willing.includes(id));
    const keepers = needsKeeper ? waiting.filter((id) => slot.willing.includes(id)) : [];
    const unpinned = waiting.filter((id) => slot.pins.get(id) !== 'off');
    const pinnedOn = unpinned.filter((id) => slot.pins.has(id));
    const choices = [keepers, pinnedOn, unpinned].find((ids) => ids.length > 0) ?? waiting;
    const others = slot.size - staying.length - added.length - 1;
    const gapWith = (id: string): number => {
      const rest = waiting.filter((other) => other !== id).slice(0, others);
      return gapBeyondAShift(request, slotsWith([...added, id, ...rest]));
    };
    added.push(firstWithLeast(choices.slice(0, CHOICES_TRIED), gapWith));
  }
  return slotsWith(added);
}

/** Each choice costs a levelling of the whole match, and those further back have played more. */
const CHOICES_TRIED = 8;

const whoWouldKeep = ({ willing }: Slot, on: string[]): string[] =>
  willing.filter((id) => on.includes(id));

/** Whoever would otherwise sit twice running, then whoever has played least. */
function inTurn(slot: Slot, { justSat, played }: SoFar): string[] {
  const minutes = (id: string): number => played[id]?.minutes ?? 0;
  return slot.present.toSorted(
    (a, b) => Number(justSat.includes(b)) - Number(justSat.includes(a)) || minutes(a) - minutes(b),
  );
}

/** 0 if the match can end with everyone within a shift of each other. */
function gapBeyondAShift(request: RotationRequest, slots: Slot[]): number {
  const grid = levelMinutes(gridFor(request, slots));
  const ticks = grid.rows.map((row) => ticksOf(row, grid));
  let gap = 0;
  for (const a of ticks) for (const b of ticks) gap += Math.max(0, a - b - grid.ticksPerShift);
  return gap;
}

function firstWithLeast(ids: string[], measure: (id: string) => number): string {
  let best = { id: '', value: Infinity };
  for (const id of ids) {
    const value = measure(id);
    if (value < best.value) best = { id, value };
    if (value === 0) break;
  }
  return best.id;
}
