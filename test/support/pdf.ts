import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Lengths are points, from the top left corner. */
export interface PdfPage {
  width: number;
  height: number;
  runs: { text: string; x: number; baseline: number; width: number; size: number }[];
}

/** The pages of each file. Starting the reader is the slow part, so give it many at once. */
export async function readPdfs(files: Uint8Array[]): Promise<PdfPage[][]> {
  const reading = promisify(execFile)(process.execPath, [join(__dirname, 'read-pdfs.mjs')], {
    maxBuffer: Infinity,
  });
  reading.child.stdin!.end(JSON.stringify(files.map((it) => Buffer.from(it).toString('base64'))));
  return JSON.parse((await reading).stdout);
}

/** In the order it was written, with one space wherever a line ends. */
export function textOf(pages: PdfPage[]) {
  return pages
    .flatMap(({ runs }) => runs.map(({ text }) => text))
    .join(' ')
    .replace(/\s+/g, ' ');
}

export async function pdfPages(bytes: Uint8Array) {
  return (await readPdfs([bytes]))[0];
}

export async function pdfText(bytes: Uint8Array) {
  return textOf(await pdfPages(bytes));
}

export async function pdfPageCount(bytes: Uint8Array) {
  return (await pdfPages(bytes)).length;
}
