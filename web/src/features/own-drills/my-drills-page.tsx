import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { PencilRuler, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import { LIMITS } from '@shared/input/limits';
import { useHasProAccess, useIsKnownFree } from '@/api/membership';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Notice } from '@/components/notice';
import { SearchBox } from '@/components/search-box';
import { Button } from '@/components/ui/button';
import {
  DrillGrid,
  DrillGridSkeleton,
  type DrillCardComponent,
} from '@/features/drills/drill-grid';
import { drillsOf, LoadMoreDrills } from '@/features/drills/load-more-drills';
import { authPath } from '@/lib/auth-path';
import { checkoutPath } from '@/lib/checkout-path';
import { countOf } from '@/lib/format';
import { MY_DRILLS_PATH, NEW_DRILL_PATH } from '@/lib/own-drill-paths';
import { myDrillsQuery } from './api';
import { RecentlyDeleted, UndoDelete } from './deleted-drills';
import { UnsavedDrills } from './unsaved-drills';

export function MyDrillsPage({ Card }: { Card: DrillCardComponent }): ReactNode {
  const user = useUser();
  return (
    <div className="page-width pt-4 sm:pt-10">
      <div className="mb-3 flex items-center justify-between gap-3 sm:mb-6">
        <h1 className="text-3xl sm:text-5xl">My Drills</h1>
        <ButtonLink to={NEW_DRILL_PATH}>
          <Plus /> New drill
        </ButtonLink>
      </div>
      {user && <UndoDelete />}
      <UnsavedDrills className="mb-3" />
      {user ? <List Card={Card} /> : <NoDrills />}
      {user && <RecentlyDeleted />}
    </div>
  );
}

function List({ Card }: { Card: DrillCardComponent }): ReactNode {
  const [params, setParams] = useSearchParams();
  const state: unknown = useLocation().state;
  const q = (params.get('q') ?? '').slice(0, LIMITS.search);
  const query = useInfiniteQuery({ ...myDrillsQuery(q), placeholderData: keepPreviousData });
  const isPro = useHasProAccess();
  const hasProEnded = useIsKnownFree();
  const search = (text: string): void =>
    setParams(text ? { q: text } : {}, { replace: true, preventScrollReset: true, state });

  const first = query.data?.pages[0];
  if (!first)
    return query.isError ? <LoadError what="your drills" query={query} /> : <DrillGridSkeleton />;
  if (first.count === 0) return <NoDrills />;
  const drills = drillsOf(query);
  const isInexact = first.isNearest || first.correctedQuery !== null;
  return (
    <>
      {hasProEnded && (
        <Notice title="Your drills are all still here" className="mb-3">
          Without Pro you can open, plan and print them, but not change them or make more. A copy of
          a Pro drill is locked, as its source is.{' '}
          <Link to={checkoutPath('own-drills')} className="link">
            Go Pro
          </Link>
        </Notice>
      )}
      {isPro && first.count >= LIMITS.ownDrills && (
        <Notice tone="warning" className="mb-3">
          {LIMITS.ownDrills} drills is the most that you can have. Delete one to make room.
        </Notice>
      )}
      <SearchBox
        value={q}
        onSearch={search}
        field={{ 'aria-label': 'Search my drills', placeholder: 'Search my drills' }}
      />
      <p role="status" className="my-3 text-sm text-muted-foreground">
        {query.isPlaceholderData
          ? 'Loading drills...'
          : !q
            ? `${first.count} of ${LIMITS.ownDrills} drills`
            : isInexact
              ? 'No exact match. These are the nearest.'
              : `${countOf(first.total, 'drill')} found`}
      </p>
      {drills.length > 0 ? (
        <DrillGrid drills={drills} Card={Card} />
      ) : (
        <EmptyState icon={SearchX} title="None of your drills match." text="Try fewer words.">
          <Button onClick={() => search('')}>Clear search</Button>
          <ButtonLink to={`/drills?q=${encodeURIComponent(q)}`} variant="outline">
            Search the library
          </ButtonLink>
        </EmptyState>
      )}
      <LoadMoreDrills query={query} />
    </>
  );
}

function NoDrills(): ReactNode {
  const isGuest = useUser() === null;
  const isPro = useHasProAccess();
  const how =
    'Draw one, or open a drill of the library and choose “Copy and adapt”. Then plan, print and run it like any other.';
  return (
    <EmptyState
      icon={PencilRuler}
      title={isGuest ? 'Make drills of your own.' : 'No drills of your own yet.'}
      text={isPro ? how : `${how} The editor is free to try, and saving takes Pro.`}
    >
      <ButtonLink to={NEW_DRILL_PATH}>{isPro ? 'Draw a drill' : 'Try the editor'}</ButtonLink>
      <ButtonLink to={isGuest ? authPath(MY_DRILLS_PATH) : '/drills'} variant="outline">
        {isGuest ? 'Sign In' : 'Browse Drills'}
      </ButtonLink>
    </EmptyState>
  );
}
