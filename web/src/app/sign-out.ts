// Signing out is here, above the features, because each one that stores something has a part in it.
import { toast } from 'sonner';
import { api, errorMessage, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { markSignOutPending } from '@/api/pending-sign-out';
import { sessionQuery, sendPendingSignOut } from '@/api/session';
import { readDevice, VISITOR_MATCH_KEY } from '@/features/offline/device';
import { clearDeviceUnlessOwnedBy } from '@/features/offline/device-owner';
import { draftsOf, forgetDrafts } from '@/features/own-drills/drafts';
import { unsavedPlanIds } from '@/features/plans/editor/unsaved-edits';
import { forgetUnsavedPlans } from '@/features/plans/forget-plans';
import { forgetDraft } from '@/features/teams/start/stored-draft';
import { writeStored } from '@/lib/browser-storage';
import { SHORT_WAIT_MS, withTimeLimit } from '@/lib/time-limit';
import { forgetOrigin } from '@/lib/visitor-origin';

/** Clears the offline copies first, so that they are gone even if the server can't be reached. */
async function clearDeviceAndSignOut(): Promise<void> {
  markSignOutPending();
  await clearDeviceUnlessOwnedBy(null);
  await withTimeLimit(SHORT_WAIT_MS, sendPendingSignOut()).catch(() => undefined);
}

async function saveEditsOrAsk(memberId: string | undefined): Promise<boolean> {
  const unsaved = unsavedPlanIds(memberId);
  if (unsaved.length === 0) return true;
  const { saveBeforeSignOut } = await import('@/features/plans/editor/recover-edits');
  return saveBeforeSignOut(unsaved);
}

async function askAboutDrills(memberId: string | undefined): Promise<boolean> {
  const drafts = draftsOf(memberId);
  if (drafts.length === 0) return true;
  const { mayLoseDrafts } = await import('@/features/own-drills/confirm-sign-out');
  return mayLoseDrafts(drafts);
}

/** Null on a device that has no queue. If the code can't be loaded, the writes wait for the member. */
async function loadQueue() {
  return readDevice() && import('@/features/offline/queue-at-sign-out').catch(() => null);
}

/** For a member who signs out or deletes their account. */
export async function forgetUnsentWork(memberId: string | undefined): Promise<void> {
  forgetUnsavedPlans(memberId);
  forgetDraft();
  forgetOrigin();
  forgetDrafts(memberId);
  writeStored(VISITOR_MATCH_KEY, null);
  await (await loadQueue())?.deleteOutboxesExcept(null);
}

/** Loads the site afresh afterwards, so that nothing of the member's stays in memory. */
async function signOutWith(endSignIn: () => Promise<unknown>): Promise<void> {
  const user = queryClient.getQueryData(sessionQuery.queryKey)?.user;
  const memberId = user?.id ?? readDevice()?.memberId ?? undefined;
  try {
    if (!(await saveEditsOrAsk(memberId)) || !(await askAboutDrills(memberId))) return;
    const queue = await loadQueue();
    if (memberId && queue && !(await queue.sendWritesOrAsk(memberId))) return;
    await endSignIn();
  } catch (error) {
    toast.error('Could not sign out', { description: errorMessage(error) });
    return;
  }
  await forgetUnsentWork(memberId);
  if (window.location.pathname === '/account') window.location.assign('/');
  else window.location.reload();
}

export function signOut(): Promise<void> {
  return signOutWith(() =>
    readDevice() ? clearDeviceAndSignOut() : unwrap(api.POST('/api/auth/sign-out')),
  );
}

export function signOutEverywhere(): Promise<void> {
  return signOutWith(() => unwrap(api.POST('/api/auth/sign-out-everywhere')));
}
