import { lazy, Suspense, useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { Outlet, useLocation, useMatch, useNavigation } from 'react-router-dom';
import { PAGES } from '@shared/site/pages';
import { useHasTeam } from '@/api/has-team';
import { useMembership } from '@/api/membership';
import { PageMeta } from '@/components/page-meta';
import { Toaster } from '@/components/ui/toaster';
import { DownloadProvider } from '@/features/downloads/download-provider';
import { useMergeGuestFavorites } from '@/features/favorites/use-merge-guest-favorites';
import { PaymentFailedBanner } from '@/features/membership/payment-failed-banner';
import { holdsTeams } from '@/features/offline/device';
import { OfflineSupport } from '@/features/offline/offline-support';
import { useBrowserValue } from '@/lib/browser-value';
import { BottomBar } from './bottom-bar';
import { Footer } from './footer';
import { Header } from './header';
import { LocalModeBanner } from './local-mode-banner';
import { useReloadOnViewerChange } from './use-reload-on-viewer-change';

const DownloadSignInDialog = lazy(() => import('@/features/auth/download-sign-in-dialog'));

// The site works without these two, so a failure to load one is no reason to take the page down.
const TeamUpkeep = lazy<ComponentType>(() =>
  import('../team-upkeep').catch(() => ({ default: () => null })),
);

const CancellationQuestion = lazy<ComponentType>(() =>
  import('@/features/membership/cancellation-question')
    .then(({ CancellationQuestion }) => ({ default: CancellationQuestion }))
    .catch(() => ({ default: () => null })),
);

// The admin area has a main element of its own, so it is found by its id.
function focusContent(options?: FocusOptions): void {
  document.getElementById('content')?.focus(options);
}

export function RootLayout(): ReactNode {
  const { pathname } = useLocation();
  const navigating = useNavigation().state !== 'idle';
  const page = PAGES[pathname.replace(/(.)\/$/, '$1')];
  const inAdminArea = useMatch('/admin/*') !== null;
  const hasTeam = useHasTeam();
  // The device of a coach who has left their last team still has to be cleared.
  const needsUpkeep = useBrowserValue(() => hasTeam === true || holdsTeams(), false);
  const hasCanceled = useMembership()?.asksWhyCanceled === true;
  const asksWhy = useBrowserValue(() => hasCanceled, false);
  useReloadOnViewerChange();
  useMergeGuestFavorites();

  const shownPath = useRef(pathname);
  useEffect(() => {
    if (shownPath.current !== pathname) focusContent({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className="flex min-h-dvh flex-col">
      {page && <PageMeta {...page} />}
      <a
        href="#content"
        className="fixed -top-20 left-2 z-50 rounded-xl bg-primary px-4 py-3 font-semibold text-primary-foreground focus:top-2"
        onClick={(event) => {
          // The fragment may hold a token from a mail.
          event.preventDefault();
          focusContent();
        }}
      >
        Skip to content
      </a>
      {navigating && <div className="fixed inset-x-0 top-0 z-50 h-0.5 animate-pulse bg-primary" />}
      {inAdminArea ? (
        <Outlet />
      ) : (
        <>
          <LocalModeBanner />
          <Header />
          <PaymentFailedBanner />
          {asksWhy && (
            <Suspense>
              <CancellationQuestion />
            </Suspense>
          )}
          <main id="content" tabIndex={-1} className="flex-1">
            <DownloadProvider SignInDialog={DownloadSignInDialog}>
              <Outlet />
            </DownloadProvider>
          </main>
          <Footer />
          {hasTeam && <BottomBar />}
        </>
      )}
      <Toaster />
      <OfflineSupport />
      <Suspense>{needsUpkeep && <TeamUpkeep />}</Suspense>
    </div>
  );
}
