import { useLocation } from 'react-router-dom';

/** A value from the address's fragment. Links in mail carry tokens there, out of servers' logs. */
export function useFragment(name: string): string | null {
  return new URLSearchParams(useLocation().hash.slice(1)).get(name);
}
