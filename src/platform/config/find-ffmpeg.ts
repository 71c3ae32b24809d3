import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import type { FfmpegPrograms } from './config';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A wrong FFMPEG_PATH means no ffmpeg, and not another one than the owner chose. */
export function findFfmpeg(chosen = 'ffmpeg', searchPath = ''): FfmpegPrograms | null {
  const folders = searchPath.split(delimiter).filter(Boolean);
  const onPath = (name: string): string[] => folders.map((folder) => resolve(folder, name));
  const candidates = chosen.includes('/')
    ? [resolve(chosen), resolve(chosen, 'ffmpeg')]
    : onPath(chosen);
  const ffmpeg = candidates.find(isProgram);
  if (!ffmpeg) return null;
  const ffprobe = [join(dirname(ffmpeg), 'ffprobe'), ...onPath('ffprobe')].find(isProgram);
  return ffprobe ? { ffmpeg, ffprobe } : null;
}
