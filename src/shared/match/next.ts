// What is next in a match: the rest of the rotation, planned from the minutes really played.
import type { Action } from './events';
import { matchMinutes, shiftMinutes } from './format';
import { periodSeconds } from './periods';
import { GOAL, positionOf, positionsFor } from './positions';
import { solve, type Solved } from './remembered-plans';
import type { Change, PlayerTotals, RotationRequest, Shift, SoFar } from './rotation-types';
import { isInPlay, type MatchLog, type MatchState } from './state';
import { statesSeen } from './states-seen';

export interface MatchToPlan extends MatchLog {
  /** In the coach's order. A child who has left it is not planned for. */
  roster: readonly { id: string }[];
  /** From `earlierTotals`. */
  earlier: Record<string, PlayerTotals>;
}

export interface Next {
  /** One tap. It is a `start`, a `change`, or the `end` of a period that has no change left. */
  action: Action;
  /** By the period's clock. It may have passed. Null for a `start`. */
  dueSeconds: number | null;
  /** The shift that it begins or mends. For an `end`, the next period's first, or null after the last. */
  shift: Shift | null;
}

/** Before kick-off its rotation is the whole match, and then the shifts that are still to come. */
export interface MatchPlan extends Solved {
  /** Null once the match is over. */
  next: Next | null;
}

/** An empty place waits for a planned change that is this near. */
const SOON_SECONDS = 45;

/**
 * Two phones with the same log get the same plan. It doesn't change while a change waits for the ball to
 * go out, and plans are remembered, so it is cheap to call every second.
 */
export function planMatch(match: MatchToPlan, state: MatchState): MatchPlan {
  if (state.phase === 'over') return planFor(match, state, undefined);
  let seen: MatchPlan | undefined;
  for (const earlier of statesSeen(match, state)) seen = planFor(match, earlier, seen);
  return planFor(match, state, seen);
}

function planFor(match: MatchToPlan, state: MatchState, seen: Solved | undefined): MatchPlan {
  const { format } = match;
  const solveFrom = (soFar?: SoFar): Solved =>
    solve(requestFor(match, state, soFar, seen?.rotation.shifts), seen);
  if (state.phase === 'over')
    return { ...solveFrom(playedBy(match, state, matchMinutes(format))), next: null };
  if (!isInPlay(state)) {
    const minute = state.period * format.periodMinutes;
    const plan = solveFrom(state.period === 0 ? undefined : playedBy(match, state, minute));
    const [shift = null] = plan.rotation.shifts;
    return {
      ...plan,
      next: { action: { type: 'start', lineup: shift?.lineup ?? {} }, dueSeconds: null, shift },
    };
  }

  const length = periodSeconds(format) / format.shiftsPerPeriod;
  const first = (state.period - 1) * format.shiftsPerPeriod;
  const last = first + format.shiftsPerPeriod - 1;
  const startOf = (index: number): number => (index - first) * length;
  const current = Math.min(last, Math.max(first, state.shifts.at(-1)?.index ?? 0));
  // A change that was never made is given up when the one after it falls due.
  const coming = Math.max(current + 1, Math.min(last, first + Math.floor(state.seconds / length)));
  const startMinute = (index: number): number => index * shiftMinutes(format);

  const canWait = coming <= last && startOf(coming) - state.lastTapSeconds <= SOON_SECONDS;
  const isOverdue = coming <= last && state.seconds >= startOf(coming);
  if (needsMending(match, state) && !canWait && !isOverdue) {
    // Strictly inside the shift, so that those who are on stay on.
    const into = Math.min(Math.max(1, state.lastTapSeconds - startOf(current)), length - 1);
    const soFar = playedBy(match, state, startMinute(current) + into / 60);
    const before = state.shifts.at(-2)?.lineup;
    const justSat = soFar.justSat.filter((id) => before && !positionOf(before, id));
    const plan = solveFrom({ ...soFar, justSat });
    const [shift] = plan.rotation.shifts;
    if (shift && isSomething(shift.change)) {
      const action: Action = { type: 'change', lineup: shift.lineup, shift: null };
      return { ...plan, next: { action, dueSeconds: state.lastTapSeconds, shift } };
    }
  }

  const plan = solveFrom(playedBy(match, state, startMinute(coming)));
  const { shifts } = plan.rotation;
  const shift = shifts.find(({ index, change }) => index > last || isSomething(change)) ?? null;
  if (!shift || shift.index > last)
    return { ...plan, next: { action: { type: 'end' }, dueSeconds: periodSeconds(format), shift } };
  const action: Action = { type: 'change', lineup: shift.lineup, shift: shift.index };
  return { ...plan, next: { action, dueSeconds: Math.round(startOf(shift.index)), shift } };
}

const isSomething = ({ swaps, moves }: Change): boolean => swaps.length + moves.length > 0;

/** A place is empty, or the format or the roster has changed under the side. */
function needsMending({ format, roster }: MatchToPlan, { lineup }: MatchState): boolean {
  return (
    Object.keys(lineup).length !== format.onField ||
    positionsFor(format).some(({ id }) => !roster.some((player) => player.id === lineup[id]))
  );
}

/** What each will have played by a match minute if nobody changes, and at least by the latest tap. */
function playedBy({ format }: MatchLog, state: MatchState, minute: number): SoFar {
  const { lineup, lastTapSeconds, seconds } = state;
  const then = Math.round(minute * 60 - (state.period - 1) * periodSeconds(format));
  const more = isInPlay(state) ? Math.max(then, lastTapSeconds) - seconds : 0;
  const ids = new Set([...Object.keys(state.present), ...Object.keys(state.played)]);
  const played = [...ids].sort().map((id) => {
    const { seconds: on = 0, secondsInGoal = 0, turnsInGoal = 0 } = state.played[id] ?? {};
    const minutes = (on + (positionOf(lineup, id) ? more : 0)) / 60;
    const minutesInGoal = (secondsInGoal + (lineup[GOAL] === id ? more : 0)) / 60;
    return [id, { minutes, minutesInGoal, turnsInGoal }] as const;
  });
  const justSat = Object.entries(state.present).flatMap(([id, { from = 0 }]) =>
    positionOf(lineup, id) || from >= minute ? [] : id,
  );
  return { minute, played: Object.fromEntries(played), lineup, justSat: justSat.sort() };
}

function requestFor(
  { format, roster, earlier }: MatchToPlan,
  { present, keepers, pins, shifts }: MatchState,
  soFar: SoFar | undefined,
  seen: Shift[] = [],
): RotationRequest {
  const players = roster
    .filter(({ id }) => id in present)
    .map(({ id }) => ({ id, canKeep: keepers.includes(id), ...present[id], season: earlier[id] }));
  const toCome = seen
    .filter(({ index }) => index > (shifts.at(-1)?.index ?? -1))
    .map(({ index, lineup }) => ({ index, lineup }));
  return {
    ...{ format, players, soFar },
    pins: pins.filter(({ playerId }) => players.some(({ id }) => id === playerId)),
    seen: [...shifts, ...toCome],
  };
}
