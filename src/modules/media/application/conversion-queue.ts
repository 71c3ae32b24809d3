import { Injectable } from '@nestjs/common';
import { Jobs, JobType } from '../../../kernel/jobs';
import { Config } from '../../../platform/config/config';
import { Settings } from '../../settings';
import { ConversionClaims } from '../domain/conversion-records';

/** It names no video: the records say which is next, so 200 uploads need no 200 jobs. */
export const CONVERT_NEXT_VIDEO = new JobType('media.convert-next-video');

@Injectable()
export class ConversionQueue {
  /** Whether ffmpeg is here, or a worker on another machine is meant to run it. */
  readonly canConvert: boolean;

  constructor(
    private readonly claims: ConversionClaims,
    private readonly settings: Settings,
    private readonly jobs: Jobs,
    config: Config,
  ) {
    this.canConvert = config.ffmpeg !== null || config.leavesVideosToWorker;
  }

  /** Queues a job if any video needs one. Call it outside a transaction. */
  async wake(): Promise<void> {
    if (this.canConvert && (await this.claims.isAnyDue(await this.previewSeconds())))
      await this.jobs.enqueueUnlessWaiting(CONVERT_NEXT_VIDEO, {});
  }

  async previewSeconds(): Promise<number | null> {
    return (await this.settings.get({ latest: true })).proVideoPreviewSeconds;
  }
}
