import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { GUEST, toKeptPlan, type KeptPlan } from '@shared/field/kept';
import { runFor } from '@shared/field/resume';
import { api, hasCode, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sessionQuery } from '@/api/session';
import { siteQuery } from '@/api/site';
import { useDeviceMemberId, writeDevice } from '@/features/offline/device';
import { assignDeviceToMember } from '@/features/offline/keep-offline';
import { deleteRun, loadRun, saveRun } from '@/features/offline/stored-runs';
import { withTimeLimit } from '@/lib/time-limit';
import { FETCH_MS, planInUse, useStoredApp, type FieldPlan } from './use-field-plan';

/** A link doesn't tell its plan's id. With this one, `/field/<id>` is the link's page in field mode. */
const idOf = (token: string): string => `shared#${token}`;

/** The way back to the page that the link opens, or null if the plan did not come from a link. */
export function sharedPageOf({ id }: KeptPlan): string | null {
  return id.startsWith(idOf('')) ? `/plans/${id}` : null;
}

async function fromServer(token: string): Promise<KeptPlan> {
  const id = idOf(token);
  const [memberId, { plan, reserves }] = await Promise.all([
    assignDeviceToMember(),
    unwrap(api.POST('/api/plans/shared/offline', { body: { token } })),
  ]).catch((error: unknown) => {
    if (hasCode(error, 'not_found')) deleteRun(id);
    throw error;
  });
  if (!memberId) writeDevice((await queryClient.query(siteQuery)).name, null);
  const now = Date.now();
  const kept = toKeptPlan({ ...plan, id }, reserves, { memberId: memberId ?? GUEST, keptAt: now });
  // The run is the only copy, so it is stored before the first tap.
  saveRun(runFor(kept, loadRun(id), now));
  return kept;
}

/** The plan behind a share link, with the drills that this visitor may see. */
export function useSharedFieldPlan(token: string): FieldPlan {
  const memberId = useDeviceMemberId();
  const inUse = useMemo(() => planInUse(idOf(token), memberId ?? GUEST), [token, memberId]);
  const session = useQuery(sessionQuery);
  const fetched = useQuery({
    queryKey: ['field', 'shared', token],
    queryFn: () => withTimeLimit(FETCH_MS, fromServer(token)),
    retry: false,
    gcTime: 0,
  });
  // What was fetched for a Pro member must not stay on show once they have signed out.
  const viewerId = memberId ?? session.data?.user?.id ?? GUEST;
  const isAnothers = fetched.data !== undefined && fetched.data.memberId !== viewerId;
  const { refetch } = fetched;
  useEffect(() => {
    if (isAnothers) void refetch();
  }, [isAnothers, refetch]);

  const plan = (isAnothers ? undefined : fetched.data) ?? inUse;
  useStoredApp(plan !== undefined);

  if (hasCode(fetched.error, 'not_found', 'validation_failed')) return { state: 'unshared' };
  if (plan) return { state: 'ready', plan };
  return { state: fetched.isError ? 'unreachable' : 'loading' };
}
