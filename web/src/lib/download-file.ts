// Every file that the app hands out goes through `downloadFile`. A plain link can't report a
// refusal, and in an iPhone's home-screen app it opens a preview that has no way back.
import { toast } from 'sonner';
import { errorMessage, toApiError } from '@/api/client';

declare global {
  interface Window {
    /** Only Chromium browsers have it. */
    showSaveFilePicker?: (options: {
      suggestedName: string;
      types: { description: string; accept: Record<string, string[]> }[];
    }) => Promise<FileSystemFileHandle>;
  }
  interface Navigator {
    /** Only Safari's engine has it. True in an app on the home screen. */
    standalone?: boolean;
  }
}

const PDF = 'application/pdf';
const BLOB_LIFETIME_MS = 60_000;

async function fetchFile(url: string, name?: string): Promise<File> {
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error('Could not reach the server. Check your connection and try again.', { cause });
  });
  if (!response.ok) throw toApiError(response.status, await response.json().catch(() => null));
  const content = await response.blob().catch((cause: unknown) => {
    throw new Error('The download was cut off. Check your connection and try again.', { cause });
  });
  const given = /filename="?([^";]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  return new File([content], (name ?? given ?? 'download').replace(/[/\\]/g, '_'), {
    type: content.type.split(';')[0],
  });
}

/** False when the browser has no picker, refuses to show it, or the member cancels it. */
async function saveThroughPicker(pdf: File): Promise<boolean> {
  if (!window.showSaveFilePicker) return false;
  try {
    const handle = await window.showSaveFilePicker({
      suggestedName: pdf.name,
      types: [{ description: 'PDF document', accept: { [PDF]: ['.pdf'] } }],
    });
    await pdf.stream().pipeTo(await handle.createWritable());
    return true;
  } catch {
    return false;
  }
}

function saveThroughAnchor(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME_MS);
}

async function saveThroughShareSheet(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    const name = error instanceof DOMException ? error.name : '';
    if (name === 'AbortError') return false;
    if (name !== 'NotAllowedError') throw error;
    // The sheet opens only just after a tap, and a slow download outlasts that.
    const save = (): void => void saveThroughShareSheet(file).catch(announceDownloadFailure);
    toast.info(`${file.name} is ready`, {
      duration: Infinity,
      action: { label: 'Save', onClick: save },
    });
    return false;
  }
}

/**
 * Fetches one of the site's files and saves it, by default under the name that the server gives it.
 * False if it was not saved: the member closed the share sheet, or has been offered a Save button.
 * What it throws is fit to show.
 */
export async function downloadFile(url: string, name?: string): Promise<boolean> {
  // A signed link lasts a minute, and the member may take longer to choose a place: fetch first.
  return saveFile(await fetchFile(url, name));
}

/** Like `downloadFile`, for a file that the page has made itself. */
export async function saveFile(file: File): Promise<boolean> {
  if (navigator.standalone && 'canShare' in navigator && navigator.canShare({ files: [file] }))
    return saveThroughShareSheet(file);
  if (file.type !== PDF || !(await saveThroughPicker(file))) saveThroughAnchor(file);
  return true;
}

export function announceDownloadFailure(error: unknown): void {
  toast.error('Download failed', { description: errorMessage(error) });
}
