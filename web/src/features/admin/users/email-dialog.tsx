import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '@shared/input/limits';
import { api } from '@/api/client';
import { Form, Submit, TextField } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/textarea';
import { required } from '@/features/drill-form/rules';
import { queueMail } from '../shared/mail-outcome';
import { memberParams, type Member } from './members-api';

interface EmailDialogProps {
  member: Pick<Member, 'id' | 'email'>;
  onClose: () => void;
}

export function EmailDialog({ member, onClose }: EmailDialogProps): ReactNode {
  const form = useForm({ defaultValues: { subject: '', body: '' } });

  async function send(body: { subject: string; body: string }): Promise<void> {
    await queueMail(api.POST('/api/admin/users/{id}/mail', { ...memberParams(member.id), body }));
    onClose();
  }

  return (
    <FormDialog title="Write an email" description={`To ${member.email}`} onClose={onClose}>
      <Form form={form} onSubmit={send}>
        <TextField
          name="subject"
          label="Subject"
          maxLength={LIMITS.title}
          rules={{ validate: required('Please enter a subject.') }}
        />
        <Field
          label="Message"
          hint="Plain text. A blank line starts a paragraph. {{name}}, {{email}} and {{siteName}} are filled in."
          error={form.formState.errors.body?.message}
        >
          {(control) => (
            <Textarea
              rows={7}
              maxLength={LIMITS.text}
              {...control}
              {...form.register('body', { validate: required('Please write a message.') })}
            />
          )}
        </Field>
        <Submit busyLabel="Sending...">Send Email</Submit>
      </Form>
    </FormDialog>
  );
}
