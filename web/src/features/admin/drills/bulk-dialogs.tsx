import { useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { LIMITS } from '@shared/input/limits';
import { Form, Submit, TextField } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { countOf } from '@/lib/format';
import type { Drill } from '../admin-api';
import { PublishTimeField, publishTimeFault } from '../publish-time-field';
import { ConfirmDialog } from '@/components/confirm-dialog';
import type { BulkChange } from './bulk-change';
import { FailedVideosNotice, failedVideoWarning, useWithFailedVideo } from './failed-videos';
import { PlansAffected } from './plans-affected';
import { tagsQuery } from './queries';
import { titlesOf } from './titles-of';

export interface BulkDialogProps {
  drills: Drill[];
  /** Closes the dialog when it succeeds. */
  apply: (change: BulkChange) => Promise<void>;
  onClose: () => void;
}

/** Shown only when one of the drills has a video that failed. */
export function PublishDialog({ drills, apply, onClose }: BulkDialogProps): ReactNode {
  const failed = useWithFailedVideo(drills.filter(({ published }) => !published));
  return (
    <ConfirmDialog
      title={`Publish ${countOf(drills.length, 'drill')}?`}
      description={failedVideoWarning(failed)}
      confirmLabel="Publish anyway"
      onConfirm={() => apply({ action: 'publish' })}
      onClose={onClose}
    />
  );
}

export function ScheduleDialog({ drills, apply, onClose }: BulkDialogProps): ReactNode {
  const form = useForm({ defaultValues: { publishAt: '' } });
  const { field, fieldState } = useController({
    control: form.control,
    name: 'publishAt',
    rules: { validate: publishTimeFault },
  });
  const live = drills.filter((drill) => drill.published).length;
  return (
    <FormDialog
      title={`Schedule ${countOf(drills.length, 'drill')}`}
      description="A scheduled drill joins the library by itself when its time comes."
      onClose={onClose}
    >
      <Form form={form} onSubmit={({ publishAt }) => apply({ action: 'schedule', publishAt })}>
        <PublishTimeField
          value={field.value}
          onChange={field.onChange}
          error={fieldState.error?.message}
        />
        {live > 0 && (
          <Notice tone="warning">
            {countOf(live, 'published drill')} will be hidden until then.
          </Notice>
        )}
        <FailedVideosNotice drills={drills} />
        <Submit busyLabel="Scheduling...">Schedule</Submit>
      </Form>
    </FormDialog>
  );
}

export function AddTagDialog({ drills, apply, onClose }: BulkDialogProps): ReactNode {
  const listId = useId();
  const form = useForm({ defaultValues: { tag: '' } });
  const known = useQuery(tagsQuery).data ?? [];

  function add(typed: string): Promise<void> {
    // "Passing" should not become a second tag beside "passing".
    const tag = known.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? typed;
    return apply({ action: 'add-tag', tag });
  }

  return (
    <FormDialog
      title={`Add a tag to ${countOf(drills.length, 'drill')}`}
      description="Type a new tag, or pick one that is in use."
      onClose={onClose}
    >
      <Form form={form} onSubmit={({ tag }) => add(tag.trim())}>
        <TextField
          name="tag"
          label="Tag"
          list={listId}
          autoComplete="off"
          autoCapitalize="none"
          maxLength={LIMITS.tag}
          rules={{ validate: (tag: string) => tag.trim() !== '' || 'Enter a tag.' }}
        />
        <datalist id={listId}>
          {known.map((tag) => (
            <option key={tag} value={tag} />
          ))}
        </datalist>
        <Submit busyLabel="Adding...">Add tag</Submit>
      </Form>
    </FormDialog>
  );
}

export function RemoveTagDialog({ drills, apply, onClose }: BulkDialogProps): ReactNode {
  const tags = [...new Set(drills.flatMap((drill) => drill.tags))].sort((a, b) =>
    a.localeCompare(b),
  );
  const form = useForm({ defaultValues: { tag: tags[0] } });
  return (
    <FormDialog
      title={`Remove a tag from ${countOf(drills.length, 'drill')}`}
      description="Drills that are not selected keep it."
      onClose={onClose}
    >
      <Form form={form} onSubmit={({ tag }) => apply({ action: 'remove-tag', tag })}>
        <Field label="Tag" error={form.formState.errors.tag?.message}>
          {(control) => (
            <Select {...control} {...form.register('tag')}>
              {tags.map((tag) => (
                <option key={tag} value={tag}>
                  {tag}
                </option>
              ))}
            </Select>
          )}
        </Field>
        <Submit busyLabel="Removing...">Remove tag</Submit>
      </Form>
    </FormDialog>
  );
}

export function DeleteDialog({ drills, apply, onClose }: BulkDialogProps): ReactNode {
  return (
    <ConfirmDialog
      destructive
      title={`Delete ${countOf(drills.length, 'drill')}? This cannot be undone.`}
      description={
        <>
          {titlesOf(drills)} will leave the library and every member’s favorites. Only files that
          you uploaded can be brought back, for a week. To hide drills for now, unpublish them.
          <PlansAffected drills={drills.map(({ id }) => id)} />
        </>
      }
      confirmLabel="Delete"
      onConfirm={() => apply({ action: 'delete' })}
      onClose={onClose}
    />
  );
}
