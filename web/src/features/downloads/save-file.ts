declare global {
  interface Window {
    /** Only Chromium browsers have it. */
    showSaveFilePicker?: (options: {
      suggestedName: string;
      types: { description: string; accept: Record<string, string[]> }[];
    }) => Promise<FileSystemFileHandle>;
  }
}

const BLOB_LIFETIME_MS = 60_000;

function saveThroughAnchor(href: string, fileName: string): void {
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}

/** False when the browser has no picker, refuses to show it, or the member cancels it. */
async function saveThroughPicker(pdf: Blob, fileName: string): Promise<boolean> {
  if (!window.showSaveFilePicker) return false;
  try {
    const handle = await window.showSaveFilePicker({
      suggestedName: fileName,
      types: [{ description: 'PDF document', accept: { 'application/pdf': ['.pdf'] } }],
    });
    await pdf.stream().pipeTo(await handle.createWritable());
    return true;
  } catch {
    return false;
  }
}

export async function savePdf(url: string, fileName: string): Promise<void> {
  // The page may not fetch from another origin; the link there answers as an attachment.
  if (new URL(url, window.location.href).origin !== window.location.origin) {
    saveThroughAnchor(url, fileName);
    return;
  }
  // The link lasts a minute, and the member may take longer over the picker: fetch first.
  const response = await fetch(url, { credentials: 'omit' });
  if (!response.ok) throw new Error(`Fetch failed: ${response.status} ${response.statusText}`);
  const pdf = await response.blob();
  if (!(await saveThroughPicker(pdf, fileName))) saveBlob(pdf, fileName);
}

export function saveBlob(file: Blob, fileName: string): void {
  const blobUrl = URL.createObjectURL(file);
  saveThroughAnchor(blobUrl, fileName);
  setTimeout(() => URL.revokeObjectURL(blobUrl), BLOB_LIFETIME_MS);
}
