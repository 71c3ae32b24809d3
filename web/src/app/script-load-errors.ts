// A script fails to load for one of two reasons: there is no network, or a release has replaced it.
import { api, unwrap } from '@/api/client';
import { loadOrGoOffline } from '@/features/offline/connection';
import { readStored, writeStored } from '@/lib/browser-storage';

const RELOADED_KEY = 'drillbook_reloaded';
const MIN_MS_BETWEEN_RELOADS = 15_000;

const failures = new Set<unknown>();

export function listenForScriptLoadErrors(): void {
  window.addEventListener('vite:preloadError', ({ payload }) => failures.add(payload));
}

export function isScriptLoadError(error: unknown): boolean {
  return failures.has(error);
}

/**
 * Reloads the page to get the current release. Returns false, without reloading, if the server is
 * unreachable or the page was just reloaded.
 */
export async function reloadForNewRelease(): Promise<boolean> {
  try {
    await loadOrGoOffline('data', () => unwrap(api.GET('/api/site')));
  } catch {
    return false;
  }
  const now = Date.now();
  if (Math.abs(now - Number(readStored(RELOADED_KEY))) < MIN_MS_BETWEEN_RELOADS) return false;
  writeStored(RELOADED_KEY, now);
  // Without storage, nothing would stop a broken release from reloading for ever.
  if (readStored(RELOADED_KEY) !== now) return false;
  window.location.reload();
  return true;
}
