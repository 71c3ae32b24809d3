import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { LONGEST_INTRO } from '@shared/site/topics';
import { api, unwrap } from '@/api/client';
import { type TopicPage, topicQuery } from '@/api/topics';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Form, Submit } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { LoadError } from '@/components/load-error';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/textarea';
import { required } from '@/features/drill-form/rules';
import { RowsSkeleton } from '../shared/loaded';

export default function IntroDialog({
  id,
  onClose,
}: {
  id: string;
  onClose: () => void;
}): ReactNode {
  // Another admin may have edited it since this browser last showed the page.
  const query = useQuery({ ...topicQuery(id), refetchOnMount: 'always', staleTime: Infinity });
  const topic = query.isFetchedAfterMount ? query.data : undefined;
  return (
    <FormDialog
      title={query.data?.heading ?? 'Topic page'}
      description="It opens the page, and its first sentence is offered to search engines."
      onClose={onClose}
    >
      {topic ? (
        <IntroForm topic={topic} onClose={onClose} />
      ) : query.isError ? (
        <LoadError what="this topic" query={query} />
      ) : (
        <RowsSkeleton />
      )}
    </FormDialog>
  );
}

function IntroForm({ topic, onClose }: { topic: TopicPage; onClose: () => void }): ReactNode {
  const client = useQueryClient();
  const form = useForm({ defaultValues: { intro: topic.intro } });
  const [isResetting, setResetting] = useState(false);
  const params = { path: { id: topic.id } };

  async function finish(saved: TopicPage, message: string): Promise<void> {
    client.setQueryData(topicQuery(topic.id).queryKey, saved);
    await client.invalidateQueries({ queryKey: ['drills', 'topics'] });
    toast.success(message);
    onClose();
  }

  async function save(body: { intro: string }): Promise<void> {
    const saved = await unwrap(api.PUT('/api/admin/topics/{id}/intro', { params, body }));
    await finish(saved, 'Introduction saved');
  }

  async function reset(): Promise<void> {
    const saved = await unwrap(api.DELETE('/api/admin/topics/{id}/intro', { params }));
    await finish(saved, 'The built-in introduction is back');
  }

  return (
    <>
      <Form form={form} onSubmit={save}>
        <Field
          label="Introduction"
          hint="Plain text. Two or three sentences keep the drills near the top of a phone."
          error={form.formState.errors.intro?.message}
        >
          {(control) => (
            <Textarea
              rows={8}
              {...control}
              {...form.register('intro', {
                validate: required('Please write an introduction.'),
                maxLength: {
                  value: LONGEST_INTRO,
                  message: `The introduction must be at most ${LONGEST_INTRO} characters long.`,
                },
              })}
            />
          )}
        </Field>
        <Submit busyLabel="Saving...">Save</Submit>
        {topic.hasOwnIntro && (
          <Button variant="ghost" className="-mt-2" onClick={() => setResetting(true)}>
            Use the built-in introduction
          </Button>
        )}
      </Form>
      {isResetting && (
        <ConfirmDialog
          title="Use the built-in introduction?"
          description="Your own words for this page are deleted."
          confirmLabel="Delete my words"
          destructive
          onConfirm={reset}
          onClose={() => setResetting(false)}
        />
      )}
    </>
  );
}
