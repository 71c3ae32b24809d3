import { useInsertionEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';

/** How the document came to be loaded. */
export function loadType(): NavigationTimingType | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type;
}

/**
 * Marks the first page of a visit, on which `drawn-late` cards may have guessed heights. A page that
 * is reloaded or gone back to needs the true ones, to be scrolled to where it was left.
 */
export function markArrival(): void {
  if (loadType() === 'navigate') document.documentElement.dataset.arriving = '';
}

/** Takes the mark off once the visitor moves on. */
export function useEndOfArrival(): void {
  const { key } = useLocation();
  const [firstKey] = useState(key);
  // Before any layout effect, one of which restores the scroll position.
  useInsertionEffect(() => {
    if (key !== firstKey) delete document.documentElement.dataset.arriving;
  }, [key, firstKey]);
}
