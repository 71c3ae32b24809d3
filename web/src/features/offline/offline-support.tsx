import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { queryClient } from '@/api/query-client';
import { sessionQuery } from '@/api/session';
import { readDevice, useHasDevice } from './device';
import { clearDeviceUnlessOwnedBy } from './device-owner';
import { listenForInstall, useIsInstalled } from './install';

// The site works without it, so a failure to load it is no reason to take the page down.
const OfflineMaintenance = lazy<ComponentType>(() =>
  import('./offline-maintenance').catch(() => ({ default: () => null })),
);

function resumeQueue(memberId: string): void {
  import('./queued-writes')
    .then(({ resumeQueueFor }) => resumeQueueFor(memberId))
    // The next answer about the sign-in tries again.
    .catch(() => undefined);
}

/** Call once, before the first answer can arrive. */
export function startOfflineSupport(): void {
  listenForInstall();
  // Clear another member's copies whenever the server says who is signed in. A failed request
  // clears nothing.
  queryClient.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'success') return;
    if (event.query !== queryClient.getQueryCache().find(sessionQuery)) return;
    const memberId = queryClient.getQueryData(sessionQuery.queryKey)?.user?.id ?? null;
    void clearDeviceUnlessOwnedBy(memberId);
    if (memberId && readDevice()) resumeQueue(memberId);
  });
}

/**
 * Loads the offline code only on a device where something was kept or run, or the app is installed.
 */
export function OfflineSupport(): ReactNode {
  const [hasDevice, isInstalled] = [useHasDevice(), useIsInstalled()];
  return <Suspense>{(hasDevice || isInstalled) && <OfflineMaintenance />}</Suspense>;
}
