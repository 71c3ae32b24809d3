import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { api, unwrap } from '@/api/client';
import { isRefusal } from '@/api/query-client';
import { readStored, writeStored } from '@/lib/browser-storage';
import { at, draftOf, showLetter, type Draft, type Letter } from './letter-api';

const TYPING_PAUSE_MS = 800;

/** What is being typed, with the version of the letter that it began from. */
interface Edit {
  draft: Draft;
  version: number;
}

export interface DraftState {
  draft: Draft;
  isSaved: boolean;
  saveError: Error | null;
  change: (changes: Partial<Draft>) => void;
  /** Resolves to the letter's version once the server has all that was typed. */
  save: () => Promise<number>;
  /** Settles a conflict. What is kept, by default the stored letter, replaces the other. */
  settle: (kept?: Draft) => Promise<void>;
}

function storageKey(id: string): string {
  return `drillbook:letter:${id}`;
}

export function forgetDraft(id: string): void {
  writeStored(storageKey(id), null);
}

/** Saves at each pause in typing. Until the server has the words, this device keeps them. */
export function useDraft(letter: Letter): DraftState {
  const { id } = letter;
  const [saved, setSaved] = useState(() => draftOf(letter));
  const [first] = useState(
    () => (readStored(storageKey(id)) as Edit | null) ?? { draft: saved, version: letter.version },
  );
  const [draft, setDraft] = useState(first.draft);
  const latest = useRef(first);
  const unanswered = useRef<Draft>(null);

  async function put(sent: Draft): Promise<void> {
    unanswered.current = sent;
    const body = { ...sent, version: latest.current.version };
    const stored = await unwrap(api.PUT('/api/admin/letters/{id}', { ...at(id), body })).catch(
      (error: unknown) => {
        if (isRefusal(error)) unanswered.current = null;
        throw error;
      },
    );
    unanswered.current = null;
    latest.current = { ...latest.current, version: stored.version };
    writeStored(storageKey(id), latest.current.draft === sent ? null : latest.current);
    setSaved(sent);
  }

  const saving = useMutation({
    scope: { id },
    mutationFn: async () => {
      // A save whose answer was lost may have made a new version. Repeating it tells which.
      if (unanswered.current) await put(unanswered.current);
      await put(latest.current.draft);
      return latest.current.version;
    },
  });

  const isSaved = draft === saved;
  const { mutate } = saving;
  useEffect(() => {
    if (isSaved) return;
    const timer = setTimeout(mutate, TYPING_PAUSE_MS);
    const retry = (): void => mutate();
    window.addEventListener('online', retry);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('online', retry);
    };
  }, [draft, isSaved, mutate]);
  useEffect(
    () => () => {
      if (readStored(storageKey(id))) mutate();
    },
    [id, mutate],
  );

  function keep(edit: Edit): void {
    latest.current = edit;
    writeStored(storageKey(id), edit);
    setDraft(edit.draft);
  }

  async function settle(kept?: Draft): Promise<void> {
    const stored = await unwrap(api.GET('/api/admin/letters/{id}', at(id)));
    showLetter(stored);
    if (stored.status !== 'draft') return;
    keep({ draft: kept ?? draftOf(stored), version: stored.version });
    await saving.mutateAsync();
  }

  return {
    draft,
    isSaved,
    saveError: saving.error,
    change: (changes) =>
      keep({ ...latest.current, draft: { ...latest.current.draft, ...changes } }),
    save: () => saving.mutateAsync(),
    settle,
  };
}
