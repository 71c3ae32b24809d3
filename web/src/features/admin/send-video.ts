import { MB } from '@shared/input/limits';
import { fingerprintOf } from '@shared/media/fingerprint';
import { TRANSFERS_PATH } from '@shared/media/transfers';
import { type DetailedError, type HttpResponse, Upload } from 'tus-js-client';
import { api, ApiError, type Schemas, toApiError, unwrap } from '@/api/client';
import { forgetUnansweredWrites } from '@/api/write-ids';
import { forgetResumePoint, resumePoints, saveResumePoint } from './resume-points';
import { FileChangedError, isReadable } from './send-file';

/** The most that a crash of the server can lose, and small enough for any proxy's usual limit. */
const PIECE_BYTES = 8 * MB;
/** A connection that has died without a word would otherwise hang for many minutes. */
const SILENCE_MS = 60_000;
const PAUSES_MS = [500, 1000, 2000, 4000, 8000];
const LONGEST_PAUSE_MS = 10_000;

export interface VideoProgress {
  percent: number;
  /** The server can't be reached, and is being tried again. */
  isWaiting: boolean;
}

export async function fingerprintOfFile(file: File): Promise<string> {
  const read = async (start: number, end: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(start, end).arrayBuffer());
  return fingerprintOf(file.size, read).catch(() => Promise.reject(new FileChangedError(file)));
}

function refusalIn(response: HttpResponse): ApiError {
  const isProblem = response.getHeader('Content-Type')?.includes('problem+json');
  const body = response.getBody();
  return toApiError(response.getStatus(), isProblem && body ? JSON.parse(body) : null);
}

/** Sends what the server lacks. Resolves to the upload's address, or to null if it was stopped. */
function sendPieces(
  file: File,
  fingerprint: string,
  known: { url: string | null },
  signal: AbortSignal,
  onPercent: (percent: number) => void,
): Promise<string | null> {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const settled = new AbortController();
  const percentOf = (bytes: number): number => Math.floor((100 * bytes) / file.size);

  return new Promise<string | null>((resolve, reject) => {
    const upload = new Upload(file, {
      endpoint: TRANSFERS_PATH,
      uploadUrl: known.url,
      metadata: { filename: file.name },
      chunkSize: PIECE_BYTES,
      retryDelays: null,
      storeFingerprintForResuming: false,
      onBeforeRequest: listen,
      onAfterResponse: (request, response) => {
        const status = response.getStatus();
        // The library would begin a new upload after any refusal of its HEAD, even a proxy's 502.
        const isExpired = request.getMethod() === 'HEAD' && status === 404;
        if (status >= 400 && !isExpired) throw refusalIn(response);
      },
      onUploadUrlAvailable: () => void (known.url = upload.url),
      onProgress: (sent) => {
        listen();
        onPercent(percentOf(sent));
      },
      onChunkComplete: (_, stored) => {
        const point = { url: upload.url ?? '', fileName: file.name, percent: percentOf(stored) };
        saveResumePoint(fingerprint, point);
      },
      onSuccess: () => resolve(upload.url),
      onError: (error) => {
        const { causingError } = error as Partial<DetailedError>;
        reject(causingError instanceof ApiError ? causingError : error);
      },
    });

    function listen(): void {
      clearTimeout(silence);
      silence = setTimeout(() => reject(new Error('The connection is silent')), SILENCE_MS);
    }

    signal.addEventListener('abort', () => resolve(null), { signal: settled.signal });
    settled.signal.addEventListener('abort', () => void upload.abort());
    upload.start();
  }).finally(() => {
    clearTimeout(silence);
    settled.abort();
  });
}

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  const over = new AbortController();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => resolve(), { signal: over.signal });
    window.addEventListener('online', () => resolve(), { signal: over.signal });
  }).finally(() => over.abort());
}

/** A lost connection is waited out for as long as it takes. The server's own faults get a few tries. */
function isWorthRetrying(error: unknown, refusals: number): boolean {
  if (!(error instanceof ApiError)) return true;
  const { status } = error.problem;
  if (status === 502 || status === 504) return true;
  return (status >= 500 || [404, 408, 409].includes(status)) && refusals < PAUSES_MS.length;
}

/**
 * Uploads a video by tus, and resolves to null if it was stopped. It goes on by itself after a lost
 * connection. After a stop or a reload, sending the same file again goes on from where it was.
 */
export async function sendVideo(
  file: File,
  signal: AbortSignal,
  onProgress: (progress: VideoProgress) => void,
): Promise<Schemas['Upload'] | null> {
  forgetUnansweredWrites();
  const fingerprint = await fingerprintOfFile(file);
  const earlier = resumePoints().get(fingerprint);
  const known = { url: earlier?.url ?? null };
  let percent = earlier?.percent ?? 0;
  let [furthest, failures, refusals] = [percent, 0, 0];

  function show(now: number): void {
    percent = now;
    if (now > furthest) [furthest, failures, refusals] = [now, 0, 0];
    onProgress({ percent, isWaiting: false });
  }

  show(percent);
  while (!signal.aborted) {
    try {
      const url = await sendPieces(file, fingerprint, known, signal, show);
      if (url === null) break;
      const params = { path: { id: url.slice(url.lastIndexOf('/') + 1) } };
      const upload = await unwrap(
        api.POST('/api/admin/uploads/resumable/{id}/finish', { params, signal }),
      );
      forgetResumePoint(fingerprint);
      return upload;
    } catch (error) {
      if (error instanceof ApiError && error.problem.status === 415) forgetResumePoint(fingerprint);
      if (!isWorthRetrying(error, refusals)) throw error;
      if (!(await isReadable(file))) throw new FileChangedError(file);
      if (error instanceof ApiError && ![502, 504].includes(error.problem.status)) refusals += 1;
      if (isStopped(signal)) break;
      onProgress({ percent, isWaiting: true });
      await pause(PAUSES_MS[failures++] ?? LONGEST_PAUSE_MS, signal);
    }
  }
  return null;
}

function isStopped(signal: AbortSignal): boolean {
  return signal.aborted;
}

/** Frees the server's space now. If that fails, its sweep does so later. */
export function discardVideo(fingerprint: string, url: string): void {
  forgetResumePoint(fingerprint);
  Upload.terminate(url, { retryDelays: null }).catch(() => undefined);
}
