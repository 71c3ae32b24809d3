// Most of a search's time would go to turning its 24 drills into JSON. So each drill's JSON is kept,
// and a page is joined from those pieces. That nearly doubles the rate: see docs/performance.md.
import type { Matches } from '../application/library';
import type { DrillSummary } from '../domain/drill-summary';

const encoder = new TextEncoder();
const START = Buffer.from('{"items":[');
const [LOCKED, OPEN] = [Buffer.from(',"locked":true},'), Buffer.from(',"locked":false},')];

/**
 * Each drill's JSON without its closing brace, so that what depends on the viewer can follow. An edit
 * makes a new summary object, so an entry is never out of date.
 */
const written = new WeakMap<DrillSummary, Uint8Array>();

function fieldsOf(summary: DrillSummary): Uint8Array {
  let fields = written.get(summary);
  // Not Buffer.from, whose small buffers keep the whole slab that they were cut from in memory.
  if (!fields)
    written.set(summary, (fields = encoder.encode(JSON.stringify(summary).slice(0, -1))));
  return fields;
}

/** The same text as `JSON.stringify` makes of what `Library.search` gives. */
export function pageJson({ items, ...rest }: Matches): Buffer {
  const parts: Uint8Array[] = [START];
  for (const [at, { summary, locked, playback }] of items.entries()) {
    let end = locked ? LOCKED : OPEN;
    if (playback !== undefined)
      end = Buffer.from(`,${JSON.stringify({ locked, playback }).slice(1)},`);
    // No comma follows the last drill.
    parts.push(fieldsOf(summary), at < items.length - 1 ? end : end.subarray(0, -1));
  }
  parts.push(Buffer.from(`],${JSON.stringify(rest).slice(1)}`));
  return Buffer.concat(parts);
}
