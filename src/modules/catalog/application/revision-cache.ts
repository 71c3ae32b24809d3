import type { DrillReader } from '../domain/drill-reader';

/** Keeps what was worked out from all drills until any instance changes one. */
export function cachedByRevision<T>(
  reader: Pick<DrillReader, 'revision' | 'isInTransaction'>,
  compute: () => Promise<T>,
): () => Promise<T> {
  let cached: { revision: string; value: Promise<T>; isReady: boolean } | undefined;
  return async () => {
    const revision = await reader.revision();
    // A transaction must not wait for a read that may be queued behind it, so it makes its own.
    if (cached?.revision === revision && (cached.isReady || !reader.isInTransaction()))
      return cached.value;
    const entry = { revision, value: compute(), isReady: false };
    cached = entry;
    entry.value.then(
      () => (entry.isReady = true),
      () => (cached = undefined),
    );
    return entry.value;
  };
}
