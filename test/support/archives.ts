import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract, pack } from 'tar-stream';

export const FIXTURES = 'test/fixtures/backups';
export const FIXTURE = join(FIXTURES, '0.1.0.tar.gz');

/** A content, or the target of a symbolic link. */
export type Entries = Map<string, Buffer | string | { linkname: string }>;

export function saved(folder: string, content: Buffer | string) {
  const file = join(folder, `${randomUUID()}.tar.gz`);
  writeFileSync(file, content);
  return file;
}

/** A changed copy of the fixture, whose checksums fit the change unless they are to be kept. */
export async function repacked(
  folder: string,
  change: (entries: Entries) => unknown,
  { keepChecksums = false } = {},
) {
  const entries: Entries = new Map();
  const source = extract();
  source.end(gunzipSync(readFileSync(FIXTURE)));
  for await (const entry of source) entries.set(entry.header.name, await buffer(entry as never));
  const original = entries.get('SHA256SUMS') as Buffer;
  entries.delete('SHA256SUMS');
  change(entries);

  const tar = pack();
  let checksums = '';
  for (const [name, content] of entries) {
    const isLink = typeof content === 'object' && 'linkname' in content;
    if (isLink) tar.entry({ name, type: 'symlink', ...content });
    else tar.entry({ name }, content);
    const hash = createHash('sha256').update(isLink ? '' : content);
    checksums += `${hash.digest('hex')}  ${name}\n`;
  }
  tar.entry({ name: 'SHA256SUMS' }, keepChecksums ? original : checksums);
  tar.finalize();
  return saved(folder, gzipSync(await buffer(tar as never)));
}
