// Work on a drill that the server is not known to have. It is kept on the device, apart for each
// member, and outlasts the tab: signing up and paying both leave the site.
import { useMemo, useSyncExternalStore } from 'react';
import type { DrillValues } from '@/features/drill-form/form-values';
import { readStored, storedKeys, writeStored } from '@/lib/browser-storage';

const PREFIX = 'drillbook.own-drill.1:';
const GUEST = 'guest';

/** Where a save goes. */
export interface Target {
  /** The saved drill, at the version that the changes were made to. Absent for a new one. */
  drill?: { id: string; version: number };
  copyOf?: string;
}

export interface Draft {
  values: DrillValues;
  target: Target;
  /** A save that got no answer, and so may or may not have taken effect. */
  sent?: { writeId: string; values: DrillValues };
  /** The address of its form. */
  path: string;
  changedAt: number;
}

export type StoredDraft = Draft & { key: string };

/** Each form has one draft. */
export type Slot = 'new' | `copy:${string}` | `edit:${string}`;

const listeners = new Set<() => void>();

function draftKey(memberId: string | undefined, slot: Slot | ''): string {
  return `${PREFIX}${memberId ?? GUEST}:${slot}`;
}

function readDraft(key: string): StoredDraft[] {
  const draft = (readStored(key) ?? {}) as Partial<Draft>;
  return typeof draft.values?.title === 'string' && draft.target && draft.path
    ? [{ ...(draft as Draft), key }]
    : [];
}

function newestFirst(keys: string[]): StoredDraft[] {
  return keys.flatMap(readDraft).sort((a, b) => b.changedAt - a.changedAt);
}

/** Null forgets it. False if the browser would not store it. */
export function writeDraft(key: string, draft: Draft | null): boolean {
  const isStored = writeStored(key, draft);
  for (const listener of listeners) listener();
  return isStored;
}

/** What a guest began is offered to whoever signs in here next. */
export function findDraft(memberId: string | undefined, slot: Slot): StoredDraft | undefined {
  return newestFirst([draftKey(memberId, slot), draftKey(undefined, slot)])[0];
}

/** Where a form keeps its draft. A guest's becomes the member's, unless that would replace one. */
export function keyToKeep(memberId: string | undefined, slot: Slot, found?: StoredDraft): string {
  const key = draftKey(memberId, slot);
  return found && readDraft(key).length > 0 ? found.key : key;
}

export function draftsOf(memberId: string | undefined): StoredDraft[] {
  const owners = [...new Set([memberId, undefined])];
  return newestFirst(owners.flatMap((owner) => storedKeys(draftKey(owner, ''))));
}

export function forgetDrafts(memberId: string | undefined): void {
  for (const { key } of draftsOf(memberId)) writeDraft(key, null);
}

export function titleOf({ values }: Draft): string {
  return values.title.trim() || 'Untitled drill';
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

/** Follows this tab and the others. The server renders none. */
export function useDrafts(memberId: string | undefined): StoredDraft[] {
  const text = useSyncExternalStore(
    subscribe,
    () => JSON.stringify(draftsOf(memberId)),
    () => '[]',
  );
  return useMemo(() => JSON.parse(text) as StoredDraft[], [text]);
}
