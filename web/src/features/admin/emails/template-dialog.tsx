import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Send, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { hasCode } from '@/api/client';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { useReturnFocus } from '@/components/ui/use-return-focus';
import { useChoiceDialog } from '@/components/use-choice-dialog';
import { showServerErrors } from '@/lib/forms';
import { reportFailure } from '../report-failure';
import { useTestMail } from '../shared/use-test-mail';
import { mayDiscard, useLeaveGuard } from '@/components/use-leave-guard';
import {
  restoreTemplate,
  saveTemplate,
  templatesQuery,
  type MailTemplate,
  type TemplateText,
} from './template-api';
import { TemplateFields } from './template-fields';
import { TemplatePreview } from './template-preview';

interface TemplateDialogProps {
  template: MailTemplate;
  onClose: () => void;
}

export function TemplateDialog({ template, onClose }: TemplateDialogProps): ReactNode {
  const { kind, subject, body, button } = template;
  const queryClient = useQueryClient();
  const form = useForm<TemplateText>({ defaultValues: { subject, body, button } });
  const { isDirty } = form.formState;
  const [ask, question] = useChoiceDialog();
  const returnFocus = useReturnFocus();
  useLeaveGuard(isDirty, ask);

  const failure = (title: string) => (error: unknown) => {
    if (hasCode(error, 'validation_failed') && error.problem.errors?.length)
      showServerErrors(form, error);
    else reportFailure(title, error);
  };
  const saving = useMutation({
    mutationFn: (text: TemplateText) => saveTemplate(kind, text),
    onSuccess: async (_, sent) => {
      await queryClient.invalidateQueries(templatesQuery);
      const isCurrent = JSON.stringify(form.getValues()) === JSON.stringify(sent);
      toast.success('Template saved', {
        description: isCurrent ? undefined : 'What you changed meanwhile is not saved yet.',
      });
      if (isCurrent) onClose();
      else form.reset(sent, { keepValues: true, keepDirty: true });
    },
    onError: failure('Failed to save the template'),
  });
  const restoring = useMutation({
    mutationFn: () => restoreTemplate(kind),
    onSuccess: async () => {
      await queryClient.invalidateQueries(templatesQuery);
      toast.success('Default wording restored');
      onClose();
    },
    onError: failure('Failed to restore the default'),
  });
  const testing = useTestMail(failure('The test did not go out'));

  async function requestClose(): Promise<void> {
    if (!isDirty || (await mayDiscard(ask))) onClose();
  }

  async function restore(): Promise<void> {
    const answer = await ask({
      title: 'Go back to the default wording?',
      description: 'Your own subject, message and button text for this email will be lost.',
      choices: [{ answer: 'restore', label: 'Use the default', variant: 'destructive' }],
    });
    if (answer) restoring.mutate();
  }

  return (
    <Dialog open onOpenChange={() => void requestClose()}>
      <DialogContent
        className="h-dvh max-h-none w-full max-w-none gap-0 overflow-clip rounded-none border-0 p-0 sm:h-[min(48rem,100dvh-3rem)] sm:w-[calc(100%-3rem)] sm:max-w-5xl sm:rounded-2xl sm:border sm:p-0"
        onInteractOutside={(event) => event.preventDefault()}
        onOpenAutoFocus={(event) => {
          returnFocus.onOpenAutoFocus();
          // Otherwise the subject opens selected, one key away from being erased.
          event.preventDefault();
          if (event.target instanceof HTMLElement) event.target.focus();
        }}
        onCloseAutoFocus={returnFocus.onCloseAutoFocus}
      >
        <DialogHeader className="min-h-17 justify-center border-b py-2 pr-16 pl-4 sm:pl-6">
          <DialogTitle>{template.label}</DialogTitle>
          <DialogDescription className="sr-only">Edit the wording of this email.</DialogDescription>
        </DialogHeader>
        <FormProvider {...form}>
          <form
            noValidate
            className="flex min-h-0 flex-1 flex-col"
            onSubmit={(event) => void form.handleSubmit((text) => saving.mutate(text))(event)}
          >
            <div className="relative grid flex-1 grid-cols-1 gap-6 overflow-y-auto overscroll-contain p-4 sm:p-6 lg:grid-cols-2">
              <div className="flex flex-col gap-4">
                <TemplateFields placeholders={template.placeholders} />
                {template.edited && (
                  <Button
                    variant="link"
                    size="sm"
                    className="self-start px-0"
                    busy={restoring.isPending}
                    onClick={() => void restore()}
                  >
                    <Undo2 /> Back to default
                  </Button>
                )}
              </div>
              <section aria-label="Preview" className="flex min-h-128 flex-col gap-1.5">
                <p className="text-sm font-semibold">
                  Preview{' '}
                  <span className="font-normal text-muted-foreground">with example values</span>
                </p>
                <TemplatePreview kind={kind} />
              </section>
            </div>
            <div className="flex gap-2 border-t px-4 py-3 sm:px-6">
              <Button
                variant="outline"
                className="sm:mr-auto"
                busy={testing.isPending}
                onClick={() => void form.handleSubmit((text) => testing.mutate({ kind, text }))()}
              >
                <Send /> {testing.isPending ? 'Sending...' : 'Send me a test'}
              </Button>
              <Button
                variant="outline"
                className="max-sm:hidden"
                onClick={() => void requestClose()}
              >
                Cancel
              </Button>
              <Button type="submit" busy={saving.isPending} className="max-sm:flex-1 sm:min-w-32">
                {saving.isPending ? 'Saving...' : 'Save'}
              </Button>
            </div>
          </form>
        </FormProvider>
        {question}
      </DialogContent>
    </Dialog>
  );
}
