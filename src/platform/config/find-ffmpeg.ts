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

function onPath(name: string, searchPath: string): string[] {
  const folders = searchPath.split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name));
}

export function isOnPath(name: string, searchPath = ''): boolean {
  return onPath(name, searchPath).some(isProgram);
}

/** A wrong FFMPEG_PATH means no ffmpeg, and not another one than the owner chose. */
export function findFfmpeg(chosen = 'ffmpeg', searchPath = ''): FfmpegPrograms | null {
  const candidates = chosen.includes('/')
    ? [resolve(chosen), resolve(chosen, 'ffmpeg')]
    : onPath(chosen, searchPath);
  const ffmpeg = candidates.find(isProgram);
  if (!ffmpeg) return null;
  const ffprobe = [join(dirname(ffmpeg), 'ffprobe'), ...onPath('ffprobe', searchPath)].find(
    isProgram,
  );
  return ffprobe ? { ffmpeg, ffprobe } : null;
}
