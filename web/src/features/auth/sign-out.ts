import { toast } from 'sonner';
import { api, errorMessage, unwrap } from '@/api/client';

/** Loads the site afresh afterwards, so that nothing of the member's stays in memory. */
export async function signOut(): Promise<void> {
  try {
    await unwrap(api.POST('/api/auth/sign-out'));
  } catch (error) {
    toast.error('Could not sign out', { description: errorMessage(error) });
    return;
  }
  if (window.location.pathname === '/account') window.location.assign('/');
  else window.location.reload();
}
