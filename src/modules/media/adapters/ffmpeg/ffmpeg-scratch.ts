import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FfmpegPrograms } from '../../../../platform/config/config';
import { freeUsedChunks } from '../../../../platform/files/free-chunks';
import type { ClipPlan, VideoSource } from '../../domain/clip-plan';
import { type Scratch, VideoProblem } from '../../domain/video-converter';
import {
  convertArguments,
  cutArguments,
  frameArguments,
  measureArguments,
  probeArguments,
} from './arguments';
import { COPY_AGAIN, problemOf } from './failures';
import { type Probe, readProbe, statedSeconds } from './read-probe';
import { type Outcome, runLimited } from './run-limited';

/** Far more than any camera's file makes ffprobe print. */
const MOST_PROBE_CHARACTERS = 2_000_000;

export class FfmpegScratch implements Scratch {
  private files = 0;

  constructor(
    private readonly programs: FfmpegPrograms,
    /** What the paths of all its files begin with. */
    private readonly stem: string,
    private readonly signal: AbortSignal,
  ) {}

  async save(content: Readable): Promise<string> {
    const path = this.newPath();
    const written = pipeline(content, createWriteStream(path), { signal: this.signal });
    freeUsedChunks(content);
    await written;
    return path;
  }

  async open(path: string): Promise<{ bytes: number; read: () => Readable }> {
    return { bytes: (await stat(path)).size, read: () => createReadStream(path) };
  }

  async probe(path: string): Promise<VideoSource> {
    let json = '';
    const command: [string, ...string[]] = [this.programs.ffprobe, ...probeArguments(path)];
    const outcome = await runLimited(command, this.signal, (line) => {
      if (json.length <= MOST_PROBE_CHARACTERS) json += line;
    });
    if (outcome.status !== 0) throw problemOf(outcome);
    if (json.length > MOST_PROBE_CHARACTERS)
      throw new VideoProblem('The file has too many tracks or tags to be read.');
    const probe = JSON.parse(json) as Probe;
    let seconds = statedSeconds(probe);
    if (seconds === 0) await this.ffmpeg(measureArguments(path), (done) => (seconds = done));
    return readProbe(probe, seconds);
  }

  async convert(
    path: string,
    plan: ClipPlan,
    onProgress: (share: number) => void,
  ): Promise<string[]> {
    const outputs = plan.clips.map(() => this.newPath());
    const { complaintCount } = await this.ffmpeg(convertArguments(path, plan, outputs), (done) =>
      onProgress(Math.min(1, done / plan.seconds)),
    );
    if (complaintCount > 0) await this.checkDamage(outputs[0] ?? '', plan, complaintCount);
    return outputs;
  }

  async cut(path: string, seconds: number): Promise<string> {
    const output = this.newPath();
    await this.ffmpeg(cutArguments(path, seconds, output));
    return output;
  }

  async frame(path: string, at: number, isTypical: boolean): Promise<string> {
    const output = this.newPath();
    await this.ffmpeg(frameArguments(path, at, isTypical, output));
    return output;
  }

  /** ffmpeg makes what it can of a damaged file, and ends as if all were well. */
  private async checkDamage(output: string, plan: ClipPlan, complaints: number): Promise<void> {
    const damaged = new VideoProblem(`Much of the file is damaged. ${COPY_AGAIN}`);
    const { seconds } = await this.probe(output).catch((error: unknown) => {
      throw error instanceof VideoProblem ? damaged : error;
    });
    if (plan.seconds - seconds > Math.max(0.5, 0.02 * plan.seconds)) {
      const [end, whole] = [plan.start + seconds, plan.source.seconds].map((it) => it.toFixed(1));
      throw new VideoProblem(
        `The file breaks off after ${end} of its ${whole} seconds. ${COPY_AGAIN}`,
      );
    }
    // A few are usual, as where a camera has split a recording between two key frames.
    const frames = plan.seconds * plan.source.framesPerSecond;
    if (complaints > Math.max(10, frames / 4)) throw damaged;
  }

  private async ffmpeg(args: string[], onSeconds?: (done: number) => void): Promise<Outcome> {
    const outcome = await runLimited([this.programs.ffmpeg, ...args], this.signal, (line) => {
      const microseconds = /^out_time_us=(\d+)$/.exec(line)?.[1];
      if (microseconds) onSeconds?.(Number(microseconds) / 1e6);
    });
    // ffmpeg 5 ends with 0 even if it could not write a file's end.
    const isCutShort = outcome.complaints.some((line) => line.startsWith('Error writing trailer'));
    if (outcome.status !== 0 || isCutShort) throw problemOf(outcome);
    return outcome;
  }

  private newPath(): string {
    return `${this.stem}-${(this.files += 1)}`;
  }
}
