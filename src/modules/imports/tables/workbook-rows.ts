import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { Worker } from 'node:worker_threads';
import type { Sheet } from 'read-excel-file/node';
import { openPromise } from 'yauzl';
import { AppError } from '../../../kernel/errors';
import type { RawRow } from './columns';
import { UNPACKED_WORKBOOK } from './limits';

interface WorkbookSheet {
  name: string;
  rows: RawRow[];
}

// In a thread with a memory limit: the reader fills in every cell up to the farthest one in use.
const READ_IN_THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  const reader = require(workerData.reader);
  (reader.default ?? reader)(workerData.path).then((sheets) => parentPort.postMessage(sheets));
`;

export function saveAsInstead(what: string, how = 'Save it as .xlsx or CSV UTF-8'): AppError {
  return new AppError('unsupported_file', `This is ${what}, which can't be read. ${how}.`);
}

function tooLarge(): AppError {
  return new AppError(
    'too_large',
    `This workbook unpacks to too much. The limit is ${UNPACKED_WORKBOOK.label} of cells. Save the sheet as CSV UTF-8, which may be larger.`,
  );
}

async function assertSmallWorkbook(path: string): Promise<void> {
  const archive = await openPromise(path);
  let isWorkbook = false;
  let bytes = 0;
  for await (const entry of archive.eachEntry()) {
    const name = entry.fileName;
    if (/\.iwa$|Index\.zip$/.test(name))
      throw saveAsInstead('a .numbers file', 'In Numbers, choose File > Export To > Excel or CSV');
    if (name === 'content.xml') throw saveAsInstead('an OpenDocument (.ods) file');
    if (name === 'xl/workbook.bin') throw saveAsInstead('a binary Excel workbook (.xlsb)');
    isWorkbook ||= name === 'xl/workbook.xml';
    if (!/\.(xml|rels)$/.test(name)) continue;
    bytes += entry.uncompressedSize;
    if (bytes > UNPACKED_WORKBOOK.bytes) throw tooLarge();
    // Fails as soon as a part turns out larger than it says.
    await finished((await archive.openReadStreamPromise(entry)).resume());
  }
  if (!isWorkbook) throw saveAsInstead('a ZIP archive', 'Choose the .xlsx, CSV or TSV file itself');
}

async function readSheets(path: string): Promise<Sheet[]> {
  const worker = new Worker(READ_IN_THREAD, {
    eval: true,
    workerData: { path, reader: require.resolve('read-excel-file/node') },
    resourceLimits: { maxOldGenerationSizeMb: 400 },
  });
  try {
    const [sheets] = (await once(worker, 'message')) as [Sheet[]];
    return sheets;
  } finally {
    await worker.terminate();
  }
}

function asText(cell: unknown): string {
  if (typeof cell === 'string') return cell;
  // Excel shows 15 digits, and keeps the noise of binary fractions beyond them.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return String(cell);
  if (!cell) return '';
  // A workbook's times are fractions of a day, which miss the second by a little, and have no zone.
  const time = new Date(Math.round(Number(cell) / 1000) * 1000);
  return Number.isNaN(time.getTime())
    ? '#DATE!'
    : time.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
}

/** Every sheet of an .xlsx file, with its cells as text. */
export async function workbookSheets(path: string): Promise<WorkbookSheet[]> {
  try {
    await assertSmallWorkbook(path);
    return (await readSheets(path)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, at) => ({ number: at + 1, cells: cells.map(asText) })),
    }));
  } catch (cause) {
    if (cause instanceof AppError) throw cause;
    if ((cause as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') throw tooLarge();
    throw new AppError(
      'unsupported_file',
      'This workbook is damaged or cut off. Open it and save it again, as .xlsx or CSV UTF-8.',
      { cause },
    );
  }
}
