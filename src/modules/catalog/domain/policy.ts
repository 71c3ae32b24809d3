import { type Entitlement, hasProAccess, isAdmin, type MemberViewer } from '../../../kernel/viewer';

/**
 * - `none`: the viewer may not know that the drill exists.
 * - `teaser`: they see its public side, and the rest is locked.
 * - `whole`: they see all of it.
 * - `manage`: they also see where its PDF is kept, and may change it.
 */
type DrillAccess = 'none' | 'teaser' | 'whole' | 'manage';

/** Whoever asks. An answer that is made for a whole tier has no id, and so can hold no own drill. */
export type Asker = (Entitlement & { id?: string }) | null;

/** An own drill is never published, and is Pro if it descends from a Pro drill. */
interface Guarded {
  published: boolean;
  isPro: boolean;
  own?: object;
}

/** An own drill exists for its coach alone. Others meet it only in a plan that they may read. */
export function drillAccess(viewer: Asker, drill: Guarded, coachId?: string): DrillAccess {
  if (drill.own) {
    if (coachId === undefined || viewer?.id !== coachId) return 'none';
  } else if (isAdmin(viewer)) return 'manage';
  else if (!drill.published) return 'none';
  return takesPro(viewer, drill) ? 'teaser' : 'whole';
}

/** An own drill has the same lock for its coach and for the reader of a plan. */
export function isLocked(viewer: Entitlement | null, drill: Guarded): boolean {
  return takesPro(viewer, drill) || (!drill.own && drillAccess(viewer, drill) === 'none');
}

function takesPro(viewer: Entitlement | null, drill: Guarded): boolean {
  return drill.isPro && !hasProAccess(viewer);
}

export type OwnDrillAction = 'create' | 'edit' | 'delete' | 'restore';

/** Why the viewer may not do this, or null if they may. When Pro ends they can still tidy up. */
export function ownDrillRefusal(
  viewer: MemberViewer,
  action: OwnDrillAction,
  coachId: string | null,
): 'pro_required' | 'not_found' | null {
  if (coachId !== viewer.id) return 'not_found';
  const isMaking = action === 'create' || action === 'edit';
  return isMaking && !hasProAccess(viewer) ? 'pro_required' : null;
}

/** For lists, which leave drafts out before they are cut into pages. */
export function seesDrafts(viewer: Entitlement | null): boolean {
  return drillAccess(viewer, { published: false, isPro: false }) !== 'none';
}

/** For lists that hold only what the viewer can use. */
export function opensProDrills(viewer: Entitlement | null): boolean {
  return !isLocked(viewer, { published: true, isPro: true });
}

export type CollectionAction = 'create' | 'rename' | 'add-drill' | 'remove-drill' | 'delete';

/**
 * Why the viewer may not do this to a collection, or null if they may. Sorting favorites takes Pro,
 * and tidying up what is there does not. Somebody else's collection is refused exactly as one that
 * does not exist, whose `ownerId` is null.
 */
export function collectionRefusal(
  viewer: MemberViewer,
  action: CollectionAction,
  ownerId: string | null,
): 'pro_required' | 'not_found' | null {
  const isTidying = action === 'remove-drill' || action === 'delete';
  if (!isTidying && !hasProAccess(viewer)) return 'pro_required';
  return ownerId === viewer.id ? null : 'not_found';
}
