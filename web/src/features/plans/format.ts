export { describeSquad } from '@shared/planning/plan-words';

/** The time of day, `minutes` after an HH:MM. */
export function timeAfter(time: string, minutes = 0): string {
  const moment = new Date(Date.parse(`2000-01-01T${time}Z`) + minutes * 60_000);
  return moment
    .toLocaleTimeString('en-US', { timeStyle: 'short', timeZone: 'UTC' })
    .replace(' ', '\u00a0');
}

/** Such as "1:05". */
export function elapsed(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

/** Such as "Tue, Mar 3 at 5:30 PM". A plan's date belongs to no time zone. */
export function describeWhen(plan: { date: string | null; time: string | null }): string | null {
  const day =
    plan.date &&
    new Date(plan.date).toLocaleDateString('en-US', {
      weekday: 'short',
      month: 'short',
      day: 'numeric',
      year: plan.date.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric',
      timeZone: 'UTC',
    });
  return [day, plan.time && timeAfter(plan.time)].filter(Boolean).join(' at ') || null;
}

/** On this device, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
