import { useEffect, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { toValues, type DrillValues } from '@/features/drill-form/form-values';
import type { Drill } from '../admin-api';
import { readDraft, writeDraft } from './draft';

interface DrillForm {
  form: UseFormReturn<DrillValues>;
  /** The drill being edited, at the version the changes were made to. Absent for a new drill. */
  base: Drill | undefined;
  /** Whether the form opened with unsaved changes from earlier. */
  restored: boolean;
  hasChanges: () => boolean;
  /** Drops all changes and shows this drill instead. */
  startOver: (drill: Drill | undefined) => void;
  /** Keeps what is in the form, as changes to this drill that has just been saved. */
  carryOn: (saved: Drill) => void;
  forgetDraft: () => void;
}

const differ = (values: DrillValues, drill: Drill | undefined): boolean =>
  JSON.stringify(values) !== JSON.stringify(toValues(drill));

/** The form's state, with its unsaved changes mirrored to a draft. */
export function useDrillForm(drill: Drill | undefined): DrillForm {
  const [draft, setDraft] = useState(() => readDraft(drill));
  const [base, setBase] = useState(drill && { ...drill, version: draft?.version ?? drill.version });
  const drillId = base?.id;
  const form = useForm<DrillValues>({
    defaultValues: draft?.values ?? toValues(drill),
    // The form's own order is that of registration; the editor goes by the order on screen.
    shouldFocusError: false,
  });

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) =>
          writeDraft(drillId, differ(values, base) ? { values, version: base?.version } : null),
      }),
    [form, drillId, base],
  );

  return {
    form,
    base,
    restored: draft !== null,
    hasChanges: () => differ(form.getValues(), base),
    startOver: (next) => {
      form.reset(toValues(next));
      setBase(next);
      setDraft(null);
      writeDraft(drillId, null);
    },
    carryOn: (saved) => {
      writeDraft(drillId, null);
      writeDraft(saved.id, { values: form.getValues(), version: saved.version });
      setBase(saved);
      setDraft(null);
    },
    forgetDraft: () => writeDraft(drillId, null),
  };
}
