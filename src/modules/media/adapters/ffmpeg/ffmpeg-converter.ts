import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Config } from '../../../../platform/config/config';
import { fullPlaceOf } from '../../../../platform/files/disk-space';
import type { Scratch, VideoConverter } from '../../domain/video-converter';
import { noRoomIn } from './failures';
import { FfmpegScratch } from './ffmpeg-scratch';

const PREFIX = 'converting-';

@Injectable()
export class FfmpegConverter implements VideoConverter {
  /** Shared with uploads, whose hourly sweep so finds what a crash leaves here. */
  private readonly folder: string;

  constructor(private readonly config: Config) {
    this.folder = join(config.dataDir, 'incoming');
  }

  async withScratch<T>(signal: AbortSignal, work: (scratch: Scratch) => Promise<T>): Promise<T> {
    const { ffmpeg } = this.config;
    if (!ffmpeg) throw new Error('There is no ffmpeg on this machine');
    const name = PREFIX + randomUUID();
    await mkdir(this.folder, { recursive: true });
    // Only one conversion runs at a time, so any other's files are left from a crash.
    await this.clear(PREFIX);
    try {
      return await work(new FfmpegScratch(ffmpeg, join(this.folder, name), signal));
    } catch (error) {
      signal.throwIfAborted();
      const full = fullPlaceOf(error);
      throw full ? noRoomIn(full) : error;
    } finally {
      await this.clear(name);
    }
  }

  private async clear(prefix: string): Promise<void> {
    for (const name of await readdir(this.folder))
      if (name.startsWith(prefix)) await rm(join(this.folder, name), { force: true });
  }
}
