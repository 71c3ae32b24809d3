// Tells every tab that a match is on, so that no new release is activated under it.
import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'drillbook_match_under_way';
/** For breaks and added time. After that, a match that nobody ended holds nothing back. */
const SPARE_MINUTES = 60;

interface Note {
  path?: string;
  until?: number;
}

const readNote = (): Note => (readStored(KEY) as Note | null) ?? {};

export function noteMatchUnderWay(path: string, minutes: number): void {
  writeStored(KEY, { path, until: Date.now() + (minutes + SPARE_MINUTES) * 60_000 } satisfies Note);
}

export function endMatch(path: string): void {
  if (readNote().path === path) writeStored(KEY, null);
}

export function isMatchUnderWay(): boolean {
  return (readNote().until ?? 0) > Date.now();
}
