import type { User } from '@/api/session';

/** What the menus call their link to /admin, which leads an admin without a second factor to one. */
export function adminLinkLabel(user: User | null): string | null {
  if (user?.owesSecondFactor) return 'Unlock Admin Panel';
  return user?.role === 'admin' ? 'Admin Panel' : null;
}
