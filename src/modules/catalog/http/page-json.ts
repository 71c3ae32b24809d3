import type { Matches } from '../application/library';
import type { DrillSummary } from '../domain/drill-summary';

const encoder = new TextEncoder();
const [START, COMMA] = [Buffer.from('{"items":['), Buffer.from(',')];
const [LOCKED, OPEN] = [Buffer.from(',"locked":true}'), Buffer.from(',"locked":false}')];

/** Without the closing brace. An edit makes a new summary, so none of these can go stale. */
const written = new WeakMap<DrillSummary, Uint8Array>();

function fieldsOf(summary: DrillSummary): Uint8Array {
  let fields = written.get(summary);
  // Not Buffer.from, whose small buffers pin the whole slab that they were cut from.
  if (!fields)
    written.set(summary, (fields = encoder.encode(JSON.stringify(summary).slice(0, -1))));
  return fields;
}

/** The JSON of what `Library.search` gives, put together from each drill's, which is written once. */
export function pageJson({ items, ...rest }: Matches): Buffer {
  const parts: Uint8Array[] = [START];
  for (const { summary, locked } of items) {
    if (parts.length > 1) parts.push(COMMA);
    parts.push(fieldsOf(summary), locked ? LOCKED : OPEN);
  }
  parts.push(Buffer.from(`],${JSON.stringify(rest).slice(1)}`));
  return Buffer.concat(parts);
}
