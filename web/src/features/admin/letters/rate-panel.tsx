import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { LETTER_LIMITS } from '@shared/letters/terms';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { Form, Submit, TextField } from '@/components/form';
import { formatNumber } from '../shared/format';
import { Loaded, RowsSkeleton } from '../shared/loaded';
import { Panel } from '../shared/panel';
import { paceQuery } from './letter-api';

const { min, max } = LETTER_LIMITS.perHour;

function rateOf(typed: string): number {
  return Number(typed.replace(/[,\s]/g, ''));
}

function RateForm({ perHour }: { perHour: number }): ReactNode {
  const form = useForm({ values: { perHour: String(perHour) } });
  async function save(typed: { perHour: string }): Promise<void> {
    const body = { perHour: rateOf(typed.perHour) };
    const pace = await unwrap(api.PUT('/api/admin/letters/pace', { body }));
    queryClient.setQueryData(paceQuery.queryKey, pace);
    toast.success(`Letters go out at up to ${formatNumber(pace.perHour)} an hour`);
  }
  function validate(typed: string): string | true {
    const rate = rateOf(typed);
    const isValid = Number.isInteger(rate) && rate >= min && rate <= max;
    return isValid || `Enter a whole number from ${min} to ${formatNumber(max)}.`;
  }
  return (
    <Form form={form} onSubmit={save} className="max-w-xs">
      <TextField name="perHour" label="Emails an hour" inputMode="numeric" rules={{ validate }} />
      <Submit variant="outline" busyLabel="Saving..." className="self-start">
        Save Rate
      </Submit>
    </Form>
  );
}

export function RatePanel(): ReactNode {
  return (
    <Panel
      title="Sending rate"
      description="For all letters together. Keep it below your mail provider’s limit, with room for sign-in mail, which always goes first."
    >
      <Loaded query={useQuery(paceQuery)} what="the rate" skeleton={<RowsSkeleton rows={2} />}>
        {({ perHour }) => <RateForm perHour={perHour} />}
      </Loaded>
    </Panel>
  );
}
