import { isAdmin, type Viewer } from '../../../kernel/viewer';
import type { UploadKind } from '../../../shared/input/limits';
import type { Cut, Playable } from './playable';

/** Who gets the same answer for a file, and so whether a shared cache may keep it. */
export type Audience = 'everyone' | 'admins';

interface MediaFile {
  kind: UploadKind | 'picture';
  /** Whether a page that anyone may see shows it. */
  isPublic: boolean;
}

/** Null if the viewer may not fetch the file at its address. PDFs go out only by signed links. */
export function audienceOf({ kind, isPublic }: MediaFile, viewer: Viewer): Audience | null {
  if (kind === 'pdf') return null;
  if (isPublic) return 'everyone';
  return isAdmin(viewer) ? 'admins' : null;
}

/**
 * The most that a viewer may have of a video, given the seconds that they are limited to. A preview
 * that was cut for a longer setting is too much, so they get nothing until the next one is made.
 */
export function cutWithin(limit: number | null, { whole, preview }: Playable): Cut | null {
  if (limit === null) return whole;
  return [whole, preview].find((cut) => (cut?.seconds ?? Infinity) <= limit) ?? null;
}
