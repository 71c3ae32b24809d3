// Only the server can end a sign-in and clear its cookies. This notes a sign-out made offline, to
// be sent when the server can be reached.
import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'drillbook_sign_out_owed';

export function markSignOutPending(): void {
  writeStored(KEY, true);
}

export function clearPendingSignOut(): void {
  writeStored(KEY, null);
}

export function isSignOutPending(): boolean {
  return Boolean(readStored(KEY));
}
