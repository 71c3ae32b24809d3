import type { ReactNode } from 'react';
import { CloudOff } from 'lucide-react';
import { errorMessage } from '@/api/client';
import { EmptyState } from './empty-state';
import { Button } from './ui/button';

interface LoadErrorProps {
  /** Completes "Could not load …". */
  what: string;
  query: { error: unknown; isFetching: boolean; refetch: () => Promise<unknown> };
}

export function LoadError({ what, query }: LoadErrorProps): ReactNode {
  return (
    <div role="alert">
      <EmptyState
        icon={CloudOff}
        title={`Could not load ${what}.`}
        text={errorMessage(query.error)}
      >
        <Button busy={query.isFetching} onClick={() => void query.refetch()}>
          Retry
        </Button>
      </EmptyState>
    </div>
  );
}
