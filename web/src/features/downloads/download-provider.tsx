import { useMutation, type MutationFilters } from '@tanstack/react-query';
import { createContext, Suspense, useState, type ComponentType, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { hasCode } from '@/api/client';
import type { Drill } from '@/api/drills';
import { useUser } from '@/api/session';
import { checkoutPath } from '@/lib/checkout-path';
import { rememberWantedDrill } from '@/lib/wanted-drill';
import { announceFailure, downloadDrill } from './download-drill';

const DOWNLOAD_KEY = ['download'];

export function downloadsOf({ id }: Drill): MutationFilters {
  return {
    mutationKey: DOWNLOAD_KEY,
    predicate: ({ state }) => (state.variables as Drill | undefined)?.id === id,
  };
}

export const StartDownload = createContext<((drill: Drill) => void) | null>(null);

interface DownloadProviderProps {
  /** Opens when a guest asks for a PDF. It may be lazy. */
  SignInDialog: ComponentType<{ drill: Drill; onSignedIn: () => void; onClose: () => void }>;
  children: ReactNode;
}

/** Sits above the pages, because signing in reloads the list whose card asked for the download. */
export function DownloadProvider({ SignInDialog, children }: DownloadProviderProps): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [asking, setAsking] = useState<{ drill: Drill; pathname: string } | null>(null);
  if (asking && asking.pathname !== pathname) setAsking(null);

  const download = useMutation({
    mutationKey: DOWNLOAD_KEY,
    mutationFn: downloadDrill,
    onError: (error, drill) => {
      if (hasCode(error, 'pro_required', 'download_limit')) rememberWantedDrill(drill);
      if (hasCode(error, 'unauthenticated')) setAsking({ drill, pathname });
      else
        announceFailure(
          error,
          () =>
            void navigate(
              checkoutPath(
                hasCode(error, 'download_limit') ? 'download-limit' : 'locked-drill',
                drill,
              ),
            ),
        );
    },
  });

  function start(drill: Drill): void {
    if (user) download.mutate(drill);
    else setAsking({ drill, pathname });
  }

  return (
    <StartDownload value={start}>
      {children}
      <Suspense>
        {asking && (
          <SignInDialog
            drill={asking.drill}
            onClose={() => setAsking(null)}
            onSignedIn={() => {
              setAsking(null);
              download.mutate(asking.drill);
            }}
          />
        )}
      </Suspense>
    </StartDownload>
  );
}
