// Who plays when, and where. The same request always gives the same rotation, on any device.
import { changeBetween } from './changes';
import type { Rotation, RotationRequest, Shift } from './rotation-types';
import { has } from './solver/bits';
import { gridFor } from './solver/grid';
import { levelMinutes } from './solver/level-minutes';
import { placePlayers, type Side } from './solver/place-players';
import { search } from './solver/search';
import { settleShiftUnderWay } from './solver/shift-under-way';
import { slotsFor } from './solver/slots';
import { unfairnessIn } from './solver/unfairness';

/**
 * Never refuses, because a match goes on whatever happens: the side plays short, anyone keeps if
 * nobody is willing, and pins that can't be kept are passed over. `obstacleTo` tells of these.
 */
export function planRotation(request: RotationRequest): Rotation {
  const { players, soFar } = request;
  const slots = settleShiftUnderWay(request, slotsFor(request));
  const grid = search(levelMinutes(gridFor(request, slots)));

  const sides = slots.map((slot, shift): Side => ({
    slot,
    keeper: grid.rows.find(({ inGoal }) => has(inGoal, shift))?.id ?? null,
    outfield: grid.rows.filter(({ on, inGoal }) => has(on & ~inGoal, shift)).map(({ id }) => id),
  }));
  const lineups = placePlayers(request, sides);
  const shifts = sides.map(({ slot, keeper }, at): Shift => {
    const { index, period, start, minutes, present } = slot;
    const lineup = lineups[at] ?? {};
    const onField = Object.values(lineup);
    const isKickOff = index === 0 && !slot.isUnderWay;
    const before = isKickOff ? lineup : (lineups[at - 1] ?? soFar?.lineup ?? {});
    const bench = present.filter((id) => !onField.includes(id));
    const change = changeBetween(before, lineup);
    return { index, period, start, minutes, onField, keeper, lineup, bench, change };
  });

  const benches = [soFar?.justSat ?? [], ...shifts.map(({ bench }) => bench)];
  return {
    shifts,
    players: players.map(({ id }) => ({
      id,
      minutes: shifts
        .filter(({ onField }) => onField.includes(id))
        .reduce((sum, { minutes }) => sum + minutes, soFar?.played[id]?.minutes ?? 0),
      sitsTwice: shifts.some(({ bench }, at) => bench.includes(id) && benches[at]?.includes(id)),
    })),
    unfair: unfairnessIn(request, slots, grid),
  };
}
