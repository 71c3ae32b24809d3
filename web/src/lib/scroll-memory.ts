// Remembers the size of each page in this tab's history, so that Back and a reload can restore its
// scroll position.
import type { Location } from 'react-router-dom';

/** A link with this as its `state` restores an earlier page's scroll position, as Back would. */
export interface ScrollState {
  place: string;
}

// Every freshly loaded page has the key "default", and would inherit the last one's position.
// Keys are stored, so a fragment that holds a token stays out of them.
export function scrollKeyOf({ key, pathname, search, hash, state }: Location): string {
  const holdsToken = hash.includes('=') || pathname === '/plans/shared';
  const own = key === 'default' ? pathname + search + (holdsToken ? '' : hash) : key;
  return (state as Partial<ScrollState> | null)?.place ?? own;
}

/** The page's height in pixels, and how many pages its list had. */
type PageMeasure = 'height' | 'pages';

/** Zero for a page that has not been visited. */
export function readPageMeasure(place: string, measure: PageMeasure): number {
  try {
    return Number(sessionStorage.getItem(`drillbook_${measure}:${place}`));
  } catch {
    return 0;
  }
}

export function writePageMeasure(place: string, measure: PageMeasure, value: number): void {
  try {
    sessionStorage.setItem(`drillbook_${measure}:${place}`, String(value));
  } catch {
    // Storage is full or denied, so Back leads to the top of the page.
  }
}
