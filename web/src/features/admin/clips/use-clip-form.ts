import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { errorMessage, hasCode } from '@/api/client';
import { readStored, writeStored } from '@/lib/browser-storage';
import type { Drill } from '../admin-api';
import { type ClipFacts, type ClipText, type ClipValues, readValues, valuesOf } from './clip-facts';
import { type ClipDraft, clipDrillKey, markReviewed, saveClip } from './clips-api';

/** `edit` saves before the whole form opens, and leaves the clip waiting. */
export type Intent = 'publish' | 'keep' | 'edit';

export interface ClipFormState {
  values: ClipValues;
  faults: Partial<Record<ClipText, string>>;
  change: (changes: Partial<ClipValues>) => void;
  /** Returns the first field that is wrong, and then saves nothing. */
  submit: (intent: Intent) => ClipText | undefined;
  isSaving: boolean;
  error: string | null;
}

const CONFLICT =
  'This drill was changed elsewhere. The form now shows that, with what you typed. Check it and try again.';

export function useClipForm(
  clip: ClipDraft,
  drill: Drill,
  onSaved: (saved: Drill, intent: Intent) => void,
): ClipFormState {
  const queryClient = useQueryClient();
  // Only what was typed, so that it outlasts a skip or a reload and hides no newer edit.
  const storageKey = `drillbook_clip:${clip.uid}:${clip.path}`;
  const [typed, setTyped] = useState(() => (readStored(storageKey) ?? {}) as Partial<ClipValues>);
  const [faults, setFaults] = useState<ClipFormState['faults']>({});
  const values = { ...valuesOf(drill), ...typed };

  const save = useMutation({
    mutationFn: async ({ facts, intent }: { facts: ClipFacts; intent: Intent }) => {
      const saved = await saveClip(drill, facts, intent === 'publish');
      queryClient.setQueryData(clipDrillKey(clip), saved);
      writeStored(storageKey, null);
      setTyped({});
      void queryClient.invalidateQueries({ queryKey: ['drills'], refetchType: 'none' });
      if (intent !== 'edit') await markReviewed(saved.id);
      return saved;
    },
    onSuccess: (saved, { intent }) => onSaved(saved, intent),
    onError: async (error) => {
      if (hasCode(error, 'edit_conflict', 'not_found'))
        await queryClient.invalidateQueries({ queryKey: clipDrillKey(clip) });
    },
  });

  function change(changes: Partial<ClipValues>): void {
    setTyped({ ...typed, ...changes });
    writeStored(storageKey, { ...typed, ...changes });
    setFaults(Object.fromEntries(Object.entries(faults).filter(([name]) => !(name in changes))));
  }

  function submit(intent: Intent): ClipText | undefined {
    if (save.isPending) return undefined;
    const read = readValues(values);
    if ('facts' in read) {
      save.mutate({ facts: read.facts, intent });
      return undefined;
    }
    setFaults(read.faults);
    return (Object.keys(read.faults) as ClipText[]).find((name) => read.faults[name]);
  }

  const error =
    save.error && (hasCode(save.error, 'edit_conflict') ? CONFLICT : errorMessage(save.error));
  return { values, faults, change, submit, isSaving: save.isPending, error };
}
