import type { Price } from './objects';

// Every time in the sandbox is in Unix seconds, as in Stripe.
export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** Keeps the anchor's day of the month, or takes the last day of a month that is too short. */
export function addMonths(time: number, months: number, anchor: number = time): number {
  const date = new Date(time * 1000);
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  date.setUTCDate(Math.min(date.getUTCDate(), new Date(anchor * 1000).getUTCDate()));
  return date.getTime() / 1000;
}

export function periodEnd(price: Price, start: number, anchor: number = start): number {
  return addMonths(start, price.recurring.interval === 'year' ? 12 : 1, anchor);
}
