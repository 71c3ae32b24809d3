import { createHash } from 'node:crypto';
import { type FileHandle, open } from 'node:fs/promises';
import { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract, type Header } from 'tar-stream';
import { migrationNames } from '../database/migration-files';
import { StartupError } from '../startup-error';
import {
  CHECKSUMS,
  cutOff,
  damaged,
  JOBS,
  keyOf,
  MANIFEST,
  type Manifest,
  notABackup,
  parseManifest,
  SANDBOX_STATE,
  tableEntry,
} from './format';
import { bytesOf } from './spool';

/** Is given each entry in turn, and need not read it. */
type Visit = (name: string, content: AsyncIterable<Buffer>) => Promise<void>;

interface RawEntry {
  header: Header;
  content: AsyncIterable<Buffer>;
}

const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);
const IN_LARGE_CHUNKS = { chunkSize: 256 * 1024 };
const LARGEST_MANIFEST = 4 * 1024 * 1024;
const LARGEST_CHECKSUMS = 256 * 1024 * 1024;

/** An archive that has been read to its end and found whole. */
export class Archive {
  private constructor(
    readonly file: string,
    private readonly handle: FileHandle,
    readonly manifest: Manifest,
    readonly keys: ReadonlySet<string>,
    readonly hasSandboxState: boolean,
    private readonly checksums: string,
  ) {}

  static async open(file: string): Promise<Archive> {
    const handle = await open(file).catch((error: unknown) => {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new StartupError(
        code === 'ENOENT' ? `There is no file ${file}.` : `${file} can't be read: ${message}`,
      );
    });
    try {
      if (!(await handle.stat()).isFile()) throw notABackup(file);
      const skip: Visit = () => Promise.resolve();
      const { manifest, names, checksums } = await walk(file, handle, skip).catch(
        async (error: unknown) => {
          // Damage can look like any other fault until gzip's own checksum is reached, at the end.
          throw (await gzipFault(file, handle)) ?? error;
        },
      );
      const keys = new Set(names.flatMap((name) => keyOf(name) ?? []));
      return new Archive(file, handle, manifest, keys, names.includes(SANDBOX_STATE), checksums);
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  /** Reads it again, with the same checks. */
  async forEachEntry(visit: Visit): Promise<void> {
    const { checksums } = await walk(this.file, this.handle, visit);
    if (checksums !== this.checksums) throw damaged(this.file, 'it changed while it was read');
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}

async function walk(
  file: string,
  handle: FileHandle,
  visit: Visit,
): Promise<{ manifest: Manifest; names: string[]; checksums: string }> {
  let manifest: Manifest | undefined;
  let checksums: string | undefined;
  const found = new Map<string, string>();

  for await (const { header, content } of rawEntries(file, handle)) {
    const { name, size, type } = header;
    const hash = createHash('sha256');
    const hashed = (async function* () {
      for await (const chunk of content) {
        hash.update(chunk);
        yield chunk;
      }
    })();

    if (!manifest) {
      if (name !== MANIFEST || size > LARGEST_MANIFEST) throw notABackup(file);
      manifest = parseManifest(file, await text(hashed), migrationNames());
    } else if (type === 'file' && name === CHECKSUMS && size <= LARGEST_CHECKSUMS) {
      checksums = await text(content);
      continue;
    } else if (type !== 'file' || found.has(name) || !belongs(name, manifest)) {
      throw damaged(file, `it holds an entry that no backup has, ${JSON.stringify(name)}`);
    } else {
      await visit(name, hashed);
      while (!(await hashed.next()).done);
    }
    found.set(name, hash.digest('hex'));
  }

  if (!manifest) throw notABackup(file);
  if (checksums === undefined) throw cutOff(file);
  compare(file, manifest, found, checksums);
  return { manifest, names: [...found.keys()], checksums };
}

function rowEntries({ tables }: Manifest): string[] {
  return [...tables.map(({ name }) => tableEntry(name)), JOBS];
}

function belongs(name: string, manifest: Manifest): boolean {
  return keyOf(name) !== null || name === SANDBOX_STATE || rowEntries(manifest).includes(name);
}

function compare(file: string, manifest: Manifest, found: Map<string, string>, list: string): void {
  const lines = list.split('\n').filter(Boolean);
  const listed = new Map(lines.map((line) => [line.slice(66), line.slice(0, 64)]));
  for (const name of [...rowEntries(manifest), ...listed.keys()]) {
    if (!found.has(name)) throw damaged(file, `${name} is missing`);
  }
  for (const [name, checksum] of found) {
    if (listed.get(name) !== checksum) throw damaged(file, `${name} does not match its checksum`);
  }
}

async function isGzipped(handle: FileHandle): Promise<boolean> {
  return (await handle.read(Buffer.alloc(2), 0, 2, 0)).buffer.equals(GZIP_MAGIC);
}

async function gzipFault(file: string, handle: FileHandle): Promise<StartupError | null> {
  if (!(await isGzipped(handle))) return null;
  try {
    const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
    await pipeline(bytesOf(handle, 0, Infinity), createGunzip(IN_LARGE_CHUNKS), nowhere);
    return null;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) return null;
    return code === 'Z_BUF_ERROR' ? cutOff(file) : damaged(file, `gzip says "${message}"`);
  }
}

/** The tar's entries. Whatever goes wrong in reading them is put in the owner's terms. */
async function* rawEntries(file: string, handle: FileHandle): AsyncGenerator<RawEntry> {
  if ((await handle.stat()).size === 0) throw new StartupError(`${file} is cut off: it is empty.`);
  let begun = false;

  async function* explained<T>(source: unknown): AsyncGenerator<T> {
    try {
      yield* source as AsyncIterable<T>;
    } catch (error) {
      const { syscall, message } = error as NodeJS.ErrnoException;
      if (syscall) throw new StartupError(`${file} can't be read: ${message}`);
      if (!begun) throw notABackup(file);
      throw message === 'Unexpected end of data' ? cutOff(file) : damaged(file, message);
    }
  }

  const tar = extract();
  // Some browsers take the gzip layer off as they download.
  const layers = (await isGzipped(handle)) ? [createGunzip(IN_LARGE_CHUNKS)] : [];
  const bytes = Readable.from(bytesOf(handle, 0, Infinity), { objectMode: false });
  // A failure reaches the loop below through `tar`.
  pipeline([bytes, ...layers, tar as unknown as NodeJS.WritableStream]).catch(() => undefined);

  for await (const entry of explained<{ header: Header }>(tar)) {
    begun = true;
    yield { header: entry.header, content: explained(entry) };
  }
}
