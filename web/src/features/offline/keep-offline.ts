import { toKeptPlan, type Kept, type KeptPlan } from '@shared/field/kept';
import { isCopyOf, type KeptPractice } from '@shared/field/kept-teams';
import { api, ApiError, errorMessage, hasCode, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sessionQuery, setUser } from '@/api/session';
import { siteQuery } from '@/api/site';
import { withTimeLimit } from '@/lib/time-limit';
import { FETCH_MS } from './connection';
import { readDevice } from './device';
import { setDeviceOwner } from './device-owner';
import { fetchFavorites } from './fetch-favorites';
import {
  FAVORITES,
  isAutomatic,
  storeCopy,
  readCopy,
  deleteCopy,
  type CopyKey,
} from './offline-store';
import { HAS_SERVICE_WORKER, storeAppFiles } from './service-worker-client';

const FAILURE_MESSAGES = {
  insecure:
    'Offline use needs HTTPS, which this site lacks. Print a PDF instead, or tell the site’s owner.',
  denied:
    'This browser won’t store anything. Leave private browsing, or allow this site to store data.',
  full: 'This device’s storage is full. Free some space and try again.',
  failed: 'The app’s own files could not be downloaded. Check your connection and try again.',
};

export async function fetchPlanCopy(id: string, memberId: string): Promise<KeptPlan> {
  const { plan, reserves } = await unwrap(
    api.GET('/api/plans/{id}/offline', { params: { path: { id } } }),
  );
  return toKeptPlan({ ...plan, planVersion: plan.version }, reserves, {
    memberId,
    keptAt: Date.now(),
  });
}

async function fetchCopy(key: CopyKey, memberId: string, copy?: Kept): Promise<Kept> {
  if (key === FAVORITES)
    return fetchFavorites(memberId, copy?.format === 'drillbook-kept-favorites' ? copy : undefined);
  const plan = await withTimeLimit(FETCH_MS, fetchPlanCopy(key.slice('plan:'.length), memberId));
  return copy && isAutomatic(copy) ? { ...plan, isAutomatic: true } : plan;
}

/** Asks the server who is signed in, and makes the device theirs. Null for a guest. */
export async function assignDeviceToMember(): Promise<string | null> {
  const [site, { user }] = await Promise.all([
    queryClient.query(siteQuery),
    queryClient.query({ ...sessionQuery, staleTime: 0 }),
  ]);
  if (user) await setDeviceOwner(site.name, user.id);
  return user?.id ?? null;
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that a slow answer can't overwrite a newer one or bring back a removed copy. */
function oneAtATime<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** Why nothing can be kept in this browser, where that is known before trying. */
export function whyOfflineIsUnavailable(): string | null {
  if (!window.isSecureContext) return FAILURE_MESSAGES.insecure;
  return HAS_SERVICE_WORKER ? null : FAILURE_MESSAGES.denied;
}

/** Resolves only once the copy and the app's own files are stored. */
export async function keepOffline(key: CopyKey): Promise<Kept> {
  const reason = whyOfflineIsUnavailable();
  if (reason) throw new Error(reason);
  const memberId = await withTimeLimit(FETCH_MS, assignDeviceToMember());
  if (!memberId) throw new Error('Your sign-in has ended. Please sign in again.');
  if (readDevice()?.memberId !== memberId) throw new Error(FAILURE_MESSAGES.denied);
  // Without this, a browser may delete the copies when space runs short. It is free to refuse.
  navigator.storage.persist().catch(() => undefined);

  const files = await storeAppFiles();
  if (files !== 'stored') throw new Error(FAILURE_MESSAGES[files]);
  return oneAtATime(async () => {
    const copy = await fetchCopy(key, memberId);
    await storeCopy(copy);
    return copy;
  });
}

/** Keeps a plan that nobody asked for, unless the device has this version of it. */
export function keepAutomatically(
  id: string,
  practice: KeptPractice,
  memberId: string,
): Promise<void> {
  return oneAtATime(async () => {
    const kept = await readCopy(`plan:${id}`);
    const isCurrent = kept?.format === 'drillbook-kept-plan' && isCopyOf(practice, kept);
    if (isCurrent && kept.isAutomatic) return;
    const plan = isCurrent ? kept : await withTimeLimit(FETCH_MS, fetchPlanCopy(id, memberId));
    await storeCopy({ ...plan, isAutomatic: true });
  });
}

export function explainFailure(error: unknown): string {
  if (error instanceof DOMException)
    return error.name === 'QuotaExceededError' ? FAILURE_MESSAGES.full : FAILURE_MESSAGES.denied;
  // Registering the service worker fails like this when its script can't be fetched.
  return error instanceof TypeError ? FAILURE_MESSAGES.failed : errorMessage(error);
}

export function removeCopy(key: CopyKey): Promise<void> {
  return oneAtATime(() => deleteCopy(key));
}

export function restoreCopy(kept: Kept): Promise<void> {
  return oneAtATime(() => storeCopy(kept));
}

/** Brings a copy up to date, if there is one. The old one stays when the server can't be reached. */
export function refreshCopy(key: CopyKey): Promise<void> {
  return oneAtATime(async () => {
    const kept = await readCopy(key);
    if (!kept) return;
    try {
      await storeCopy(await fetchCopy(key, kept.memberId, kept));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (hasCode(error, 'not_found') && key !== FAVORITES) await deleteCopy(key);
      else if (error.problem.code === 'unauthenticated') setUser(null);
      else throw error;
    }
  });
}

export function refreshCopyQuietly(key: CopyKey): void {
  // The next start, or the next edit, tries again.
  refreshCopy(key).catch(() => undefined);
}
