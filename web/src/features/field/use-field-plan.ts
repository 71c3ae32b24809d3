import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import type { KeptPlan } from '@shared/field/kept';
import { hasLapsed } from '@shared/field/run';
import { hasCode } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sessionQuery } from '@/api/session';
import { useDeviceMemberId } from '@/features/offline/device';
import {
  assignDeviceToMember,
  fetchPlanCopy,
  refreshCopyQuietly,
} from '@/features/offline/keep-offline';
import { useOfflineCopies } from '@/features/offline/offline-store';
import {
  HAS_SERVICE_WORKER,
  registerServiceWorker,
} from '@/features/offline/service-worker-client';
import { loadRun } from '@/features/offline/stored-runs';
import { hasUnsaved, onUnsavedChange } from '@/features/plans/editor/unsaved-edits';
import { withTimeLimit } from '@/lib/time-limit';

export const FETCH_MS = 15_000;

export type FieldPlan =
  | { state: 'ready'; plan: KeptPlan }
  | { state: 'loading' | 'signed-out' | 'missing' | 'unshared' | 'unreachable' };

async function fromServer(id: string): Promise<KeptPlan | null> {
  const memberId = await assignDeviceToMember();
  return memberId ? fetchPlanCopy(id, memberId) : null;
}

export function planInUse(id: string, memberId: string | null): KeptPlan | undefined {
  const run = memberId ? loadRun(id) : null;
  return run && !hasLapsed(run, Date.now()) ? run.plan : undefined;
}

/** Fetches the plan again when edits that were still unsaved reach the server. */
function refetchAfterLateSave(id: string): () => void {
  let wasUnsaved = hasUnsaved(id);
  return onUnsavedChange(() => {
    const isNowSaved = wasUnsaved && !hasUnsaved(id);
    wasUnsaved = hasUnsaved(id);
    if (!isNowSaved) return;
    refreshCopyQuietly(`plan:${id}`);
    // An answer that is on its way may be from before the save.
    const fetched = { queryKey: ['field', id] };
    void queryClient.cancelQueries(fetched).then(() => queryClient.invalidateQueries(fetched));
  });
}

/** So that a reload at the field finds the app. If it fails, the next page of the site tries again. */
export function useStoredApp(isWanted: boolean): void {
  useEffect(() => {
    if (isWanted && HAS_SERVICE_WORKER) registerServiceWorker().catch(() => undefined);
  }, [isWanted]);
}

/** The plan to run. One that is on the device opens at once, without waiting for the network. */
export function useFieldPlan(id: string): FieldPlan {
  const memberId = useDeviceMemberId();
  const copies = useOfflineCopies();
  const kept = copies.data?.plans.find((plan) => plan.id === id);
  const inUse = useMemo(() => planInUse(id, memberId), [id, memberId]);
  // An answer that the sign-in has ended clears the device, and with it this page.
  const session = useQuery(sessionQuery);
  useEffect(() => refreshCopyQuietly(`plan:${id}`), [id]);
  useEffect(() => refetchAfterLateSave(id), [id]);

  const fetched = useQuery({
    queryKey: ['field', id],
    queryFn: () => withTimeLimit(FETCH_MS, fromServer(id)),
    enabled: !kept && !copies.isPending,
    retry: false,
    gcTime: 0,
  });
  // Where the browser denies storage there is no device, and only the session says whose it is.
  const viewerId = memberId ?? session.data?.user?.id;
  const fresh = fetched.data?.memberId === viewerId ? fetched.data : undefined;

  const plan = kept ?? fresh ?? inUse;
  useStoredApp(plan !== undefined);

  const isGone = hasCode(fetched.error, 'not_found', 'validation_failed');
  // A coach's own run goes on if they delete its plan. A former assistant's does not.
  if (plan && !(isGone && plan.team)) return { state: 'ready', plan };
  if (isGone) return { state: 'missing' };
  if (session.data?.user === null) return { state: 'signed-out' };
  if (fetched.isError) return { state: 'unreachable' };
  return { state: fetched.isPending || fetched.isFetching ? 'loading' : 'signed-out' };
}
