import type { Readable } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MB } from '../../shared/input/limits';

const BETWEEN_COLLECTIONS = 4 * MB;

let collect: NodeJS.GCFunction | undefined;
let usedBytes = 0;

function collectYoungGarbage(): void {
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as NodeJS.GCFunction;
  }
  collect({ type: 'minor' });
}

/**
 * Every chunk of a stream is a new buffer, and V8 lets over 30 MB of used ones pile up before it
 * frees them. This frees them sooner, so that a large video adds little to the server's memory.
 * Call it after the stream is piped, because listening for its chunks starts it.
 */
export function freeUsedChunks(stream: Readable): void {
  stream.on('data', (chunk: Buffer) => freeUsedBytes(chunk.length));
}

/** The same for buffers that come from no stream. */
export function freeUsedBytes(bytes: number): void {
  usedBytes += bytes;
  if (usedBytes < BETWEEN_COLLECTIONS) return;
  usedBytes = 0;
  collectYoungGarbage();
}
