import { toApiError } from '@/api/client';
import { forgetUnansweredWrites } from '@/api/write-ids';

interface Answer<Body> {
  body: Body;
}

/** A browser can't read a chosen file once that file has changed on disk. */
export class FileChangedError extends Error {
  constructor({ name }: File) {
    super(`“${name}” has been changed or moved since you chose it. Choose it again.`);
  }
}

/** A request fails in the same way for a changed file as for a lost connection. */
export function isReadable(file: File): Promise<boolean> {
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );
}

async function whyNotSent(file: File): Promise<Error> {
  return (await isReadable(file))
    ? new Error('The upload was cut off. Check your connection and try again.')
    : new FileChangedError(file);
}

/** The server's answer, or null if the request was aborted. `fetch` cannot report an upload's progress. */
export function sendFile<Body>(
  request: XMLHttpRequest,
  method: 'POST' | 'PUT',
  path: string,
  file: File,
  onProgress: (percent: number) => void,
): Promise<Answer<Body> | null> {
  forgetUnansweredWrites();
  return new Promise((resolve, reject) => {
    request.open(method, path);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => {
      if (total > 0) onProgress(Math.floor((100 * loaded) / total));
    };
    request.onload = () => {
      const { status } = request;
      if (status === 204 || (status < 300 && request.response))
        resolve({ body: request.response as Body });
      else reject(toApiError(status, request.response));
    };
    request.onerror = () => void whyNotSent(file).then(reject);
    request.onabort = () => resolve(null);
    const body = new FormData();
    body.append('file', file);
    request.send(body);
  });
}

/** Spares the owner an upload that the server would refuse. */
export function assertWithin(limit: { bytes: number; label: string }, file: File): void {
  if (file.size > limit.bytes)
    throw new Error(`“${file.name}” is over the limit of ${limit.label}.`);
}
