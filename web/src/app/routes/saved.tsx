import { useQuery } from '@tanstack/react-query';
import { FolderOpen, FolderPlus, Heart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Drill } from '@/api/drills';
import { useHasProAccess } from '@/api/membership';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Button } from '@/components/ui/button';
import { DrillGrid, DrillGridSkeleton } from '@/features/drills/drill-grid';
import { CollectionBar } from '@/features/favorites/collection-bar';
import { CollectionPicker } from '@/features/favorites/collection-picker';
import { useGuestFavorites } from '@/features/favorites/guest-favorites';
import { favoriteQueries } from '@/features/favorites/queries';
import { KeepFavoritesButton } from '@/features/offline/keep-offline-button';
import { authPath } from '@/lib/auth-path';
import { countOf } from '@/lib/format';

export default function SavedRoute(): ReactNode {
  const user = useUser();
  return (
    <div className="page-width pt-6 sm:pt-10">
      <div className="mb-5 flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-3xl sm:text-5xl">Favorite Drills</h1>
        {user && <KeepFavoritesButton />}
      </div>
      {user ? <MemberFavorites /> : <SignInPrompt />}
    </div>
  );
}

function SignInPrompt(): ReactNode {
  const { length } = useGuestFavorites();
  return (
    <EmptyState
      icon={Heart}
      title="Sign in to see your favorites."
      text={
        length > 0
          ? `We'll add the ${countOf(length, 'drill')} you saved on this device to your account.`
          : 'They follow you to every device.'
      }
    >
      <ButtonLink to={authPath('/saved')}>Sign In</ButtonLink>
      <ButtonLink to={authPath('/saved', 'signup')} variant="outline">
        Create Account
      </ButtonLink>
    </EmptyState>
  );
}

function MemberFavorites(): ReactNode {
  const favorites = useQuery(favoriteQueries.list);
  const collectionList = useQuery(favoriteQueries.collections);
  const hasPro = useHasProAccess();
  const [params] = useSearchParams();
  const [sorting, setSorting] = useState<Drill | null>(null);

  if (!favorites.data || !collectionList.data) {
    const failed = [favorites, collectionList].find((query) => query.isError);
    const refetch = (): Promise<unknown> =>
      Promise.all([favorites.refetch(), collectionList.refetch()]);
    return failed ? (
      <LoadError
        what="your favorites"
        query={{ error: failed.error, isFetching: failed.isFetching, refetch }}
      />
    ) : (
      <DrillGridSkeleton />
    );
  }

  const collections = collectionList.data.items;
  const selected = collections.find(({ id }) => id === params.get('collection'));
  const drills = favorites.data.items.filter(({ id }) => selected?.drillIds.includes(id) ?? true);
  const sortButton = (drill: Drill): ReactNode => (
    <Button variant="secondary" size="sm" onClick={() => setSorting(drill)}>
      <FolderPlus /> Collections
    </Button>
  );
  return (
    <>
      <CollectionBar
        collections={collections}
        selected={selected}
        favoriteCount={favorites.data.items.length}
      />
      {drills.length > 0 ? (
        <DrillGrid
          drills={drills}
          heading={selected ? 'h3' : 'h2'}
          extraAction={hasPro || collections.length > 0 ? sortButton : undefined}
        />
      ) : selected ? (
        <EmptyState
          icon={FolderOpen}
          title="This collection is empty."
          text="Press Collections on any of your favorites to add it here."
        >
          <ButtonLink to="/saved">Show all favorites</ButtonLink>
        </EmptyState>
      ) : (
        <EmptyState
          icon={Heart}
          title="No favorite drills yet."
          text="Tap the heart on any drill to keep it here."
        >
          <ButtonLink to="/drills">Browse Drills</ButtonLink>
        </EmptyState>
      )}
      {sorting && (
        <CollectionPicker
          drill={sorting}
          collections={collections}
          onClose={() => setSorting(null)}
        />
      )}
    </>
  );
}
