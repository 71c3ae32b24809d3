import { Suspense, type ReactNode } from 'react';
import { useIsHydrated } from '@/lib/browser-value';

interface BrowserOnlyProps {
  fallback: ReactNode;
  children: ReactNode;
}

/** For code that loads on demand. The server doesn't load it, and leaves room with `fallback`. */
export function BrowserOnly({ fallback, children }: BrowserOnlyProps): ReactNode {
  return useIsHydrated() ? <Suspense fallback={fallback}>{children}</Suspense> : fallback;
}
