// Where the offline queue is stored: one list for each member, in IndexedDB.
import { createStore, delMany, get, keys, update } from 'idb-keyval';
import { queryClient } from '@/api/query-client';
import type { Outbox, QueuedWrite } from './write-queue';

// A database of its own, because the writes outlive a sign-in that expires, and the copies do not.
const store = createStore('drillbook-queue', 'writes');

/** What the browser would not store, as when its disk is full. It is lost when the page closes. */
const inMemory = new Map<string, QueuedWrite[]>();

export const QUEUE_KEY = ['offline', 'queue'];

async function readStoredWrites(memberId: string): Promise<QueuedWrite[]> {
  try {
    return (await get<QueuedWrite[]>(memberId, store)) ?? [];
  } catch {
    return [];
  }
}

export function isOnlyInMemory(memberId: string): boolean {
  return inMemory.has(memberId);
}

export function outboxOf(memberId: string): Outbox {
  const read = async (): Promise<QueuedWrite[]> =>
    inMemory.get(memberId) ?? readStoredWrites(memberId);
  return {
    read,
    async change(how) {
      try {
        if (isOnlyInMemory(memberId)) throw new Error('The stored list is out of date.');
        await update<QueuedWrite[]>(memberId, (writes = []) => how(writes), store);
      } catch {
        const stored = await readStoredWrites(memberId);
        inMemory.set(memberId, how(inMemory.get(memberId) ?? stored));
      }
      const shown = { queryKey: [...QUEUE_KEY, memberId] };
      await queryClient.cancelQueries(shown);
      await queryClient.invalidateQueries(shown);
    },
  };
}

/** Null deletes everybody's. */
export async function deleteOutboxesExcept(memberId: string | null): Promise<void> {
  for (const id of inMemory.keys()) if (id !== memberId) inMemory.delete(id);
  try {
    const others = (await keys<string>(store)).filter((id) => id !== memberId);
    await delMany(others, store);
  } catch {
    // A browser that denies storage holds none.
  }
}
