import { toast } from 'sonner';
import { errorMessage, hasCode } from '@/api/client';

/** At the top, because at the bottom of a phone a toast would cover the editor's Save button. */
export function showError(title: string, description: string): void {
  toast.error(title, { id: 'admin-error', description, position: 'top-center' });
}

/** Takes the last error away once it no longer holds. */
export function clearError(): void {
  toast.dismiss('admin-error');
}

export function reportFailure(title: string, error: unknown, whileSignedOut = ''): void {
  if (hasCode(error, 'unauthenticated')) {
    showError('Sign in required', `Sign in and try again. ${whileSignedOut}`.trim());
  } else {
    showError(title, errorMessage(error));
  }
}
