import { UPLOAD_LIMITS, type UploadKind } from '@shared/limits';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { errorMessage, toApiError, type Schemas } from '@/api/client';
import { reportFailure } from '../report-failure';

export const UPLOAD_MUTATION = ['admin', 'upload'];

export const uploadQueryKey = (key: string): string[] => ['admin', 'uploaded-file', key];

export interface Upload {
  start: (file: File) => void;
  /** Stops a running upload, and forgets a failed one. */
  cancel: () => void;
  running: { fileName: string; percent: number } | null;
  error: string | undefined;
}

export function useUpload(kind: UploadKind, onUploaded: (key: string) => void): Upload {
  const queryClient = useQueryClient();
  const [percent, setPercent] = useState(0);
  const request = useRef<XMLHttpRequest>(null);
  useEffect(() => () => request.current?.abort(), []);

  const upload = useMutation({
    mutationKey: UPLOAD_MUTATION,
    mutationFn: async (file: File) => {
      const limit = UPLOAD_LIMITS[kind];
      if (file.size > limit.bytes)
        throw new Error(`“${file.name}” is over the limit of ${limit.label}.`);
      setPercent(0);
      request.current = new XMLHttpRequest();
      return send(request.current, kind, file, setPercent);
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
    running: upload.isPending ? { fileName: upload.variables.name, percent } : null,
    error: upload.isError ? errorMessage(upload.error) : undefined,
  };
}

/** The upload's key, or null if it was aborted. `fetch` cannot report an upload's progress. */
function send(
  request: XMLHttpRequest,
  kind: UploadKind,
  file: File,
  onProgress: (percent: number) => void,
): Promise<string | null> {
  return new Promise((resolve, reject) => {
    request.open('POST', `/api/admin/uploads?kind=${kind}`);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => {
      if (total > 0) onProgress(Math.floor((100 * loaded) / total));
    };
    request.onload = () => {
      const body = request.response as { key?: string } | null;
      if (body?.key) resolve(body.key);
      else reject(toApiError(request.status, body));
    };
    request.onerror = () =>
      reject(new Error('The upload was cut off. Check your connection and try again.'));
    request.onabort = () => resolve(null);
    const body = new FormData();
    body.append('file', file);
    request.send(body);
  });
}
