import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api, ApiError, hasCode, unwrap } from '@/api/client';
import { useSite } from '@/api/site';
import { Form, Submit } from '@/components/form';
import { Notice } from '@/components/notice';
import { recallOrigin } from '@/lib/visitor-origin';
import { signIn } from './credentials';
import { NewAccountFields, type NewAccount } from './new-account-fields';
import { NewsBox } from './news-box';
import { TermsNote } from './terms-note';

interface SignUpFormProps {
  /** Where the link in the confirmation mail leads back to. */
  redirect: string;
  /** What was typed before, when the address is being corrected. */
  typed?: NewAccount;
  onAwaitingMail: (account: NewAccount) => void;
  /** Called instead when the site does not verify addresses. */
  onSignedIn: () => void;
  onError: (error: unknown) => void;
}

/**
 * If the sign-up succeeds but signing in with its password fails, the address already had an
 * account.
 */
function explainKnownAddress(error: unknown): never {
  if (!hasCode(error, 'invalid_credentials', 'code_required')) throw error;
  const detail =
    'We could not sign you in. If this address already has an account, sign in with its password or reset it.';
  throw new ApiError({ ...error.problem, detail });
}

export function SignUpForm({
  redirect,
  typed,
  onAwaitingMail,
  onSignedIn,
  onError,
}: SignUpFormProps): ReactNode {
  const form = useForm<NewAccount>({ defaultValues: typed });
  const { allowRegistration } = useSite();

  async function submit({ fullName, wantsNews, ...credentials }: NewAccount): Promise<void> {
    try {
      const body = { ...credentials, fullName, wantsNews, origin: recallOrigin(), redirect };
      const { verificationRequired } = await unwrap(api.POST('/api/auth/sign-up', { body }));
      if (verificationRequired) {
        onAwaitingMail({ ...credentials, fullName, wantsNews });
      } else {
        await signIn(credentials).catch(explainKnownAddress);
        onSignedIn();
      }
    } catch (error) {
      onError(error);
      throw error;
    }
  }

  if (!allowRegistration) {
    return <Notice tone="warning">This site is not taking new members right now.</Notice>;
  }
  return (
    <Form form={form} onSubmit={submit}>
      <NewAccountFields />
      <NewsBox />
      <Submit size="lg" busyLabel="Creating account...">
        Create Account
      </Submit>
      <TermsNote />
    </Form>
  );
}
