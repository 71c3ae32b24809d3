// The only script that a page names. It is tiny, so a page that the server rendered paints before
// the app's scripts compete with its styles, font and pictures for a slow connection.
import { SCRIPTS_ID } from '@shared/site/element-ids';
import { holdEarlyInput, releaseEarlyInput } from '@/app/early-input';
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

async function boot(): Promise<void> {
  const scripts = document.getElementById(SCRIPTS_ID);
  if (scripts instanceof HTMLTemplateElement) {
    holdEarlyInput();
    await Promise.race([
      firstScreenPainted(),
      new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
    ]);
    document.head.append(scripts.content);
  }
  // Without the app, links and the search form still work as the browser's own.
  await import('./main').catch((error: unknown) => {
    releaseEarlyInput();
    throw error;
  });
}

void boot();
