import { UPLOAD_LIMITS, type UploadKind } from '@shared/input/limits';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { errorMessage, type Schemas } from '@/api/client';
import { reportFailure } from '../report-failure';
import { assertWithin, sendFile } from '../send-file';
import { sendVideo } from '../send-video';

export const UPLOAD_MUTATION = ['admin', 'upload'];

export const uploadQueryKey = (key: string): string[] => ['admin', 'uploaded-file', key];

interface Upload {
  start: (file: File) => void;
  /** Stops a running upload, and forgets a failed one. */
  cancel: () => void;
  running: { fileName: string; percent: number; isWaiting: boolean } | null;
  error: string | undefined;
}

export function useUpload(kind: UploadKind, onUploaded: (key: string) => void): Upload {
  const queryClient = useQueryClient();
  const [percent, setPercent] = useState(0);
  const [isWaiting, setWaiting] = useState(false);
  const request = useRef<{ abort: () => void }>(null);
  useEffect(() => () => request.current?.abort(), []);

  const upload = useMutation({
    mutationKey: UPLOAD_MUTATION,
    mutationFn: async (file: File) => {
      assertWithin(UPLOAD_LIMITS[kind], file);
      setPercent(0);
      setWaiting(false);
      if (kind === 'video') {
        const stop = (request.current = new AbortController());
        const sent = await sendVideo(file, stop.signal, (progress) => {
          setPercent(progress.percent);
          setWaiting(progress.isWaiting);
        });
        return sent && sent.key;
      }
      const xhr = (request.current = new XMLHttpRequest());
      const path = `/api/admin/uploads?kind=${kind}`;
      const answer = await sendFile<{ key: string }>(xhr, 'POST', path, file, setPercent);
      return answer && answer.body.key;
    },
    onSuccess: (key, file) => {
      if (key === null) return;
      const known: Schemas['Upload'] = { key, kind, fileName: file.name, bytes: file.size };
      queryClient.setQueryData(uploadQueryKey(key), known);
      onUploaded(key);
    },
    onError: (error) => reportFailure('Upload failed', error),
  });

  return {
    start: upload.mutate,
    cancel: () => {
      request.current?.abort();
      upload.reset();
    },
    running: upload.isPending ? { fileName: upload.variables.name, percent, isWaiting } : null,
    error: upload.isError ? errorMessage(upload.error) : undefined,
  };
}
