import { toValues, type DrillValues } from '@/features/drill-form/form-values';
import type { Drill } from '../admin-api';

/**
 * Unsaved changes, kept for as long as the tab is open. The editor can vanish without asking:
 * the Back button, an expired sign-in, a phone that reloads the page after picking a video.
 */
interface Draft {
  values: DrillValues;
  /** The version of the drill that the changes were made to. */
  version?: number;
}

const storageKey = (drillId = ''): string => `drill_draft:${drillId}`;

export function readDraft(drill?: Drill): Draft | null {
  try {
    const draft = JSON.parse(
      sessionStorage.getItem(storageKey(drill?.id)) ?? 'null',
    ) as Draft | null;
    // A draft may predate an upgrade that added a field, which then keeps the drill's value.
    return draft && { ...draft, values: { ...toValues(drill), ...draft.values } };
  } catch {
    return null;
  }
}

/** Null forgets the draft. */
export function writeDraft(drillId: string | undefined, draft: Draft | null): void {
  try {
    if (draft) sessionStorage.setItem(storageKey(drillId), JSON.stringify(draft));
    else sessionStorage.removeItem(storageKey(drillId));
  } catch {
    // Storage is full or blocked. The editor works without it.
  }
}
