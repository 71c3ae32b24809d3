import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router-dom';
import { queryClient } from '@/api/query-client';
import { App } from '@/app/app';
import { releaseEarlyInput, replayEarlyInput } from '@/app/early-input';
import { fillCache } from '@/app/first-data';
import { isOldCopy } from '@/app/page-load';
import { ALREADY_LOADED, loadRoutesAt, routes } from '@/app/router';
import { listenForScriptLoadErrors } from '@/app/script-load-errors';
import { takeServedData } from '@/app/served-page';
import { startOfflineSupport } from '@/features/offline/offline-support';
import { forgetOldDraft } from '@/features/teams/start/stored-draft';
import { assumeRegionUnits, syncUnitsWithAccount } from '@/features/units/use-units';
import { listenForBack } from '@/lib/back-closes-dialogs';
import { forgetOrigin } from '@/lib/visitor-origin';

function onHydrated(): void {
  if (isOldCopy()) void queryClient.invalidateQueries();
  // Not within the effect, where React would not render between one event and the next.
  setTimeout(() => void replayEarlyInput());
}

async function start(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  listenForScriptLoadErrors();
  startOfflineSupport();
  syncUnitsWithAccount();
  listenForBack();
  forgetOldDraft();
  const data = takeServedData();
  if (data?.session.user) forgetOrigin();
  if (data) fillCache(queryClient, data);
  if (data && !data.session.user?.units) assumeRegionUnits(data.units);

  // If the route's code fails to load, the router tries again below and shows what went wrong.
  if (data && root.hasChildNodes() && (await loadRoutesAt(location.pathname).catch(() => null))) {
    const router = createBrowserRouter(routes, ALREADY_LOADED);
    const app = (
      <App queryClient={queryClient} router={router} units={data.units} onShown={onHydrated} />
    );
    // A transition hydrates in short slices, between which the browser stays responsive.
    startTransition(() => void hydrateRoot(root, app));
    return;
  }
  releaseEarlyInput();
  createRoot(root).render(<App queryClient={queryClient} router={createBrowserRouter(routes)} />);
}

void start();
