import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import type { DrillValues } from '@/features/drill-form/form-values';
import { findDraft, keyToKeep, writeDraft, type Draft, type Slot, type Target } from './drafts';

/** What a form holds before anything is typed, and where it saves. */
export interface Start {
  values: DrillValues;
  target: Target;
}

export type Progress = Pick<Draft, 'target' | 'sent'>;

export interface DraftForm {
  form: UseFormReturn<DrillValues>;
  /** Whether it opened with unsaved work from earlier. */
  isRestored: boolean;
  /** True while there are changes that the browser would not store. */
  isAtRisk: boolean;
  hasChanges: () => boolean;
  progress: () => Progress;
  /** Stores the form as it is, changed or not, with how far saving has come. */
  keep: (progress?: Progress) => void;
  startOver: (start: Start) => void;
  /** Removes the draft for good. */
  finish: () => void;
}

export function isSame(one: DrillValues, other: DrillValues): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The form's state, with every change mirrored to a draft on the device. */
export function useDraftForm(memberId: string | undefined, slot: Slot, first: Start): DraftForm {
  const { pathname, search } = useLocation();
  const [found] = useState(() => findDraft(memberId, slot));
  const [key] = useState(() => keyToKeep(memberId, slot, found));
  const [isRestored, setRestored] = useState(found !== undefined);
  const [isAtRisk, setAtRisk] = useState(false);
  const start = useRef(first);
  const progress = useRef<Progress>({ target: (found ?? first).target, sent: found?.sent });
  const isFinished = useRef(false);
  const form = useForm<DrillValues>({
    // A draft may predate an upgrade that added a field.
    defaultValues: { ...first.values, ...found?.values },
    shouldFocusError: false,
  });

  function hasChanges(): boolean {
    return !isSame(form.getValues(), start.current.values) || progress.current.sent !== undefined;
  }

  function store(): boolean {
    const draft = { ...progress.current, values: form.getValues(), path: pathname + search };
    const isStored = writeDraft(key, { ...draft, changedAt: Date.now() });
    setAtRisk(!isStored);
    return isStored;
  }

  const mirror = useEffectEvent(() => {
    if (isFinished.current) return;
    if (hasChanges()) store();
    else {
      writeDraft(key, null);
      setAtRisk(false);
    }
  });
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: () => mirror() }),
    [form],
  );

  const adopt = useEffectEvent(() => {
    if (found && found.key !== key && store()) writeDraft(found.key, null);
  });
  useEffect(() => adopt(), []);

  return {
    form,
    isRestored,
    isAtRisk,
    hasChanges,
    progress: () => progress.current,
    keep: (next = progress.current) => {
      progress.current = next;
      store();
    },
    startOver: (next) => {
      start.current = next;
      progress.current = { target: next.target };
      form.reset(next.values);
      writeDraft(key, null);
      setRestored(false);
    },
    finish: () => {
      isFinished.current = true;
      writeDraft(key, null);
    },
  };
}
