// What the home page puts first, and what it lists before and after that.
import { MINUTE, type Run } from '@shared/field/run';
import type { TeamPractice } from './records';

/** A practice that started late is still on for this long after it should have ended. */
const OVERRUN_MINUTES = 30;

interface Agenda {
  next: TeamPractice | undefined;
  /** The next practice's timer has been started on this device. */
  isUnderWay: boolean;
  /** With those that were cancelled. */
  later: TeamPractice[];
  /** The latest first. */
  over: TeamPractice[];
}

/** `all` has the earliest first, and `runs` has none that lapsed. */
export function agendaOf(all: TeamPractice[], runs: Run[], now: number): Agenda {
  const runOf = ({ practice }: TeamPractice): Run | undefined =>
    runs.find(({ plan, startedAt }) => plan.id === practice.planId && startedAt !== null);
  const isRunning = (it: TeamPractice): boolean => runOf(it)?.finishedAt === null;
  const isOver = (it: TeamPractice): boolean => {
    const { startsAt, minutes, ratings } = it.practice;
    const since = now - Date.parse(startsAt);
    // A coach who tries the timer the day before has not held the practice.
    const wasHeld = since > 0 && (runOf(it) !== undefined || ratings.some(({ rating }) => rating));
    return wasHeld || since > (minutes + OVERRUN_MINUTES) * MINUTE;
  };
  const held = all.filter(({ practice }) => !practice.isCancelled);
  const next = held.find(isRunning) ?? held.find((it) => !isOver(it));
  return {
    next,
    isUnderWay: next !== undefined && isRunning(next),
    later: all.filter((it) => it !== next && !isOver(it)),
    over: held.filter((it) => it !== next && isOver(it)).reverse(),
  };
}
