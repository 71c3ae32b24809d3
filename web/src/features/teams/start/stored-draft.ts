// A new team waits on the device through a reload and through sign-up. This file imports little,
// because every page load and signing out use it.
import { readStored, writeStored } from '@/lib/browser-storage';
import type { TeamDraft } from './draft';

const KEY = 'drillbook.new-team';
/** It may hold children's names, so it does not wait for ever. */
const KEPT_MS = 3 * 24 * 3_600_000;

interface Stored {
  draft?: TeamDraft;
  /** Who typed it. Absent for a guest. */
  memberId?: string;
  /** What a draft became, for another tab that comes back from the same sign-up. */
  built?: { draftId: string; teamId: string };
}

export function storeDraft(stored: Stored): void {
  writeStored(KEY, { ...stored, until: Date.now() + KEPT_MS });
}

export function forgetDraft(): void {
  writeStored(KEY, null);
}

export function forgetOldDraft(): void {
  const stored = readStored(KEY) as { until?: number } | null;
  if (stored && !(Number(stored.until) > Date.now())) forgetDraft();
}

export function recallDraft(memberId: string | undefined): Stored {
  forgetOldDraft();
  const stored = (readStored(KEY) ?? {}) as Stored;
  return stored.memberId && stored.memberId !== memberId ? {} : stored;
}
