// Most of a search's time would go to turning its 24 drills into JSON. So each drill's JSON is kept,
// and a page is joined from those pieces. That nearly doubles the rate: see docs/performance.md.
import type { Playback } from '../../media';
import type { Matches } from '../application/library';
import type { DrillSummary } from '../domain/drill-summary';

const encoder = new TextEncoder();
const START = Buffer.from('{"items":[');
const [LOCKED, OPEN] = [Buffer.from(',"locked":true'), Buffer.from(',"locked":false')];
const NO_PLAYBACK = Buffer.from(',"playback":null');
const [NEXT, LAST] = [Buffer.from('},'), Buffer.from('}')];

/** An edit makes a new object, so what was written for one is never out of date. */
function writtenOnce<Part extends object>(
  write: (part: Part) => string,
): (part: Part) => Uint8Array {
  const written = new WeakMap<Part, Uint8Array>();
  return (part) => {
    let bytes = written.get(part);
    // Not Buffer.from, whose small buffers keep the whole slab that they were cut from in memory.
    if (!bytes) written.set(part, (bytes = encoder.encode(write(part))));
    return bytes;
  };
}

/** Without its closing brace, so that what depends on the viewer can follow. */
const fieldsOf = writtenOnce((summary: DrillSummary) => JSON.stringify(summary).slice(0, -1));
const playbackField = writtenOnce(
  (playback: Playback) => `,"playback":${JSON.stringify(playback)}`,
);

/** The same text as `JSON.stringify` makes of what `Library.search` gives. */
export function pageJson({ items, ...rest }: Matches): Buffer {
  const parts: Uint8Array[] = [START];
  for (const [at, { summary, locked, playback }] of items.entries()) {
    parts.push(fieldsOf(summary), locked ? LOCKED : OPEN);
    if (playback !== undefined) parts.push(playback ? playbackField(playback) : NO_PLAYBACK);
    parts.push(at < items.length - 1 ? NEXT : LAST);
  }
  parts.push(Buffer.from(`],${JSON.stringify(rest).slice(1)}`));
  return Buffer.concat(parts);
}
