// A new team waits on the device through a reload and through sign-up. This file imports little,
// because signing out uses it.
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

export function recallDraft(memberId: string | undefined): Stored {
  const stored = (readStored(KEY) ?? {}) as Stored & { until?: number };
  if (!(Number(stored.until) > Date.now())) {
    forgetDraft();
    return {};
  }
  return stored.memberId && stored.memberId !== memberId ? {} : stored;
}
