import { after, HOUR, MINUTE, SECOND } from '../../../kernel/clock';

/** A turn that is taken this late still counts as on time, so small delays don't lower the rate. */
const LEEWAY = SECOND;
const LONGEST_PAUSE = 5 * MINUTE;

export interface Pause {
  failuresInARow: number;
  pausedUntil: Date | null;
  /** The mail server's last refusal, until it takes a letter again. */
  pauseReason: string | null;
}

/** When the next copy of any letter may go out. */
export interface Pace extends Pause {
  perHour: number;
  lastTurnAt: Date | null;
}

export function nextTurn({ perHour, lastTurnAt, pausedUntil }: Pace): Date {
  const byRate = lastTurnAt ? lastTurnAt.getTime() + Math.ceil(HOUR / perHour) : 0;
  return new Date(Math.max(byRate, pausedUntil?.getTime() ?? 0));
}

/** Turns that went unused are not made up for. */
export function afterTurn(pace: Pace, now: Date): Pace {
  const due = nextTurn(pace);
  return { ...pace, lastTurnAt: due >= after(now, -LEEWAY) ? due : now };
}

export function afterServerFailure({ failuresInARow }: Pause, reason: string, now: Date): Pause {
  const wait = Math.min(2 ** failuresInARow * SECOND, LONGEST_PAUSE);
  return { failuresInARow: failuresInARow + 1, pauseReason: reason, pausedUntil: after(now, wait) };
}

export const NO_PAUSE: Pause = { failuresInARow: 0, pauseReason: null, pausedUntil: null };

export abstract class PaceStore {
  abstract get(): Promise<Pace>;
  abstract saveRate(perHour: number): Promise<void>;
  abstract savePause(pause: Pause): Promise<void>;
}
