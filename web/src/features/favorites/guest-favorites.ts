import { useSyncExternalStore } from 'react';
import { LIMITS } from '@shared/input/limits';
import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'ehc_saved_drills';

function read(): string[] {
  const stored = readStored(KEY);
  if (!Array.isArray(stored)) return [];
  return stored
    .filter((id): id is string => typeof id === 'string' && id.length <= LIMITS.slug)
    .slice(-LIMITS.favorites);
}

const NONE: string[] = [];
let ids: string[] | undefined;
const listeners = new Set<() => void>();

function publish(next: string[]): void {
  ids = next;
  listeners.forEach((listener) => listener());
}

function onStorage({ key }: StorageEvent): void {
  if (key === KEY || key === null) publish(read());
}

function current(): string[] {
  ids ??= read();
  return ids.length > 0 ? ids : NONE;
}

function subscribe(listener: () => void): () => void {
  // Adding the same listener again does nothing.
  window.addEventListener('storage', onStorage);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The hearts of someone who is not signed in, which are kept in their browser. */
export function useGuestFavorites(): string[] {
  return useSyncExternalStore(subscribe, current, () => NONE);
}

/** False, and nothing changes, if the browser won't store them. */
export function setGuestFavorites(next: string[]): boolean {
  writeStored(KEY, next);
  const isStored = read().length === next.length;
  if (isStored) publish(next);
  return isStored;
}
