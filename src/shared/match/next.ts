// What is next in a match: the rest of the rotation, planned from the minutes really played.
import type { Action } from './events';
import { matchMinutes, shiftMinutes } from './format';
import { obstacleTo } from './obstacles';
import { periodSeconds } from './periods';
import { GOAL, positionOf, positionsFor } from './positions';
import { planRotation } from './rotation';
import type {
  Change,
  Obstacle,
  PlayerTotals,
  Rotation,
  RotationRequest,
  Shift,
  SoFar,
} from './rotation-types';
import { type Entry, isInPlay, type MatchLog, type MatchState, matchState } from './state';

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

export interface MatchPlan {
  /** Before kick-off the whole match, and then the shifts that are still to come. */
  rotation: Rotation;
  obstacle: Obstacle | null;
  /** Null once the match is over. */
  next: Next | null;
}

/** An empty place waits for a planned change that is this near. */
const SOON_SECONDS = 45;
/** Each plan stays close to the one before. So many are worked out again when the page opens. */
const PLANS_FOLLOWED = { pins: 12, upsets: 6 };

/**
 * Two phones with the same log get the same plan. It doesn't change while a change waits for the ball to
 * go out, and plans are remembered, so it is cheap to call every second.
 */
export function planMatch(match: MatchToPlan, state: MatchState): MatchPlan {
  let seen: Shift[] | undefined;
  for (const earlier of statesSeen(match, state))
    seen = planFor(match, earlier, seen).rotation.shifts;
  return planFor(match, state, seen);
}

/** The match without its pins, after each of them, and after each tap that upset the plan in play. */
function statesSeen({ format, events }: MatchLog, state: MatchState): MatchState[] {
  const { history } = state;
  const after = (entries: Entry[]): MatchState => {
    const ids = new Set(entries.flatMap((it) => it.ids));
    return matchState({ format, events: events.filter(({ id }) => ids.has(id)) }, { now: 0 });
  };
  const lineUp = after(history.filter(({ tap }) => tap.period === 0));
  const pinned = [...lineUp.pins.keys(), lineUp.pins.length]
    .slice(-PLANS_FOLLOWED.pins)
    .map((count) => ({ ...lineUp, pins: lineUp.pins.slice(0, count) }));
  if (state.phase === 'before') return pinned.slice(0, -1);
  const upsets = history
    .flatMap((entry, at) => (isUpset(entry) ? at : []))
    .slice(-PLANS_FOLLOWED.upsets);
  return [...pinned, ...upsets.map((at) => after(history.slice(0, at + 1)))];
}

function isUpset({ tap }: Entry): boolean {
  if (tap.type === 'change') return tap.shift === null;
  return tap.period > 0 && 'playerId' in tap;
}

function planFor(match: MatchToPlan, state: MatchState, seen: Shift[] | undefined): MatchPlan {
  const { format } = match;
  const solveFrom = (soFar?: SoFar): Solved => solve(requestFor(match, state, soFar, seen));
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

type Solved = Omit<MatchPlan, 'next'>;

const REMEMBERED = 100;
const solved = new Map<string, Solved>();

function solve(request: RotationRequest): Solved {
  const key = JSON.stringify(request);
  const plan = solved.get(key) ?? {
    rotation: planRotation(request),
    obstacle: obstacleTo(request),
  };
  solved.delete(key);
  solved.set(key, plan);
  for (const old of [...solved.keys()].slice(0, -REMEMBERED)) solved.delete(old);
  return plan;
}
