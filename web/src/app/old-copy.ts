/** Going back, or restoring a tab, shows the browser's old copy of the page. */
export function isOldCopy(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'back_forward';
}
