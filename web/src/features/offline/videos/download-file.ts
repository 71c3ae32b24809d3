/** A video may take minutes on a weak signal, so only a download that stands still is given up. */
const STALLED_MS = 30_000;
const FAILED = 'The download stopped. Check your connection and try again.';

/** Reports how many bytes have arrived. */
export async function downloadFile(
  url: string,
  stop?: AbortSignal,
  onProgress?: (bytes: number) => void,
): Promise<Blob> {
  const download = new AbortController();
  const abort = (): void => download.abort();
  stop?.addEventListener('abort', abort);
  let timer = setTimeout(abort, STALLED_MS);
  try {
    stop?.throwIfAborted();
    const response = await fetch(url, { signal: download.signal, cache: 'no-store' });
    if (!response.ok || !response.body) throw new Error(`The site answered ${response.status}.`);
    let bytes = 0;
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        clearTimeout(timer);
        timer = setTimeout(abort, STALLED_MS);
        onProgress?.((bytes += chunk.length));
        next.enqueue(chunk);
      },
    });
    // Safari plays a blob only if it has its type.
    const headers = { 'Content-Type': response.headers.get('Content-Type') ?? '' };
    return await new Response(response.body.pipeThrough(counted), { headers }).blob();
  } catch (cause) {
    throw new Error(FAILED, { cause });
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener('abort', abort);
  }
}
