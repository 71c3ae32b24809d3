import { focusManager, useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { FormProvider } from 'react-hook-form';
import { toast } from 'sonner';
import { Button } from '@/components/ui/button';
import { useChoiceDialog } from '@/components/use-choice-dialog';
import { DIAGRAM_USES, DiagramField } from '@/features/drill-form/diagram-field';
import { toInput, type DrillValues } from '@/features/drill-form/form-values';
import { Note } from '@/features/drill-form/note';
import { placeServerErrors } from '@/features/drill-form/server-errors';
import { UnprintableNote } from '@/features/drill-form/unprintable-note';
import type { Drill } from '../admin-api';
import { clearError, reportFailure, showError } from '../report-failure';
import { mayDiscard } from '@/components/use-leave-guard';
import { BasicsSection } from './basics-section';
import { CoachingSection } from './coaching-section';
import { FactsSection } from './facts-section';
import { MediaSection } from './media-section';
import { saveDrill } from './save-drill';
import { Section } from './section';
import { useDrillForm } from './use-drill-form';
import { UPLOAD_MUTATION } from './use-upload';
import { mayPublishVideo } from './video/may-publish';
import { changesTo, saveVideoChanges } from './video/video-changes';

export interface EditorHandle {
  /** Closes the editor, asking first if that would lose anything. */
  requestClose: () => void;
}

interface DrillEditorProps {
  ref: Ref<EditorHandle>;
  drill: Drill | undefined;
  onClose: () => void;
}

export function DrillEditor({ ref, drill, onClose }: DrillEditorProps): ReactNode {
  const queryClient = useQueryClient();
  const { form, base, restored, hasChanges, startOver, carryOn, forgetDraft } = useDrillForm(drill);
  const { isSubmitting, submitCount } = form.formState;
  const [ask, question] = useChoiceDialog();
  const uploading = useIsMutating({ mutationKey: UPLOAD_MUTATION }) > 0;
  const fields = useRef<HTMLDivElement>(null);
  /** What was left out of the last save, once there has been one. */
  const [unsaved, setUnsaved] = useState('');
  const saving = useMutation({
    mutationFn: (values: DrillValues) =>
      saveDrill(toInput(values, base?.id), base, ask, { isRetry: submitCount > 0 }),
  });

  // Refresh the page behind only when the editor closes. If its list lost this drill's card, the
  // editor would close with it.
  useEffect(() => {
    focusManager.setFocused(false);
    return () => focusManager.setFocused(undefined);
  }, []);

  useEffect(() => {
    const invalid = fields.current?.querySelector<HTMLElement>(
      '[aria-invalid=true], [data-invalid]',
    );
    invalid?.focus({ preventScroll: true });
    invalid?.scrollIntoView({ block: 'center' });
  }, [submitCount]);

  useEffect(() => {
    const warn = (event: Event): void => {
      if (uploading || hasChanges()) event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [uploading, hasChanges]);

  function close(isChanged = unsaved !== ''): void {
    forgetDraft();
    clearError();
    onClose();
    if (!isChanged) return;
    void queryClient.invalidateQueries({ queryKey: ['drills'] });
    void queryClient.invalidateQueries({ queryKey: ['admin'], refetchType: 'none' });
  }

  async function requestClose(): Promise<void> {
    if (isSubmitting) return;
    const loss = uploading ? 'They have not been saved, and the upload will stop.' : undefined;
    if (!(uploading || hasChanges()) || (await mayDiscard(ask, loss))) close();
  }

  useImperativeHandle(ref, () => ({ requestClose: () => void requestClose() }));

  /** False if they could not be saved. They then stay in the form, for the next save. */
  async function saveVideo({ video, videoChanges }: DrillValues): Promise<boolean> {
    try {
      await saveVideoChanges(changesTo(video, videoChanges));
    } catch (error) {
      reportFailure('The drill was saved, but not the changes to its video', error);
      return false;
    }
    if (JSON.stringify(form.getValues('videoChanges')) === JSON.stringify(videoChanges))
      form.setValue('videoChanges', null);
    return true;
  }

  async function save(values: DrillValues): Promise<void> {
    if (!(await mayPublishVideo(values, base, ask))) return;
    try {
      const outcome = await saving.mutateAsync(values);
      if (outcome.kind === 'not-saved') return;
      if (outcome.kind === 'superseded') {
        startOver(outcome.drill);
        return;
      }
      const isVideoSaved = await saveVideo(values);
      const wasEditedSince =
        form.getValues('videoChanges') !== null ||
        JSON.stringify(toInput(form.getValues(), base?.id)) !==
          JSON.stringify(toInput(values, base?.id)) ||
        queryClient.isMutating({ mutationKey: UPLOAD_MUTATION }) > 0;
      if (wasEditedSince) {
        if (isVideoSaved) clearError();
        carryOn(outcome.drill);
        setUnsaved(
          isVideoSaved ? 'what you changed while it was saving' : 'the changes to the video',
        );
        return;
      }
      toast.success(outcome.kind === 'created' ? 'Drill created' : 'Drill updated');
      close(true);
    } catch (error) {
      placeServerErrors(error, form.setError);
      reportFailure('Failed to save drill', error, 'Unsaved changes are kept in this tab.');
    }
  }

  function reportMissing(): void {
    const { title, id } = form.getValues();
    if (title.trim() && id.trim()) return;
    showError('Missing fields', 'Please provide at least a slug and a title.');
  }

  return (
    <FormProvider {...form}>
      <form
        noValidate
        autoComplete="off"
        className="flex min-h-0 flex-1 flex-col"
        onSubmit={(event) => {
          event.preventDefault();
          if (!uploading && !isSubmitting) void form.handleSubmit(save, reportMissing)();
        }}
      >
        <div
          ref={fields}
          className="relative flex flex-1 scroll-py-12 flex-col gap-8 overflow-y-auto overscroll-contain p-4 pb-8 sm:p-6"
        >
          {restored && (
            <Note tone="success">
              Your unsaved changes from earlier are back. Cancel discards them.
            </Note>
          )}
          <BasicsSection savedId={base?.id} />
          <Section title="Diagram" description={DIAGRAM_USES}>
            <DiagramField />
          </Section>
          <MediaSection saved={base} />
          <CoachingSection />
          <FactsSection />
        </div>
        <UnprintableNote
          remedy="Reword it, or upload your own PDF."
          className="not-empty:border-t not-empty:px-4 not-empty:py-2 sm:not-empty:px-6"
        />
        <div className="flex flex-wrap items-center justify-end gap-x-2 border-t px-4 py-3 sm:px-6">
          <p
            role="status"
            className="basis-full text-sm text-muted-foreground max-sm:not-empty:pb-2 sm:flex-1"
          >
            {uploading
              ? 'You can save when the upload has finished.'
              : unsaved && !isSubmitting && `Saved, but not ${unsaved}.`}
          </p>
          <Button variant="outline" onClick={() => void requestClose()}>
            Cancel
          </Button>
          <Button
            type="submit"
            busy={uploading || isSubmitting}
            className="max-sm:flex-1 sm:min-w-32"
          >
            {isSubmitting ? 'Saving...' : 'Save'}
          </Button>
        </div>
      </form>
      {question}
    </FormProvider>
  );
}
