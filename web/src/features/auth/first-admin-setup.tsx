import type { ReactNode } from 'react';
import { ShieldCheck } from 'lucide-react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { setUser } from '@/api/session';
import { Form, Submit } from '@/components/form';
import { MessagePage } from '@/components/message-page';
import { NewAccountFields, type NewAccount } from './new-account-fields';

export function FirstAdminSetup({ token }: { token: string }): ReactNode {
  const form = useForm<NewAccount>();
  const navigate = useNavigate();

  async function submit(account: NewAccount): Promise<void> {
    const { user } = await unwrap(api.POST('/api/auth/setup', { body: { ...account, token } }));
    setUser(user);
    toast.success('Your site is ready', { description: 'Add your first drill with Add Drill.' });
    await navigate('/drills', { replace: true });
  }

  return (
    <MessagePage
      icon={ShieldCheck}
      title="Set Up Your Site"
      text="Create the admin account that manages the drills."
    >
      <Form form={form} onSubmit={submit} fieldByCode={{ email_taken: 'email' }}>
        <NewAccountFields />
        <Submit size="lg" busyLabel="Creating account...">
          Create Admin Account
        </Submit>
      </Form>
    </MessagePage>
  );
}
