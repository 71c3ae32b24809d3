// The entry of the bundle that the server loads. src/modules/site/page-renderer.ts calls it.
import { QueryClient } from '@tanstack/react-query';
import { prerenderToNodeStream } from 'react-dom/static';
import { createMemoryRouter } from 'react-router-dom';
import { queryClient as browserClient } from '@/api/query-client';
import { App } from '@/app/app';
import { fillCache, type FirstAnswers } from '@/app/first-data';
import { ALREADY_LOADED, loadRoutesAt } from '@/app/router';

/** The markup of the page at `url`. `json` is the very text that the browser will start from. */
export async function renderPage(url: string, json: string): Promise<NodeJS.ReadableStream> {
  const data = JSON.parse(json) as FirstAnswers;
  // A cache of its own, so that nothing of one viewer can reach another.
  const queryClient = new QueryClient({ defaultOptions: browserClient.getDefaultOptions() });
  fillCache(queryClient, data);
  const routes = await loadRoutesAt(url);
  const router = createMemoryRouter(routes, { ...ALREADY_LOADED, initialEntries: [url] });
  const errors: unknown[] = [];
  const { prelude } = await prerenderToNodeStream(
    <App queryClient={queryClient} router={router} units={data.units} />,
    // React would send a large part last, with an inline script to move it into place.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw errors[0];
  return prelude;
}
