import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { TriangleAlert } from 'lucide-react';
import { isRouteErrorResponse, useMatch, useRouteError } from 'react-router-dom';
import { errorMessage } from '@/api/client';
import { MessagePage } from '@/components/message-page';
import { Button } from '@/components/ui/button';
import { isOffline } from '@/features/offline/connection';
import { isMissingCode, reloadForNewCode } from './missing-code';
import { StartingScreen } from './starting-screen';

const OfflineRoutes = lazy(() => import('./routes/offline').catch(() => ({ default: Failure })));

/** What the router shows in place of a page that failed. */
export function ErrorScreen(): ReactNode {
  const error = useRouteError();
  // A practice needs no network, so being offline is not what went wrong with it.
  const isPractice = useMatch('/field/:id') !== null;
  const [pastMending, setPastMending] = useState<unknown>();
  const isMending = isMissingCode(error) && !isOffline() && error !== pastMending;
  useEffect(() => {
    if (!isMending) return;
    void reloadForNewCode().then((reloads) => reloads || setPastMending(error));
  }, [error, isMending]);

  if (isMending) return <StartingScreen />;
  if (!isOffline() || isPractice) return <Failure />;
  return (
    <Suspense fallback={<StartingScreen />}>
      <OfflineRoutes />
    </Suspense>
  );
}

/** Both ways out load the page afresh. */
function Failure(): ReactNode {
  const error = useRouteError();
  return (
    <main>
      <MessagePage
        icon={TriangleAlert}
        title="Unexpected Application Error!"
        text={isRouteErrorResponse(error) ? error.statusText : errorMessage(error)}
      >
        <Button onClick={() => window.location.reload()}>Reload the page</Button>
        <Button asChild variant="outline">
          <a href="/">Return to Home</a>
        </Button>
      </MessagePage>
    </main>
  );
}
