import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Metadata } from 'sharp';
import { SECOND } from '../../kernel/clock';
import { AppError } from '../../kernel/errors';

const TIME_LIMIT = 60 * SECOND;

/**
 * A HEIC photo as an upright JPEG, or null if it is damaged. sharp's own build reads such a file's
 * header but has no HEVC decoder, so libheif's program does this.
 */
export async function decodeHeic(
  path: string,
  { pages = 1, pagePrimary = 0 }: Metadata,
): Promise<Buffer | null> {
  const folder = await mkdtemp(join(tmpdir(), 'drillbook-heic-'));
  try {
    const options = ['-q', '95', resolve(path), join(folder, 'photo.jpg')];
    await promisify(execFile)('heif-convert', options, {
      timeout: TIME_LIMIT,
      killSignal: 'SIGKILL',
    });
    // The pictures of a burst are numbered.
    return await readFile(join(folder, pages > 1 ? `photo-${pagePrimary + 1}.jpg` : 'photo.jpg'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== 'spawn heif-convert') return null;
    throw new AppError(
      'unsupported_file',
      'This server can’t read HEIC photos until heif-convert is installed (on Debian: apt-get install libheif-examples). Or save the photo as a JPEG.',
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
