import type { UpgradeCause } from '@shared/growth/upgrade-causes';

/**
 * The checkout, for a prompt that a lock or a limit put up. The cause is in the address, so it lasts
 * through a reload, a sign-up and a confirmation on another device.
 */
export function checkoutPath(cause: UpgradeCause, drill?: { id: string | null } | null): string {
  return `/checkout?for=${cause}${drill?.id ? `&drill=${encodeURIComponent(drill.id)}` : ''}`;
}
