import { useEffect } from 'react';
import { api } from '@/api/client';
import { isSignOutPending } from '@/api/pending-sign-out';
import { useUser } from '@/api/session';
import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'drillbook_was_signed_in';
const SIGN_OUT_PATHS = [
  '/api/auth/sign-out',
  '/api/auth/sign-out-everywhere',
  '/api/account/delete',
];

api.use({
  onResponse({ schemaPath, response }) {
    if (response.ok && SIGN_OUT_PATHS.includes(schemaPath)) writeStored(KEY, null);
  },
});

export function useRememberSignIn(): void {
  const userId = useUser()?.id;
  useEffect(() => {
    if (userId) writeStored(KEY, true);
  }, [userId]);
}

/**
 * True when someone was signed in on this browser and did not sign out, so their sign-in expired or
 * was revoked.
 */
export function hasSignInEnded(): boolean {
  return Boolean(readStored(KEY)) && !isSignOutPending();
}
