import { QueryClientProvider } from '@tanstack/react-query';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider, type DataRouter } from 'react-router-dom';
import { queryClient } from '@/api/query-client';
import { takeFirstData } from '@/app/first-data';
import { markFirstPageLoad } from '@/app/first-page-load';
import { routes } from '@/app/router';
import { startOfflineSupport } from '@/features/offline/offline-support';
import { forgetOldDraft } from '@/features/teams/start/stored-draft';
import { syncUnitsWithAccount } from '@/features/units/use-units';
import { listenForBack } from '@/lib/back-closes-dialogs';
import { cn } from '@/lib/cn';
import './theme.css';

function show(root: HTMLElement, router: DataRouter): void {
  const app = createRoot(root);
  // A transition renders in short slices, between which the browser stays responsive.
  startTransition(() =>
    app.render(
      <StrictMode>
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={router} />
        </QueryClientProvider>
      </StrictMode>,
    ),
  );
}

/** Unlike a timer, a message isn't delayed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** Each step is about as long as a task may be on a slow phone, so each gets a task of its own. */
async function start(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  startOfflineSupport();
  syncUnitsWithAccount();
  listenForBack();
  forgetOldDraft();
  await nextTask();
  takeFirstData();
  markFirstPageLoad();
  await nextTask();
  // Its first call builds its table of classes.
  cn('flex');
  await nextTask();
  // A router starts loading as soon as it is made.
  const router = createBrowserRouter(routes);

  // What the server has painted stays until the page is ready to take its place.
  if (!root.hasChildNodes() || router.state.initialized) {
    show(root, router);
    return;
  }
  const stopWaiting = router.subscribe(({ initialized }) => {
    if (!initialized) return;
    // The router holds an update for RouterProvider only while it has no other subscriber.
    stopWaiting();
    show(root, router);
  });
}

void start();
