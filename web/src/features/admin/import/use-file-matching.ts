import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { api, errorMessage, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sendFile } from '../send-file';

export interface MatchedFile {
  file: File;
  drills: { id: string; title: string; replaces: boolean }[];
  state: 'unmatched' | 'ready' | 'attached' | 'failed';
  /** Why it is unmatched or failed. */
  reason: string | null;
}

export interface FileMatching {
  files: MatchedFile[];
  isMatching: boolean;
  sending: { name: string; number: number; of: number; percent: number } | null;
  error: string | undefined;
  match: (files: File[]) => void;
  /** Sends the files that are ready, and those that failed before. */
  send: () => void;
  stop: () => void;
  clear: () => void;
}

/** Asks which drill each file belongs to, then sends the files one after another. */
export function useFileMatching(): FileMatching {
  const [files, setFiles] = useState<MatchedFile[]>([]);
  const [sending, setSending] = useState<FileMatching['sending']>(null);
  const request = useRef<XMLHttpRequest>(null);
  const stop = (): void => request.current?.abort();
  useEffect(() => stop, []);

  const matching = useMutation({
    mutationFn: async (chosen: File[]) => {
      const body = { names: chosen.map(({ name }) => name) };
      const { matches } = await unwrap(api.POST('/api/admin/imports/files/match', { body }));
      return chosen.map((file, index): MatchedFile => {
        const { drills = [], reason = null } = matches[index] ?? {};
        return {
          file,
          drills,
          reason,
          state: drills.length > 0 && !reason ? 'ready' : 'unmatched',
        };
      });
    },
    onSuccess: setFiles,
  });

  async function sendAll(): Promise<void> {
    const queue = files.filter(({ state }) => state === 'ready' || state === 'failed');
    const settle = (file: File, state: MatchedFile['state'], reason: string | null): void =>
      setFiles((all) => all.map((it) => (it.file === file ? { ...it, state, reason } : it)));

    for (const [index, { file }] of queue.entries()) {
      const show = (percent: number): void =>
        setSending({
          name: file.name,
          number: index + 1,
          of: queue.length,
          percent: (100 * index + percent) / queue.length,
        });
      show(0);
      request.current = new XMLHttpRequest();
      try {
        if (!(await sendFile(request.current, 'POST', '/api/admin/imports/files', file, show)))
          break;
        settle(file, 'attached', null);
      } catch (error) {
        settle(file, 'failed', errorMessage(error));
      }
    }
    setSending(null);
    await queryClient.invalidateQueries();
  }

  return {
    files,
    isMatching: matching.isPending,
    sending,
    error: matching.isError ? errorMessage(matching.error) : undefined,
    match: matching.mutate,
    send: () => void sendAll(),
    stop,
    clear: () => setFiles([]),
  };
}
