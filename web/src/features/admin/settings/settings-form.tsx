import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { api, hasCode, unwrap } from '@/api/client';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { useChoiceDialog } from '@/components/use-choice-dialog';
import { cn } from '@/lib/cn';
import { faultText } from '@/lib/forms';
import { clearError, reportFailure } from '../report-failure';
import { settingsQuery } from '../shared/queries';
import { useLeaveGuard } from '@/components/use-leave-guard';
import {
  GeneralSection,
  HomeSection,
  ImagesSection,
  LegalSection,
  MembersSection,
  NotificationsSection,
} from './sections';
import { SecuritySection } from './security-section';
import {
  changedFields,
  toChanges,
  toValues,
  type Settings,
  type SettingsValues,
} from './settings-values';

export function SettingsForm({ saved }: { saved: Settings }): ReactNode {
  const queryClient = useQueryClient();
  // When the settings change elsewhere, the fields that have not been touched follow.
  const form = useForm<SettingsValues>({
    values: toValues(saved),
    resetOptions: { keepDirtyValues: true, keepErrors: true },
  });
  const { dirtyFields } = form.formState;
  const isDirty = Object.keys(dirtyFields).length > 0;
  const [ask, question] = useChoiceDialog();
  const [resetting, setResetting] = useState(false);
  useLeaveGuard(isDirty, ask);

  /** `sent` is what the form held when it was saved. Whatever has been typed since then stays. */
  function show(settings: Settings, message: string, sent?: SettingsValues): void {
    const typedSince = sent ? changedFields(sent, form.getValues()) : [];
    form.reset(toValues(settings), { keepDirtyValues: false, keepErrors: false });
    for (const [name, value] of typedSince) form.setValue(name, value, { shouldDirty: true });
    queryClient.setQueryData(settingsQuery.queryKey, settings);
    // Settings reach nearly every page.
    void queryClient.invalidateQueries();
    clearError();
    toast.success(message, {
      position: 'top-center',
      description:
        typedSince.length > 0 ? 'What you changed meanwhile is not saved yet.' : undefined,
    });
  }

  const saving = useMutation({
    mutationFn: async (values: SettingsValues) => {
      const body = toChanges(values, saved);
      // An empty save would still be entered in the audit log.
      return Object.keys(body).length === 0
        ? saved
        : unwrap(api.PATCH('/api/admin/settings', { body }));
    },
    onSuccess: (settings, sent) => show(settings, 'Settings saved', sent),
    onError: (error) => {
      const faults = hasCode(error, 'validation_failed') ? (error.problem.errors ?? []) : [];
      if (faults.length === 0) {
        reportFailure('Failed to save settings', error);
        // It may be only the answer that was lost.
        void queryClient.invalidateQueries(settingsQuery);
      }
      faults.forEach((fault, index) => {
        const field = fault.field as keyof SettingsValues;
        form.setError(field, { message: faultText(fault) }, { shouldFocus: index === 0 });
      });
    },
  });

  return (
    <FormProvider {...form}>
      <form
        noValidate
        className="flex flex-col gap-5 **:scroll-mt-10 **:scroll-mb-36 sm:gap-6"
        onSubmit={(event) => void form.handleSubmit((values) => saving.mutate(values))(event)}
      >
        <GeneralSection saved={saved} />
        <ImagesSection />
        <HomeSection />
        <MembersSection />
        <SecuritySection />
        <NotificationsSection />
        <LegalSection />
        <div
          className={cn(
            'flex flex-wrap items-center gap-x-2 rounded-2xl border bg-card p-3 sm:pl-6',
            isDirty && 'sticky bottom-2 border-primary shadow-xl',
          )}
        >
          <p role="status" className="basis-full text-sm font-medium max-sm:sr-only sm:flex-1">
            {isDirty ? (
              'You have unsaved changes.'
            ) : (
              <span className="text-muted-foreground">Everything is saved.</span>
            )}
          </p>
          <Button
            variant="outline"
            size="sm"
            aria-haspopup="dialog"
            onClick={() => setResetting(true)}
          >
            Reset to Defaults
          </Button>
          <Button
            type="submit"
            size="sm"
            busy={saving.isPending}
            className="max-sm:flex-1 sm:min-w-36"
          >
            {saving.isPending ? 'Saving...' : 'Save Settings'}
          </Button>
        </div>
      </form>
      {resetting && (
        <ConfirmDialog
          destructive
          title="Reset the settings to their defaults?"
          description={`Your logo, hero image, name, photo and story, contact address, terms, privacy policy, video previews and rule on two-step sign-in are kept. Everything else goes back to its default at once, including the site’s name, address and time zone.${isDirty ? ' Your unsaved changes are lost.' : ''}`}
          confirmLabel="Reset"
          onConfirm={async () =>
            show(await unwrap(api.POST('/api/admin/settings/reset')), 'Settings reset')
          }
          onClose={() => setResetting(false)}
        />
      )}
      {question}
    </FormProvider>
  );
}
