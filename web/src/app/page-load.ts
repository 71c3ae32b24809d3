function loadType(): NavigationTimingType | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type;
}

/** Going back, or restoring a tab, shows the browser's old copy of the page. */
export function isOldCopy(): boolean {
  return loadType() === 'back_forward';
}

/** False if the browser has a place to scroll to: a fragment, or where the visitor last was. */
export function opensAtTop(): boolean {
  return loadType() === 'navigate' && !location.hash;
}
