import { useLocation, useMatch } from 'react-router-dom';
import { useBrowserValue } from '@/lib/browser-value';
import { MY_DRILLS_PATH } from '@/lib/own-drill-paths';
import { scrollKeyOf, type ScrollState } from '@/lib/scroll-memory';

interface BackToLibrary {
  /** The list's address and scroll position when the visitor opened a drill. */
  library?: ScrollState & { pathname?: string; search: string };
}

/**
 * The `state` for a link to a drill. It is passed on from drill to drill, so that "All drills"
 * returns to the same search and scroll position.
 */
export function useBackToLibrary(): BackToLibrary {
  const location = useLocation();
  // The history keeps this through a reload, and the server can't see it.
  const library = useBrowserValue(
    () => (location.state as BackToLibrary | null)?.library,
    undefined,
  );
  const { pathname, search } = location;
  if (useMatch('/drills/*') ?? pathname === MY_DRILLS_PATH)
    return { library: { pathname, search, place: scrollKeyOf(location) } };
  return { library };
}
