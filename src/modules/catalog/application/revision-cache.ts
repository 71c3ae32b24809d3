import type { DrillReader } from '../domain/drill-reader';

/** Keeps what was worked out from all drills until any instance changes one. */
export function cachedByRevision<T>(
  reader: Pick<DrillReader, 'revision'>,
  compute: () => Promise<T>,
): () => Promise<T> {
  let cached: { revision: string; value: Promise<T> } | undefined;
  return async () => {
    const revision = await reader.revision();
    if (cached?.revision === revision) return cached.value;
    const value = compute();
    cached = { revision, value };
    value.catch(() => (cached = undefined));
    return value;
  };
}
