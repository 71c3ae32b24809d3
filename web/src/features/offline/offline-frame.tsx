import { useQuery } from '@tanstack/react-query';
import { Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { sessionQuery } from '@/api/session';
import {
  AlertDialog,
  AlertDialogAction,
  AlertDialogCancel,
  AlertDialogContent,
  AlertDialogDescription,
  AlertDialogFooter,
  AlertDialogHeader,
  AlertDialogTitle,
  AlertDialogTrigger,
} from '@/components/ui/alert-dialog';
import { Button } from '@/components/ui/button';
import { goOnline } from './connection';
import { readDevice, useDeviceMemberId } from './device';

interface OfflineFrameProps {
  onSignOut: () => void;
  /** Comes first, at the screen's full width. */
  lead?: ReactNode;
  children: ReactNode;
}

/** Stands in for the site's header, which needs the server. */
export function OfflineFrame({ onSignOut, lead, children }: OfflineFrameProps): ReactNode {
  const isSignedIn = useDeviceMemberId() !== null;
  const session = useQuery({ ...sessionQuery, staleTime: 0, refetchInterval: 20_000 });
  const isBack = session.isFetchedAfterMount && session.isSuccess;
  // If the device is online, it may be the site that is down.
  const trouble = navigator.onLine ? "The site can't be reached." : "You're offline.";

  return (
    <>
      <header className="border-b bg-card">
        <div className="page-width flex h-16 items-center justify-between gap-4">
          <Link to="/" className="flex min-h-11 min-w-0 items-center gap-2.5 rounded-xl">
            <img src="/static/icon.svg" alt="" className="size-9" />
            <span className="truncate font-heading text-xl font-bold tracking-tight">
              {readDevice()?.siteName}
            </span>
          </Link>
          {isSignedIn && <SignOutButton onConfirm={onSignOut} />}
        </div>
        <div
          className={isBack ? 'bg-accent text-accent-foreground' : 'bg-warning-soft text-warning'}
        >
          <div className="page-width flex items-center gap-2.5 py-1.5">
            {isBack ? <Wifi className="size-5" /> : <WifiOff className="size-5" />}
            <p role="status" className="flex-1 font-semibold">
              {isBack ? 'The site can be reached again.' : trouble}
            </p>
            <Button variant="outline" size="sm" onClick={goOnline}>
              {isBack ? 'Open the full site' : 'Try again'}
            </Button>
          </div>
        </div>
      </header>
      <main>
        {lead}
        <div className="page-width py-6 sm:py-10">{children}</div>
      </main>
    </>
  );
}

function SignOutButton({ onConfirm }: { onConfirm: () => void }): ReactNode {
  return (
    <AlertDialog>
      <AlertDialogTrigger asChild>
        <Button variant="ghost">Sign Out</Button>
      </AlertDialogTrigger>
      <AlertDialogContent>
        <AlertDialogHeader>
          <AlertDialogTitle>Sign out?</AlertDialogTitle>
          <AlertDialogDescription>
            All that is kept on this device is removed. You need a connection to get it back.
          </AlertDialogDescription>
        </AlertDialogHeader>
        <AlertDialogFooter>
          <AlertDialogCancel>Stay signed in</AlertDialogCancel>
          <AlertDialogAction variant="destructive" onClick={onConfirm}>
            Sign Out
          </AlertDialogAction>
        </AlertDialogFooter>
      </AlertDialogContent>
    </AlertDialog>
  );
}
