import type { ReactNode } from 'react';
import { TriangleAlert } from 'lucide-react';
import { isRouteErrorResponse, useRouteError } from 'react-router-dom';
import { errorMessage } from '@/api/client';
import { MessagePage } from '@/components/message-page';
import { Button } from '@/components/ui/button';

/** Both ways out load the page afresh, which also mends a tab left open across an upgrade. */
export function ErrorScreen(): ReactNode {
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
