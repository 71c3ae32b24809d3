import type { DataRouter } from 'react-router-dom';

/** How the document came to be loaded. */
export function loadType(): NavigationTimingType | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type;
}

/**
 * Marks the first page of a visit, on which `drawn-late` cards may have guessed heights. A page that
 * is reloaded or gone back to needs the true ones, to be scrolled to where it was left.
 */
export function markArrival(router: DataRouter): void {
  if (loadType() !== 'navigate') return;
  const { dataset } = document.documentElement;
  const first = router.state.location;
  dataset.arriving = '';
  const stop = router.subscribe(({ location }) => {
    if (location.key === first.key) return;
    delete dataset.arriving;
    stop();
  });
}
