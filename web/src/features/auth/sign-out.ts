import { toast } from 'sonner';
import { api, errorMessage, unwrap } from '@/api/client';
import { oweSignOut, settleSignOut } from '@/api/session';
import { WAIT_MS, within } from '@/features/offline/connection';
import { readDevice } from '@/features/offline/device';
import { forgetOthersThan } from '@/features/offline/owner';
import { forgetAllUnsaved } from '@/features/plans/editor/unsaved';
import { forgetWaitingPractice } from '@/features/plans/waiting-practice';

/** What is kept on the device goes first, and goes even if the server can't be told yet. */
async function leaveDevice(): Promise<void> {
  oweSignOut();
  await forgetOthersThan(null);
  await within(WAIT_MS, settleSignOut()).catch(() => undefined);
}

/** Loads the site afresh afterwards, so that nothing of the member's stays in memory. */
export async function signOut(): Promise<void> {
  try {
    await (readDevice() ? leaveDevice() : unwrap(api.POST('/api/auth/sign-out')));
  } catch (error) {
    toast.error('Could not sign out', { description: errorMessage(error) });
    return;
  }
  forgetAllUnsaved();
  forgetWaitingPractice();
  if (window.location.pathname === '/account') window.location.assign('/');
  else window.location.reload();
}
