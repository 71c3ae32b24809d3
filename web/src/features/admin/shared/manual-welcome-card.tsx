import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { EmailField } from '@/components/credential-fields';
import { Form, Submit } from '@/components/form';
import { Panel } from './panel';
import { refreshAdminData } from './queries';

export function ManualWelcomeCard({ className }: { className?: string }): ReactNode {
  const form = useForm({ defaultValues: { email: '' } });

  async function send(values: { email: string }): Promise<void> {
    const email = values.email.trim().toLowerCase();
    await unwrap(api.POST('/api/admin/mail/welcome', { body: { email } }));
    toast.success('Welcome email sent!', { description: `It is on its way to ${email}.` });
    form.reset();
    void refreshAdminData();
  }

  return (
    <Panel
      title="Manual Welcome Email"
      description="For a member who missed theirs. Only active Pro subscribers can receive it."
      className={className}
    >
      <Form
        form={form}
        onSubmit={send}
        fieldByCode={{ not_a_subscriber: 'email', not_found: 'email' }}
      >
        <EmailField label="Subscriber’s email" autoComplete="off" />
        <Submit busyLabel="Sending..." className="sm:self-start">
          <Send /> Send Welcome Email
        </Submit>
      </Form>
    </Panel>
  );
}
