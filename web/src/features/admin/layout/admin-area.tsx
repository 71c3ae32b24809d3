import { useQuery } from '@tanstack/react-query';
import { Menu, PanelLeft } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { useLocation, useRoutes } from 'react-router-dom';
import { Button } from '@/components/ui/button';
import { Loaded, RowsSkeleton } from '../shared/loaded';
import { settingsQuery } from '../shared/queries';
import { ADMIN_ROUTES } from './admin-routes';
import { Sidebar } from './sidebar';
import { useSidebar } from './use-sidebar';

/** `userMenu` is the site header's own. */
export default function AdminArea({ userMenu }: { userMenu: ReactNode }): ReactNode {
  const sidebar = useSidebar();
  const page = useRoutes(ADMIN_ROUTES);
  const { pathname } = useLocation();
  // Pages write dates in the site's time zone.
  const settings = useQuery(settingsQuery);
  return (
    <div className="flex min-h-dvh">
      <Sidebar {...sidebar} />
      <div className="min-w-0 flex-1">
        <header className="flex h-16 items-center gap-2 border-b bg-card pr-4 pl-2 sm:pr-6 sm:pl-3">
          <Button
            variant="ghost"
            size="icon"
            aria-label="Toggle Sidebar"
            aria-expanded={sidebar.open}
            aria-keyshortcuts="Control+B Meta+B"
            title="Toggle Sidebar (Ctrl or ⌘ + B)"
            className="[&_svg]:size-5"
            onClick={sidebar.toggle}
          >
            {sidebar.isSheet ? <Menu /> : <PanelLeft />}
          </Button>
          <p className="mr-auto font-heading text-lg font-bold">Admin Panel</p>
          {userMenu}
        </header>
        <main
          id="content"
          tabIndex={-1}
          className="@container mx-auto flex w-full max-w-7xl flex-col gap-5 px-4 pt-6 pb-16 sm:gap-6 sm:px-6"
        >
          <Loaded query={settings} what="the admin area">
            {() => (
              <Suspense key={pathname} fallback={<RowsSkeleton />}>
                {page}
              </Suspense>
            )}
          </Loaded>
        </main>
      </div>
    </div>
  );
}
