import type { Readable } from 'node:stream';
import type { ClipPlan, VideoSource } from './clip-plan';

/** A conversion that would fail the same way again. Its message is for the owner. */
export class VideoProblem extends Error {}

/** Files on this machine, named by their paths. They are gone when the work is done. */
export interface Scratch {
  save(content: Readable): Promise<string>;
  open(path: string): Promise<{ bytes: number; read: () => Readable }>;
  probe(path: string): Promise<VideoSource>;
  /** Gives a file for each of the plan's clips, and reports the share that is done. */
  convert(path: string, plan: ClipPlan, onProgress: (share: number) => void): Promise<string[]>;
  /** The beginning of a converted clip, without encoding it again. */
  cut(path: string, seconds: number): Promise<string>;
  /** The frame that shows at that time, or with `isTypical` a typical one from the next second. */
  frame(path: string, at: number, isTypical: boolean): Promise<string>;
}

export abstract class VideoConverter {
  /** The signal stops whatever is running, which then throws its reason. */
  abstract withScratch<T>(signal: AbortSignal, work: (scratch: Scratch) => Promise<T>): Promise<T>;
}
