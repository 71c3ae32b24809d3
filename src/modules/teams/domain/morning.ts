import { hasBegun, type When } from '../../../shared/season/dates';

const MORNING = 7 * 60;
const LEAST_NOTICE = 2 * 60;

const minutesOf = ({ time }: When): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** From 07:00 on its day until it begins. For a practice at 08:00, from 06:00. */
export function isReminderDue(practice: When, now: When): boolean {
  const from = Math.min(MORNING, minutesOf(practice) - LEAST_NOTICE);
  return practice.date === now.date && minutesOf(now) >= from && !hasBegun(practice, now);
}
