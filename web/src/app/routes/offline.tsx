import { ArrowLeft, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, matchPath, Navigate, useLocation, useMatch } from 'react-router-dom';
import type { KeptDrill } from '@shared/field/kept';
import { describeDrillKit } from '@shared/planning/kit';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { factLine } from '@/features/drills/facts';
import { DrillGuide } from '@/features/field/drill-guide';
import { MatchesPage } from '@/features/match/list/matches-page';
import { MatchPage } from '@/features/match/match-page';
import { MATCHES_PATH, matchPath as pathOfMatch, VISITOR_PATH } from '@/features/match/paths';
import { VisitorPage } from '@/features/match/visitor-page';
import { holdsTeams } from '@/features/offline/device';
import { KeptList } from '@/features/offline/kept-list';
import { OfflineFrame } from '@/features/offline/offline-frame';
import { useOfflineCopies } from '@/features/offline/offline-store';
import { useDocumentTitle } from '@/features/offline/use-document-title';
import CoachHome from '../coach-home';
import { signOut } from '../sign-out';

/** Answers for every address while the server can't be reached. */
export default function OfflineRoutes(): ReactNode {
  const isTeamHome = useMatch('/') !== null && holdsTeams();
  const matchPage = matchPageAt(useLocation().pathname);
  return (
    <OfflineFrame onSignOut={() => void signOut()} lead={isTeamHome ? <CoachHome /> : matchPage}>
      {isTeamHome ? <RestOfHome /> : matchPage ? <MatchTitle /> : <OfflinePage />}
    </OfflineFrame>
  );
}

/** Match day's pages are the same with and without a network. */
function matchPageAt(pathname: string): ReactNode {
  if (matchPath(VISITOR_PATH, pathname)) return <VisitorPage />;
  if (!holdsTeams()) return null;
  if (matchPath(MATCHES_PATH, pathname)) return <MatchesPage />;
  const { id, matchId } = matchPath(pathOfMatch(':id', ':matchId'), pathname)?.params ?? {};
  return id && matchId ? <MatchPage teamId={id} matchId={matchId} /> : null;
}

function MatchTitle(): null {
  useDocumentTitle('Match Day');
  return null;
}

function RestOfHome(): ReactNode {
  useDocumentTitle('Offline');
  return (
    <div className="flex gap-2 max-sm:flex-col">
      <ButtonLink to={MATCHES_PATH} variant="outline">
        Matches
      </ButtonLink>
      <ButtonLink to="/field" variant="outline">
        See all that is kept
      </ButtonLink>
    </div>
  );
}

function OfflinePage(): ReactNode {
  const { pathname, hash } = useLocation();
  const { data: copies, isPending } = useOfflineCopies();
  const match = (pattern: string): ReturnType<typeof matchPath> => matchPath(pattern, pathname);

  if (['/', '/field', '/plans', '/saved'].some(match))
    return <KeptPage favoritesFirst={match('/saved') !== null} />;
  if (match('/plans/shared')) return <Navigate to={`/field/shared${hash}`} replace />;
  if (isPending) return null;

  const plan = copies?.plans.find(({ id }) => id === match('/plans/:id')?.params.id);
  if (plan) return <Navigate to={`/field/${plan.id}`} replace />;
  const drill = [copies?.favorites, ...(copies?.plans ?? [])]
    .flatMap((kept) => kept?.drills ?? [])
    .find(({ id }) => id === match('/drill/:id')?.params.id);
  return drill ? <DrillPage drill={drill} /> : <NotKeptPage />;
}

function KeptPage({ favoritesFirst }: { favoritesFirst: boolean }): ReactNode {
  useDocumentTitle('Kept offline');
  return (
    <>
      <h1 className="mb-6 text-3xl sm:text-5xl">Kept offline</h1>
      <KeptList favoritesFirst={favoritesFirst} />
    </>
  );
}

function DrillPage({ drill }: { drill: KeptDrill }): ReactNode {
  useDocumentTitle(drill.title);
  return (
    <article className="-mt-4">
      <Link to="/saved" className="flex min-h-11 w-fit items-center gap-1.5 font-medium">
        <ArrowLeft className="size-4" /> Kept offline
      </Link>
      <h1 className="text-3xl sm:text-5xl">{drill.title}</h1>
      <p className="mt-1 mb-4 text-lg">{factLine(drill)}</p>
      <DrillGuide key={drill.id} drill={drill} kit={describeDrillKit(drill)} />
    </article>
  );
}

function NotKeptPage(): ReactNode {
  useDocumentTitle('Offline');
  return (
    <MessagePage
      icon={WifiOff}
      title="This page needs a connection."
      text="The plans and favorites that you kept on this device still open."
    >
      <ButtonLink to="/field">See what is kept</ButtonLink>
    </MessagePage>
  );
}
