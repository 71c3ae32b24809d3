import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { CaptionsError, readCaptions, writeCaptions } from '../../../shared/media/read-captions';
import type { VideoEdits } from '../../../shared/media/videos';
import { type Captions, Video, VideoStore } from '../domain/video';
import { ConversionQueue } from './conversion-queue';

/** The records of uploaded videos, and the owner's changes to them. */
@Injectable()
export class Videos {
  /** Whether ffmpeg is here, or a worker on another machine is meant to run it. */
  readonly canConvert: boolean;

  constructor(
    private readonly store: VideoStore,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
    private readonly queue: ConversionQueue,
  ) {
    this.canConvert = queue.canConvert;
  }

  /** For an upload whose file has been stored. One that `isClean` may play before it is converted. */
  async add(key: string, { isClean = false } = {}): Promise<void> {
    await this.store.save(new Video(key, isClean || !this.canConvert, this.clock.now()));
    await this.queue.wake();
  }

  find(key: string): Promise<Video | null> {
    return this.store.find(key);
  }

  async get(key: string): Promise<Video> {
    const video = await this.find(key);
    if (!video) throw new AppError('not_found', 'There is no such video.');
    return video;
  }

  async byKeys(keys: string[]): Promise<Map<string, Video>> {
    return new Map((await this.store.byKeys(keys)).map((video) => [video.key, video]));
  }

  /** The video that a clip or a poster was made from, even if newer files have replaced it. */
  byFile(key: string): Promise<Video | null> {
    return this.store.byFile(key);
  }

  unfinished(): Promise<Video[]> {
    return this.store.unfinished();
  }

  edit(key: string, edits: VideoEdits): Promise<Video> {
    return this.requeue(key, (video) => video.edit(edits, this.clock.now()));
  }

  retry(key: string): Promise<Video> {
    return this.requeue(key, (video) => video.retry(this.clock.now()));
  }

  setCaptions(key: string, captions: Captions | null): Promise<Video> {
    return this.change(key, (video) => {
      video.captions = captions && cleaned(captions, video);
    });
  }

  /** Changes to one video take turns, across all instances. */
  change(key: string, apply: (video: Video) => void | Promise<void>): Promise<Video> {
    return this.transactions.runExclusive(`video:${key}`, async () => {
      const video = await this.get(key);
      await apply(video);
      await this.store.save(video);
      return video;
    });
  }

  private async requeue(key: string, apply: (video: Video) => void): Promise<Video> {
    const video = await this.change(key, apply);
    await this.queue.wake();
    return video;
  }
}

function cleaned({ fileName, text }: Captions, { facts }: Video): Captions {
  try {
    const stored = writeCaptions(readCaptions(text, facts?.seconds));
    // It is read again for each viewer, and without its markup a line can look like one of times.
    readCaptions(stored);
    return { fileName, text: stored };
  } catch (error) {
    throw error instanceof CaptionsError ? invalidField('text', error.message) : error;
  }
}
