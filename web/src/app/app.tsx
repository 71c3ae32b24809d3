import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import { StrictMode, useEffect, type ReactNode } from 'react';
import { RouterProvider, type DataRouter } from 'react-router-dom';
import { DEFAULT_UNITS, type Units } from '@shared/format/units';
import { ServerUnits } from '@/features/units/use-units';

interface AppProps {
  queryClient: QueryClient;
  router: DataRouter;
  /** The units that the server rendered the page in. */
  units?: Units;
  onShown?: () => void;
}

/** The whole app, as both the server and the browser render it. */
export function App({ queryClient, router, units = DEFAULT_UNITS, onShown }: AppProps): ReactNode {
  useEffect(() => onShown?.(), [onShown]);
  return (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <ServerUnits value={units}>
          <RouterProvider router={router} />
        </ServerUnits>
      </QueryClientProvider>
    </StrictMode>
  );
}
