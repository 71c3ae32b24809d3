export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export abstract class Clock {
  abstract now(): Date;
}

export function after(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}

/** The calendar date in a time zone, as YYYY-MM-DD. */
export function localDate(time: Date, timeZone: string): string {
  return time.toLocaleDateString('sv-SE', { timeZone });
}
