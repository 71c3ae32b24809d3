import { useEffect, useRef, type ReactNode } from 'react';
import {
  Outlet,
  ScrollRestoration,
  useLocation,
  useNavigation,
  type Location,
} from 'react-router-dom';
import { PAGES } from '@shared/pages';
import { PageMeta } from '@/components/page-meta';
import { Toaster } from '@/components/ui/toaster';
import { DownloadProvider } from '@/features/downloads/download-provider';
import { useMergeGuestFavorites } from '@/features/favorites/use-favorites';
import { PaymentFailedBanner } from '@/features/membership/payment-failed-banner';
import { Footer } from './footer';
import { Header } from './header';
import { LocalModeBanner } from './local-mode-banner';
import { useFollowViewer } from './use-follow-viewer';

// Every freshly loaded page has the key "default", and would inherit the last one's position.
// Keys are stored, so a fragment that holds a token stays out of them.
function scrollKey({ key, pathname, search, hash }: Location): string {
  return key === 'default' ? pathname + search + (hash.includes('=') ? '' : hash) : key;
}

export function RootLayout(): ReactNode {
  const { pathname } = useLocation();
  const navigating = useNavigation().state !== 'idle';
  const page = PAGES[pathname.replace(/(.)\/$/, '$1')];
  useFollowViewer();
  useMergeGuestFavorites();

  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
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
          main.current?.focus();
        }}
      >
        Skip to content
      </a>
      {navigating && <div className="fixed inset-x-0 top-0 z-50 h-0.5 animate-pulse bg-primary" />}
      <LocalModeBanner />
      <Header />
      <PaymentFailedBanner />
      <main id="content" ref={main} tabIndex={-1} className="flex-1">
        <DownloadProvider>
          <Outlet />
        </DownloadProvider>
      </main>
      <Footer />
      <Toaster />
      <ScrollRestoration getKey={scrollKey} />
    </div>
  );
}
