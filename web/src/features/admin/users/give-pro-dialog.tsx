import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { Form, Submit, TextField } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { formatZone } from '@/lib/time-zone';
import { refreshAdminData } from '../shared/queries';
import { useSiteTime } from '../shared/use-site-time';
import { nameOf } from './member-labels';
import { memberParams, type Member } from './members-api';

interface GiveProDialogProps {
  member: Member;
  /** The end of the gift that this one replaces. */
  endsAt: string | null;
  subscribed: boolean;
  onClose: () => void;
}

export function GiveProDialog({
  member,
  endsAt,
  subscribed,
  onClose,
}: GiveProDialogProps): ReactNode {
  const { timeZone, fromInput, toInput } = useSiteTime();
  const form = useForm({ defaultValues: { endsAt: endsAt ? toInput(endsAt).slice(0, 10) : '' } });
  const endOf = (day: string): string => fromInput(`${day}T23:59`);

  function check(day: string): true | string {
    // A half-typed date reads as empty, which would mean a gift without end.
    const input = document.querySelector<HTMLInputElement>('input[name=endsAt]');
    if (input?.validity.badInput || day.length > 10)
      return 'Enter a whole date, or leave it empty.';
    return day === '' || new Date(endOf(day)) > new Date() || 'Choose today or a later day.';
  }

  async function give({ endsAt: day }: { endsAt: string }): Promise<void> {
    const body = { endsAt: day ? endOf(day) : null };
    await unwrap(api.PUT('/api/admin/users/{id}/gift', { ...memberParams(member.id), body }));
    await refreshAdminData();
    toast.success('Pro given');
    onClose();
  }

  return (
    <FormDialog
      title={`Give Pro to ${nameOf(member)}`}
      description={
        subscribed
          ? 'Their subscription goes on and is still charged. The gift keeps them Pro if it ends.'
          : 'They get every drill and unlimited downloads, free of charge.'
      }
      onClose={onClose}
    >
      <Form form={form} onSubmit={give}>
        <TextField
          name="endsAt"
          type="date"
          max="9999-12-30"
          label="Last day (optional)"
          hint={`In ${formatZone(timeZone)} time. Leave it empty for Pro without end.`}
          rules={{ validate: check }}
        />
        <Submit busyLabel="Saving...">Give Pro</Submit>
      </Form>
    </FormDialog>
  );
}
