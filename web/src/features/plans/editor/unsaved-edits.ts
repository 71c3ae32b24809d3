import { readStored, storedKeys, writeStored } from '@/lib/browser-storage';
import type { Draft, PlanContent } from './draft';

const KEY_PREFIX = 'drillbook.unsaved-plan.2:';
/** Release 0.2.0 stored a `base` and a `draft` for every plan under this one key. */
const OLD_KEY = 'drillbook.unsaved-plans.1';
/** The fields that edits stored by release 0.2.0 lack. */
const ADDED_FIELDS = { problem: null, space: null };

/** Edits of a plan that the server is not known to have. */
export interface UnsavedEdits {
  /** The plan that the edits started from, and its version. */
  base: PlanContent;
  version?: number;
  draft: Draft;
  /** A save of that version which got no answer, and so may or may not have taken effect. */
  sent?: { writeId: string; content: PlanContent };
  memberId?: string;
  /** New on every write, so that a tab can tell when another has written. */
  stamp?: string;
}

const listeners = new Set<(fromOtherTab?: StorageEvent) => void>();
/** What the browser would not store, because its storage is full or denied. */
const inMemoryOnly = new Map<string, UnsavedEdits>();

function oldEdits(): Record<string, unknown> {
  const stored = readStored(OLD_KEY);
  return typeof stored === 'object' ? { ...stored } : {};
}

function forgetOldEdits(id: string): void {
  const { [id]: old, ...others } = oldEdits();
  if (old) writeStored(OLD_KEY, Object.keys(others).length > 0 ? others : null);
}

/** Keeps the order of the fields that are there, since contents are compared as JSON. */
function withAddedFields<Content extends object>(content: Content): Content {
  return { ...content, ...ADDED_FIELDS, ...content };
}

function readFromDevice(id: string): UnsavedEdits | null {
  const stored = (readStored(KEY_PREFIX + id) ?? oldEdits()[id] ?? {}) as Partial<UnsavedEdits>;
  const { base, draft } = stored;
  return Array.isArray(base?.blocks) && Array.isArray(draft?.blocks)
    ? { ...stored, base: withAddedFields(base), draft: withAddedFields(draft) }
    : null;
}

export function readUnsaved(id: string): UnsavedEdits | null {
  return inMemoryOnly.get(id) ?? readFromDevice(id);
}

export function hasUnsaved(id: string): boolean {
  return readUnsaved(id) !== null;
}

/** Whether the edits outlast this tab. */
export function isKeptOnDevice(id: string): boolean {
  return !inMemoryOnly.has(id);
}

/** The ids of the member's plans with edits. Someone whose sign-in ended may have left others. */
export function unsavedPlanIds(memberId: string | undefined): string[] {
  const stored = storedKeys(KEY_PREFIX).map((key) => key.slice(KEY_PREFIX.length));
  return [...new Set([...inMemoryOnly.keys(), ...stored, ...Object.keys(oldEdits())])].filter(
    (id) => {
      const unsaved = readUnsaved(id);
      return unsaved !== null && (unsaved.memberId ?? memberId) === memberId;
    },
  );
}

/** Follows this tab and the others. */
export function onUnsavedChange(listener: (fromOtherTab?: StorageEvent) => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

/** Null forgets it. */
export function writeUnsaved(id: string, unsaved: UnsavedEdits | null): void {
  const isStored = writeStored(KEY_PREFIX + id, unsaved);
  if (unsaved && !isStored) inMemoryOnly.set(id, unsaved);
  else {
    inMemoryOnly.delete(id);
    forgetOldEdits(id);
  }
  for (const listener of listeners) listener();
}
