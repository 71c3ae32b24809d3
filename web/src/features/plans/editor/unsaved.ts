import { readStored, writeStored } from '@/lib/browser-storage';
import type { Draft } from './draft';

const KEY = 'drillbook.unsaved-plans.1';

/** An edit that the server doesn't have yet, and the plan that it started from. */
interface Unsaved {
  base: Draft;
  draft: Draft;
}

const listeners = new Set<() => void>();

function all(): Partial<Record<string, Unsaved>> {
  const stored = readStored(KEY);
  return typeof stored === 'object' && stored !== null ? stored : {};
}

export function readUnsaved(id: string): Unsaved | null {
  const unsaved: Partial<Unsaved> = all()[id] ?? {};
  const { base, draft } = unsaved;
  return Array.isArray(base?.blocks) && Array.isArray(draft?.blocks) ? { base, draft } : null;
}

export function hasUnsaved(id: string): boolean {
  return readUnsaved(id) !== null;
}

/** Follows this tab and the others. */
export function onUnsavedChange(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

/** Null forgets it. */
export function writeUnsaved(id: string, unsaved: Unsaved | null): void {
  writeStored(KEY, { ...all(), [id]: unsaved ?? undefined });
  for (const listener of listeners) listener();
}

export function forgetAllUnsaved(): void {
  writeStored(KEY, null);
}
