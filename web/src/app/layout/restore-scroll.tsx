import { useLayoutEffect, type ReactNode } from 'react';
import { Outlet, ScrollRestoration } from 'react-router-dom';
import { queryClient } from '@/api/query-client';
import { scrollKeyOf, readPageMeasure, writePageMeasure } from '@/lib/scroll-memory';
import { useScrollKey } from '@/lib/use-scroll-key';

/** Longer than the gap between one page of a list and the request for the next. */
const IDLE_MS = 600;

/**
 * After Back, a page may have to fetch its content again. This holds the page at its old height
 * until nothing is loading, so that its scroll position can be restored at once. Returns a function
 * that releases the height early.
 */
function holdHeight(height: number): () => void {
  const { style } = document.body;
  style.minHeight = `${height}px`;
  // Otherwise the browser would scroll along as the arriving content pushes things down.
  style.overflowAnchor = 'none';

  let timer: number | undefined;
  const releaseWhenIdle = (): void => {
    clearTimeout(timer);
    if (queryClient.isFetching() === 0) timer = window.setTimeout(release, IDLE_MS);
  };
  const unsubscribe = queryClient.getQueryCache().subscribe(releaseWhenIdle);
  function release(): void {
    clearTimeout(timer);
    unsubscribe();
    style.minHeight = style.overflowAnchor = '';
  }
  releaseWhenIdle();
  return release;
}

function KeepHeight(): null {
  const scrollKey = useScrollKey();
  useLayoutEffect(() => {
    const height = readPageMeasure(scrollKey, 'height');
    const release = height > 0 ? holdHeight(height) : undefined;
    const sizes = new ResizeObserver(() =>
      writePageMeasure(scrollKey, 'height', document.body.offsetHeight),
    );
    sizes.observe(document.body);
    return () => {
      sizes.disconnect();
      release?.();
    };
  }, [scrollKey]);
  return null;
}

/**
 * Wraps every page, including field mode and the offline pages, so that Back and a reload restore
 * the scroll position.
 */
export function RestoreScroll(): ReactNode {
  return (
    <>
      <Outlet />
      <KeepHeight />
      <ScrollRestoration getKey={scrollKeyOf} />
    </>
  );
}
