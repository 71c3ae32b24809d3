import { Children, startTransition, useEffect, useState, type ReactNode } from 'react';

/** A page that opens at a fragment has to be whole before it can be scrolled there. */
function isArrivingOnPhone(): boolean {
  const isArriving = 'arriving' in document.documentElement.dataset;
  return isArriving && !location.hash && matchMedia('(width < 40rem)').matches;
}

interface InStagesProps {
  /** How many children it takes to fill a phone's screen. */
  first: number;
  each?: number;
  children: ReactNode;
}

/**
 * On the first page of a visit, a phone gets its first screen at once and the rest a little at a
 * time, so that it never stops answering to touch.
 */
export function InStages({ first, each = 1, children }: InStagesProps): ReactNode {
  const all = Children.toArray(children);
  const [shown, setShown] = useState(() => (isArrivingOnPhone() ? first : Infinity));
  const next = shown + each < all.length ? shown + each : Infinity;
  useEffect(() => startTransition(() => setShown(next)), [next]);
  return all.slice(0, shown);
}
