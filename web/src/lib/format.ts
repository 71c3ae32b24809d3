export { countOf, grouped } from '@shared/format/count-of';

export const DAY_MS = 86_400_000;
const AGE_UNITS = [
  ['year', 365 * DAY_MS],
  ['month', 30 * DAY_MS],
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function formatDate(iso: string, timeZone?: string): string {
  return new Date(iso).toLocaleDateString('en-US', { dateStyle: 'long', timeZone });
}

/** How long ago, as in "3 days ago". */
export function formatAge(iso: string): string {
  const age = Date.now() - Date.parse(iso);
  const found = AGE_UNITS.find(([, length]) => age >= length);
  if (!found) return 'just now';
  const [unit, length] = found;
  return new Intl.RelativeTimeFormat('en-US').format(-Math.floor(age / length), unit);
}

export function formatBytes(bytes: number): string {
  const units = ['KB', 'MB', 'GB', 'TB'];
  const unit = Math.max(
    0,
    units.findLastIndex((_, index) => bytes >= 1024 ** (index + 1)),
  );
  const size = (bytes / 1024 ** (unit + 1)).toLocaleString('en-US', { maximumFractionDigits: 1 });
  return `${size} ${units[unit]}`;
}
