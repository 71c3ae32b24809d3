// The only script that a page names. It is tiny, so a page that the server rendered paints before
// the app's scripts compete with its styles, font and pictures for a slow connection.
import { SCRIPTS_ID } from '@shared/site/element-ids';
import { isSignOutPending } from '@/api/pending-sign-out';
import { holdEarlyInput, releaseEarlyInput } from '@/app/early-input';
import { isOldCopy, opensAtTop } from '@/app/page-load';
import { readPageMeasure, scrollKeyOf } from '@/lib/scroll-memory';
import { noteOrigin } from '@/lib/visitor-origin';
import './theme.css';

/** A hidden tab never paints, and a slow picture must not keep the buttons waiting. */
const LONGEST_WAIT_MS = 1000;

async function firstScreenPainted(): Promise<void> {
  await Promise.all([
    new Promise((resolve) => window.addEventListener('load', resolve)),
    new Promise((resolve) =>
      new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }),
    ),
  ]);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * The browser restores the scroll position of a rendered page itself, but only if the page is as
 * tall as it was. A list arrives with its first page alone. `RestoreScroll` lets the height go.
 */
function restoreHeight(): void {
  // As the router keeps an entry in the history.
  const { key = 'default', usr } = (history.state ?? {}) as { key?: string; usr?: unknown };
  const { pathname, search, hash } = location;
  const place = scrollKeyOf({ key, pathname, search, hash, state: usr });
  const height = readPageMeasure(place, 'height');
  if (height > 0) document.body.style.minHeight = `${height}px`;
}

/** Ends `drawn-late` in theme.css, whose guessed heights would spoil any scroll position. */
function markInUse(): void {
  document.documentElement.dataset.inUse = '';
}

async function showServedPage(isMembers: boolean): Promise<void> {
  // That member may have signed out since, and left the device to somebody else.
  if (isMembers && (isOldCopy() || isSignOutPending())) {
    document.getElementById('root')?.replaceChildren();
    return;
  }
  restoreHeight();
  holdEarlyInput();
  await Promise.race([
    firstScreenPainted(),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
}

async function boot(): Promise<void> {
  // Here, because a link that is followed before the app has loaded replaces the referrer.
  noteOrigin();
  const scripts = document.getElementById(SCRIPTS_ID);
  if (!scripts || !opensAtTop()) markInUse();
  for (const type of ['scroll', 'pointerdown', 'keydown', 'click'])
    window.addEventListener(type, markInUse, { once: true, capture: true });
  if (scripts instanceof HTMLTemplateElement) {
    await showServedPage(scripts.dataset.viewer === 'member');
    document.head.append(scripts.content);
  }
  // Without the app, links and the search form still work as the browser's own.
  await import('./main').catch((error: unknown) => {
    releaseEarlyInput();
    throw error;
  });
}

void boot();
