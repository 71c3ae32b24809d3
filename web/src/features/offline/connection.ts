import { isRefusal } from '@/api/query-client';
import { readStored, writeStored } from '@/lib/browser-storage';
import { SHORT_WAIT_MS, TimeLimitError, withTimeLimit } from '@/lib/time-limit';
import { readDevice } from './device';

/** How long one request for something to keep may take. */
export const FETCH_MS = 30_000;
const RETRY_KEY = 'drillbook_patient';
const RETRY_FOR_MS = 60_000;

let hasReachedServer = false;
let offline = false;

// The service worker serves its cached page only when the network has just failed, so the next
// request gets less time.
function isPageFromCache(): boolean {
  return !hasReachedServer && 'fallback' in document.documentElement.dataset;
}

/** Once true it stays so until the page is loaded again, because a failed import can't be retried. */
export function isOffline(): boolean {
  return offline;
}

export function goOffline(): void {
  offline = true;
}

/** Loads the page again, and for a minute waits for the network however slow it is. */
export function goOnline(): void {
  writeStored(RETRY_KEY, Date.now());
  window.location.reload();
}

export function isRetryingOnline(): boolean {
  return Math.abs(Date.now() - Number(readStored(RETRY_KEY))) < RETRY_FOR_MS;
}

/**
 * Runs `load`. If this device has been set up for offline use and the network hangs or fails, it
 * switches the app to its offline pages.
 */
export async function loadOrGoOffline<T>(
  what: 'code' | 'data',
  load: () => Promise<T>,
): Promise<T> {
  if (!readDevice()) return load();
  if (offline) throw new TimeLimitError();
  try {
    const loaded = await withTimeLimit(
      isRetryingOnline() ? 20_000 : isPageFromCache() ? 1000 : SHORT_WAIT_MS,
      load(),
    );
    if (what === 'data') hasReachedServer = true;
    return loaded;
  } catch (error) {
    // Code also fails to load when a new release has replaced it.
    if (error instanceof TimeLimitError || (what === 'data' && !isRefusal(error))) goOffline();
    throw error;
  }
}
