import type { ReactNode } from 'react';
import { ShieldCheck } from 'lucide-react';
import { useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { setUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { Form, Submit } from '@/components/form';
import { MessagePage } from '@/components/message-page';
import { CodeField } from './code-field';
import { CheckingLink, DeadLink } from './link-pages';
import { NewAccountFields, type NewAccount } from './new-account-fields';
import { CODE_ERRORS, useCodeRequest } from './use-code-request';
import { useLinkCheck } from './use-link-check';

export function FirstAdminSetup({ token }: { token: string }): ReactNode {
  const form = useForm<NewAccount & { code?: string }>();
  const { isCodeAsked, asksForCode } = useCodeRequest(
    useWatch({ control: form.control, name: 'email' }),
  );
  const navigate = useNavigate();
  const { check } = useLinkCheck('setup', token);

  async function submit(account: NewAccount): Promise<void> {
    try {
      const { user } = await unwrap(api.POST('/api/auth/setup', { body: { ...account, token } }));
      setUser(user);
    } catch (error) {
      if (asksForCode(error)) return;
      throw error;
    }
    toast.success('Admin account created', {
      description: 'The checklist shows what is left to set up.',
    });
    await navigate('/admin#checklist', { replace: true });
  }

  if (!check) return <CheckingLink />;
  if (check.state !== 'valid') {
    return (
      <DeadLink text="The site already has an admin, or the link is over a day old. Until there is an admin, the server prints a new link each time it starts.">
        <ButtonLink to="/admin">Go to the Admin Panel</ButtonLink>
      </DeadLink>
    );
  }
  return (
    <MessagePage
      icon={ShieldCheck}
      title="Set Up Your Site"
      text="Create the admin account that manages the drills."
    >
      <Form form={form} onSubmit={submit} fieldByCode={{ ...CODE_ERRORS, email_taken: 'email' }}>
        <NewAccountFields />
        {isCodeAsked && <CodeField autoFocus />}
        <Submit size="lg" busyLabel="Creating account...">
          Create Admin Account
        </Submit>
      </Form>
    </MessagePage>
  );
}
