import type { Segment, SegmentKind } from '@shared/letters/terms';
import { ageGroup } from '@shared/site/topics';
import { formatNumber } from '../shared/format';

export const SEGMENT_LABELS: Record<SegmentKind, string> = {
  all: 'All members',
  free: 'Free members',
  pro: 'Pro members',
  lapsed: 'Lapsed: had Pro, now Free',
  age: 'Coaches of an age group',
};

export function describeSegment({ segment, ageMin, ageMax }: Segment): string {
  if (segment === 'lapsed') return 'Lapsed members';
  if (segment !== 'age') return SEGMENT_LABELS[segment];
  if (ageMin === null)
    return ageMax === null ? 'Coaches of any team' : `Coaches up to ${ageGroup(ageMax)}`;
  if (ageMax === null) return `Coaches of ${ageGroup(ageMin)} and older`;
  return `Coaches of ${[...new Set([ageMin, ageMax])].map(ageGroup).join(' to ')}`;
}

export function membersInWords(count: number): string {
  return `${formatNumber(count)} ${count === 1 ? 'member' : 'members'}`;
}

/** How long this many mails take at the rate, if the mail server keeps up. */
export function timeToSend(mails: number, perHour: number): string {
  const minutes = Math.round((Math.max(mails - 1, 0) / perHour) * 60);
  if (minutes < 2) return 'a minute or so';
  if (minutes < 120) return `about ${minutes} minutes`;
  const hours = Math.round(minutes / 60);
  return hours < 48 ? `about ${hours} hours` : `about ${formatNumber(Math.round(hours / 24))} days`;
}
