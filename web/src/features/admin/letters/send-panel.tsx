import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { PublishTimeField, publishTimeFault } from '../publish-time-field';
import { formatNumber } from '../shared/format';
import { Panel } from '../shared/panel';
import { at, audienceQuery, letterQuery, paceQuery, showLetter } from './letter-api';
import { describeSegment, membersInWords, timeToSend } from './letter-words';
import { SegmentFields } from './segment-fields';
import type { DraftState } from './use-draft';

interface SendPanelProps {
  id: string;
  state: DraftState;
  onError: (error: Error) => void;
}

export function SendPanel({ id, state, onError }: SendPanelProps): ReactNode {
  const { draft, change, save } = state;
  const [isForLater, setForLater] = useState(false);
  const [time, setTime] = useState<{ sendAt: string; fault?: string }>({ sendAt: '' });

  // The answer may have been lost, or another tab quicker. If so, the page moves on to the report.
  function fail(error: Error): void {
    onError(error);
    void queryClient.invalidateQueries({ queryKey: letterQuery(id).queryKey });
  }

  const check = useMutation({
    mutationFn: async () => {
      const version = await save();
      const { recipients } = await queryClient.query(audienceQuery(draft));
      if (recipients === 0) throw new Error('Nobody in this segment has agreed to news yet.');
      return { version, recipients, ...(await queryClient.query(paceQuery)) };
    },
    onError,
  });
  const schedule = useMutation({
    mutationFn: async () => {
      const body = { version: await save(), sendAt: time.sendAt };
      return unwrap(api.POST('/api/admin/letters/{id}/schedule', { ...at(id), body }));
    },
    onSuccess: showLetter,
    onError: fail,
  });

  function scheduleIfValid(): void {
    const fault = publishTimeFault(time.sendAt);
    if (fault) setTime({ ...time, fault });
    else schedule.mutate();
  }

  const asked = check.data;
  return (
    <Panel title="Send">
      <div className="flex flex-col gap-4">
        <SegmentFields value={draft} onChange={change} />
        <Field label="When">
          {(control) => (
            <Select
              {...control}
              value={isForLater ? 'later' : 'now'}
              onChange={({ target }) => setForLater(target.value === 'later')}
            >
              <option value="now">Now</option>
              <option value="later">At a set time</option>
            </Select>
          )}
        </Field>
        {isForLater ? (
          <>
            <PublishTimeField
              label="Send at"
              value={time.sendAt}
              error={time.fault}
              onChange={(sendAt) => setTime({ sendAt })}
            />
            <Button size="lg" busy={schedule.isPending} onClick={scheduleIfValid}>
              Schedule Letter
            </Button>
          </>
        ) : (
          <Button size="lg" busy={check.isPending} onClick={() => check.mutate()}>
            Send Letter
          </Button>
        )}
      </div>
      {asked && (
        <ConfirmDialog
          title={`Send to ${membersInWords(asked.recipients)}?`}
          description={`${describeSegment(draft)}, if they agreed to news. At ${formatNumber(asked.perHour)} an hour it takes ${timeToSend(asked.recipients, asked.perHour)}. You can stop it, but not call back what has gone.`}
          confirmLabel="Send Now"
          busyLabel="Starting..."
          onConfirm={async () => {
            const body = { version: asked.version };
            showLetter(await unwrap(api.POST('/api/admin/letters/{id}/send', { ...at(id), body })));
          }}
          onError={(error) => {
            check.reset();
            fail(error);
          }}
          onClose={check.reset}
        />
      )}
    </Panel>
  );
}
