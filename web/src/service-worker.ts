/// <reference lib="webworker" />
// It stores the app's own files and nothing else: no API answer, and no page that the server wrote.
import { cleanupOutdatedCaches, PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import type { StoreAnswer, WorkerRequest } from './features/offline/worker-messages';

declare const self: ServiceWorkerGlobalScope;

/** With one bar of signal, a request neither succeeds nor fails. */
const WAIT_MS = 3000;
const NOT_PAGES = [/^\/(api|media|assets|static)(\/|\?|$)/i, /^[^?]*\.\w+(\?|$)/];

const files = new PrecacheController();
files.precache(self.__WB_MANIFEST);
cleanupOutdatedCaches();

const shellUrl = files.getCachedURLs().find((url) => url.endsWith('.html')) ?? '';

async function pageOrShell({ request }: { request: Request }): Promise<Response> {
  const fromServer = fetch(request);
  const inTime = await Promise.race([
    fromServer.catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, WAIT_MS, null)),
  ]);
  if (inTime && inTime.status < 500) return inTime;
  return (await files.matchPrecache(shellUrl)) ?? fromServer;
}

registerRoute(new PrecacheRoute(files));
registerRoute(new NavigationRoute(pageOrShell, { denylist: NOT_PAGES }));

async function storeFiles(event: ExtendableEvent): Promise<StoreAnswer> {
  try {
    await files.install(event);
    return 'stored';
  } catch (error) {
    return error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'failed';
  }
}

// Workbox fetches one file after another, which is slow on a phone. This fills the HTTP cache ahead of it.
async function fetchAhead(url: string): Promise<void> {
  if (!(await files.matchPrecache(url))) await (await fetch(url)).blob();
}

self.addEventListener('install', (event) =>
  event.waitUntil(Promise.allSettled(files.getCachedURLs().map(fetchAhead))),
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const request = event.data as WorkerRequest;
  const answer = (value: unknown): void => event.ports[0]?.postMessage(value);
  switch (request.type) {
    case 'store-files': {
      event.waitUntil(storeFiles(event).then(answer));
      return;
    }
    case 'has-file': {
      answer(files.getCacheKeyForURL(request.url) !== undefined);
      return;
    }
    case 'take-over': {
      event.waitUntil(self.skipWaiting());
      return;
    }
  }
});
