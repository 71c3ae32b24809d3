import { toast } from 'sonner';
import { api, errorMessage, unwrap } from '@/api/client';
import { setUser } from '@/api/session';

export interface Credentials {
  email: string;
  password: string;
}

/**
 * The wording fits both a new address and a known one, because the server does not reveal which it
 * is.
 */
export function describeSignUpMail(email: string): string {
  return `We're emailing ${email.trim()} a confirmation link, or a reminder if it already has an account. Check your spam folder too.`;
}

export async function signIn(credentials: Credentials & { code?: string }): Promise<void> {
  const { user } = await unwrap(api.POST('/api/auth/sign-in', { body: credentials }));
  setUser(user);
}

/** The proof is the password of the sign-up, or the token of its expired link. */
export async function resendVerification(proof: Credentials | { token: string }): Promise<void> {
  const body = 'token' in proof ? proof : { email: proof.email, password: proof.password };
  try {
    await unwrap(api.POST('/api/auth/resend-verification', { body }));
    toast.success('Check your email', {
      description:
        'If your address is not confirmed yet, a new link will follow. Check your spam folder too.',
    });
  } catch (error) {
    toast.error('Could not send the email', { description: errorMessage(error) });
  }
}

export async function requestPasswordReset(body: {
  email: string;
  redirect?: string;
}): Promise<void> {
  try {
    await unwrap(api.POST('/api/auth/forgot-password', { body }));
  } catch (error) {
    toast.error('Error', { description: `Failed to send reset email. ${errorMessage(error)}` });
    throw error;
  }
}
