export const ROLES = ['member', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** Who is making this request, as the database says right now. */
export interface CurrentUser {
  id: string;
  role: Role;
  sessionId: string;
}

/** Whoever is looking at something public: null is a guest. */
export type Visitor = CurrentUser | null;

export function isAdmin(visitor: Visitor): boolean {
  return visitor?.role === 'admin';
}
