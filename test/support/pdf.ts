import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Lengths are points, from the top left corner. */
interface PdfPage {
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

async function pdfPages(bytes: Uint8Array) {
  return (await readPdfs([bytes]))[0];
}

export async function pdfText(bytes: Uint8Array) {
  return textOf(await pdfPages(bytes));
}

/** Text that leaves the printable part of its page, or that lies on other text. */
export function layoutFaults(pages: PdfPage[]) {
  const faults: string[] = [];
  for (const { width, height, runs } of pages) {
    const boxes = runs
      .map((run) => ({ ...run, top: run.baseline - run.size * 0.75 }))
      .sort((a, b) => a.top - b.top);
    boxes.forEach((a, index) => {
      if (a.x < 24 || a.x + a.width > width - 24 || a.top < 20 || a.baseline > height - 20) {
        faults.push(`"${a.text}" is off the page`);
      }
      for (const b of boxes.slice(index + 1)) {
        if (b.top >= a.baseline) break;
        const shared = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
        if (shared > 0.5) faults.push(`"${a.text}" and "${b.text}" overlap`);
      }
    });
  }
  return faults;
}
