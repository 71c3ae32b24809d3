// The small record of offline use that every page reads. The rest of the offline code loads on
// demand.
import { useSyncExternalStore } from 'react';
import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'drillbook_device';
export const RUN_KEY_PREFIX = 'drillbook_run:';
export const TEAMS_KEY = 'drillbook_teams';
export const MATCHES_KEY = 'drillbook_matches';
export const VISITOR_MATCH_KEY = 'drillbook_match_day';

/** Present once a plan was kept or run here, or the app was installed. */
interface Device {
  version: 1;
  siteName: string;
  /** Whose plans and favorites the device holds. */
  memberId: string | null;
}

export function readDevice(): Device | null {
  const stored = readStored(KEY) as Partial<Device> | null;
  if (typeof stored?.siteName !== 'string') return null;
  return { version: 1, siteName: stored.siteName, memberId: stored.memberId ?? null };
}

export function writeDevice(siteName: string, memberId: string | null): void {
  writeStored(KEY, { version: 1, siteName, memberId } satisfies Device);
  // The browser tells only the other tabs.
  window.dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

function onStorage(listener: () => void): () => void {
  window.addEventListener('storage', listener);
  return () => window.removeEventListener('storage', listener);
}

export function useHasDevice(): boolean {
  return useSyncExternalStore(
    onStorage,
    () => readDevice() !== null,
    () => false,
  );
}

export function useDeviceMemberId(): string | null {
  return useSyncExternalStore(
    onStorage,
    () => readDevice()?.memberId ?? null,
    () => null,
  );
}

export function holdsTeams(): boolean {
  return [TEAMS_KEY, MATCHES_KEY].some((key) => readStored(key) !== null);
}

export function runKeys(): string[] {
  return readDevice()
    ? Object.keys(localStorage).filter((key) => key.startsWith(RUN_KEY_PREFIX))
    : [];
}
