import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/**
 * A value that only the browser knows. The server, and the render that hydrates its markup, get
 * `onServer`. `read` must give the same value each time.
 */
export function useBrowserValue<T>(read: () => T, onServer: T): T {
  return useSyncExternalStore(never, read, () => onServer);
}

export function useIsHydrated(): boolean {
  return useBrowserValue(() => true, false);
}
