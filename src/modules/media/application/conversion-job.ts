import { Injectable, Logger, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { Clock, HOUR, MINUTE, SECOND } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { FileStorage } from '../../../kernel/file-storage';
import { Jobs } from '../../../kernel/jobs';
import { SETTINGS_CHANGED } from '../../settings';
import { type Claim, ConversionClaims } from '../domain/conversion-records';
import { isSameCut, type Video } from '../domain/video';
import { VideoConverter, VideoProblem } from '../domain/video-converter';
import { Conversion } from './conversion';
import { CONVERT_NEXT_VIDEO, ConversionQueue } from './conversion-queue';
import { VideoFileStore } from './video-file-store';
import { Videos } from './videos';

/** A conversion that was given up for a reason which is no fault of anything. */
class Stopped extends Error {}

/** Generous, because ffmpeg gets only the time that the site leaves. */
function timeAllowed(videoSeconds: number): number {
  return Math.min(10 * MINUTE + 40 * videoSeconds * SECOND, 10 * HOUR);
}

/** Converts one video for each job, and queues the next. */
@Injectable()
export class ConversionJob implements OnModuleInit, OnModuleDestroy {
  private readonly logger = new Logger('videos');
  private running?: AbortController;
  private isClosing = false;

  constructor(
    private readonly videos: Videos,
    private readonly queue: ConversionQueue,
    private readonly claims: ConversionClaims,
    private readonly converter: VideoConverter,
    private readonly store: VideoFileStore,
    private readonly storage: FileStorage,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(CONVERT_NEXT_VIDEO, 'video', () => this.convertNext());
    this.jobs.handle(SETTINGS_CHANGED, 'events', () => this.queue.wake());
  }

  onModuleDestroy(): void {
    this.isClosing = true;
    this.running?.abort(new Stopped());
  }

  /** Finds the videos that have no job: those from before an upgrade, a restore or ffmpeg's arrival. */
  @Cron(CronExpression.EVERY_30_SECONDS)
  catchUp(): Promise<void> {
    return this.queue.wake();
  }

  private async convertNext(): Promise<void> {
    if (this.isClosing) return;
    const stop = (this.running = new AbortController());
    const previewSeconds = await this.queue.previewSeconds();
    // Whoever holds the claim queues the next job.
    const claim = await this.claims.claimNext(previewSeconds);
    if (!claim) return;
    try {
      const video = await this.videos.change(claim.key, (it) => it.begin());
      if (!video.isGivenUp()) await this.convert(video, claim, previewSeconds, stop);
    } catch (err) {
      const isOutage = err instanceof AppError && err.code === 'unavailable';
      const isStopped = err instanceof Stopped;
      if (!isStopped) this.logger.warn({ msg: 'A conversion broke off', key: claim.key, err });
      await this.record(claim, (it) => it.interrupt({ isExcused: isOutage || isStopped }));
      // `catchUp` tries again in a while.
      if (isOutage) return;
    } finally {
      await this.claims.release(claim);
    }
    await this.queue.wake();
  }

  private async convert(
    video: Video,
    claim: Claim,
    previewSeconds: number | null,
    stop: AbortController,
  ): Promise<void> {
    const began = this.clock.now();
    let progress = 0;
    const beat = async (): Promise<void> => {
      const reason = await this.check(video, claim, progress, began);
      if (reason) stop.abort(reason);
    };
    // Errors are ignored: if the database stays away, saving the result fails too.
    const pulse = setInterval(() => void beat().catch(() => undefined), SECOND);
    try {
      const files = await this.converter.withScratch(stop.signal, (scratch) =>
        new Conversion(video, {
          scratch,
          storage: this.storage,
          store: this.store,
          onFacts: (facts) => this.record(claim, (it) => void (it.facts = facts)),
          // The last few percent are for the poster and the previews.
          onProgress: (share) => (progress = Math.floor(share * 95)),
        }).make(video.editsToMake(), previewSeconds),
      );
      await this.record(claim, (it) => {
        it.finish(files);
        return this.store.useOnly(claim.key, files);
      });
    } catch (error) {
      if (!(error instanceof VideoProblem)) throw error;
      this.logger.warn({ msg: 'A video was not converted', key: claim.key, reason: error.message });
      await this.record(claim, (it) => it.fail(error.message));
    } finally {
      clearInterval(pulse);
    }
  }

  /** Changes nothing once the claim has gone to another instance, or the video has been deleted. */
  private async record(
    claim: Claim,
    change: (video: Video) => void | Promise<void>,
  ): Promise<void> {
    if (!(await this.videos.find(claim.key))) return;
    await this.videos.change(claim.key, async (video) => {
      if (await this.claims.renew(claim, video.progress)) await change(video);
    });
  }

  /** Renews the claim, and gives a reason to stop if there is one. */
  private async check(
    video: Video,
    claim: Claim,
    progress: number,
    began: Date,
  ): Promise<Error | null> {
    const current =
      (await this.claims.renew(claim, progress)) && (await this.videos.find(claim.key));
    if (!current || !isSameCut(current.edits, video.edits)) return new Stopped();
    const allowed = timeAllowed(current.facts?.seconds ?? 0);
    if (this.clock.now().getTime() - began.getTime() <= allowed) return null;
    return new VideoProblem(
      `Converting it took more than ${Math.round(allowed / MINUTE)} minutes, which is the limit for its length. Try again, or export it at a lower resolution.`,
    );
  }
}
