/** No slug holds an underscore, so an own drill's id can never be one of the library's. */
export const OWN_DRILL_PREFIX = 'my_';

export function isOwnDrillId(id: string): boolean {
  return id.startsWith(OWN_DRILL_PREFIX);
}

/** How long a deleted one can be restored. */
export const RESTORABLE_DAYS = 30;
