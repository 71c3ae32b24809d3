import { toast } from 'sonner';
import { api, errorMessage, unwrap } from '@/api/client';
import { setUser } from '@/api/session';

export interface Credentials {
  email: string;
  password: string;
}

export const CHECK_EMAIL = 'Open the confirmation link we sent you. Check your spam folder too.';

export async function signIn(credentials: Credentials): Promise<void> {
  const { user } = await unwrap(api.POST('/api/auth/sign-in', { body: credentials }));
  setUser(user);
}

/** The proof is the password of the sign-up, or the token of its expired link. */
export async function resendVerification(proof: Credentials | { token: string }): Promise<void> {
  try {
    await unwrap(api.POST('/api/auth/resend-verification', { body: proof }));
    toast.success('Check your email', { description: CHECK_EMAIL });
  } catch (error) {
    toast.error('Could not send the email', { description: errorMessage(error) });
  }
}

export async function sendPasswordReset(email: string): Promise<void> {
  try {
    await unwrap(api.POST('/api/auth/forgot-password', { body: { email } }));
  } catch (error) {
    toast.error('Error', { description: 'Failed to send reset email' });
    throw error;
  }
  toast.success('Password reset email sent', {
    description: 'Open the link in it to choose a new password.',
  });
}
