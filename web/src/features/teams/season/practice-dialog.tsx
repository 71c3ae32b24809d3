import { type ReactNode } from 'react';
import { Controller, useForm, useWatch } from 'react-hook-form';
import { toast } from 'sonner';
import { addDays, weekdayOf } from '@shared/season/dates';
import { api, unwrap, type Schemas } from '@/api/client';
import { Form, Submit, TextField } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Field } from '@/components/ui/field';
import { cacheSeason, type Practice, type Season, type Team } from '../api';
import { LengthSelect, USUAL_PRACTICE } from '../fields/days-field';
import { DATE_RANGE, isDate } from '../fields/errors';
import { formatDay, todayFor } from '../format';

type Values = Schemas['NewPractice'];

interface PracticeDialogProps {
  team: Team;
  season: Season;
  /** Null adds a practice. */
  moving: Practice | null;
  onClose: () => void;
}

/** The first usual practice day after the season's end, where a make-up most often goes. */
function makeUpFor({ endsOn, days }: Season, today: string): Values {
  const after = endsOn > today ? endsOn : today;
  for (let ahead = 1; ahead <= 7; ahead += 1) {
    const date = addDays(after, ahead);
    const day = days.find(({ weekday }) => weekday === weekdayOf(date));
    if (day) return { date, time: day.time, minutes: day.minutes };
  }
  return { date: addDays(after, 1), ...USUAL_PRACTICE };
}

export function PracticeDialog({ team, season, moving, onClose }: PracticeDialogProps): ReactNode {
  const today = todayFor(team);
  const { date, time, minutes } = moving ?? makeUpFor(season, today);
  const form = useForm<Values>({ defaultValues: { date, time, minutes } });
  const typedDate = useWatch({ control: form.control, name: 'date' });
  const keepsItsBlocks = !!moving?.planId && (moving.isPast || moving.isEdited);

  async function save(body: Values): Promise<void> {
    const { id } = team;
    const changed = await unwrap(
      moving
        ? api.PATCH('/api/teams/{id}/practices/{practiceId}', {
            params: { path: { id, practiceId: moving.id } },
            body,
          })
        : api.POST('/api/teams/{id}/seasons/{seasonId}/practices', {
            params: { path: { id, seasonId: season.id } },
            body,
          }),
    );
    cacheSeason(id, changed);
    toast.success(`${moving ? 'Moved to' : 'Added on'} ${formatDay(body.date)}`);
    onClose();
  }

  return (
    <FormDialog
      title={moving ? `Move ${formatDay(moving.date)}` : 'Add a practice'}
      description={
        keepsItsBlocks
          ? 'It keeps its drills.'
          : 'The topics keep their order, so later practices may get other drills.'
      }
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <TextField
          name="date"
          label="Date"
          type="date"
          {...DATE_RANGE}
          rules={{ validate: (it: string) => isDate(it) || 'Enter the whole date.' }}
        />
        <div className="grid grid-cols-2 items-start gap-2">
          <TextField
            name="time"
            label="Start time"
            type="time"
            rules={{ required: 'Enter the whole time.' }}
          />
          {!keepsItsBlocks && (
            <Controller
              control={form.control}
              name="minutes"
              render={({ field, fieldState }) => (
                <Field label="Length" error={fieldState.error?.message}>
                  {(control) => (
                    <LengthSelect {...control} value={field.value} onChange={field.onChange} />
                  )}
                </Field>
              )}
            />
          )}
        </div>
        {isDate(typedDate) && typedDate < today && typedDate !== moving?.date && (
          <Notice tone="warning">That day is past, so the practice will count as held.</Notice>
        )}
        <Submit size="lg" busyLabel="Saving...">
          {moving ? 'Move practice' : 'Add practice'}
        </Submit>
      </Form>
    </FormDialog>
  );
}
