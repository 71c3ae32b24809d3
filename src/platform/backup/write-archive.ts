import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { pack, type Pack } from 'tar-stream';
import { CHECKSUMS } from './format';

export interface NewEntry {
  name: string;
  size: number;
  content: AsyncIterable<Buffer> | Iterable<Buffer>;
}

const OWNER_ONLY = 0o600;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function entryOf(name: string, content: string | Buffer): NewEntry {
  const bytes = Buffer.from(content);
  return { name, size: bytes.length, content: [bytes] };
}

/** Writes the entries and their checksums. The file takes its name only once it is whole. */
export async function writeArchive(file: string, entries: AsyncIterable<NewEntry>): Promise<void> {
  const unfinished = `${file}.${randomUUID().slice(0, 8)}.part`;
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(unfinished, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    const tar = pack();
    const written = pipeline(
      tar as AsyncIterable<unknown>,
      // Most of the bytes are videos and images, on which a higher level would gain nothing.
      createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 }),
      createWriteStream(unfinished, { flags: 'wx', mode: OWNER_ONLY, flush: true }),
    );
    const packed = packAll(tar, entries);
    // Whichever fails first has the cause. Both must have ended before the file is removed.
    await Promise.all([written, packed]).catch(async (error: unknown) => {
      tar.destroy(error as Error);
      await Promise.allSettled([written, packed]);
      throw error;
    });
    await rename(unfinished, file);
    await syncFolder(dirname(file));
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
    await rm(unfinished, { force: true });
  }
}

async function packAll(tar: Pack, entries: AsyncIterable<NewEntry>): Promise<void> {
  let checksums = '';
  for await (const entry of entries) checksums += `${await add(tar, entry)}  ${entry.name}\n`;
  await add(tar, entryOf(CHECKSUMS, checksums));
  tar.finalize();
}

/** Resolves to the entry's checksum. */
async function add(tar: Pack, { name, size, content }: NewEntry): Promise<string> {
  const hash = createHash('sha256');
  async function* hashed(): AsyncGenerator<Buffer> {
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
  }
  const sink = tar.entry({ name, size, mode: OWNER_ONLY, type: 'file' });
  await pipeline(hashed, sink as unknown as NodeJS.WritableStream);
  return hash.digest('hex');
}

/** Makes a rename survive a power cut, where the file system offers that. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
