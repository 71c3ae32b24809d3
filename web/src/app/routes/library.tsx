import type { ReactNode } from 'react';
import { libraryPage } from '@shared/site/library-page';
import { useHasProAccess } from '@/api/membership';
import { ButtonLink } from '@/components/button-link';
import { PageMeta } from '@/components/page-meta';
import { DownloadsLeft } from '@/features/downloads/downloads-left';
import { DrillResults } from '@/features/drills/drill-results';
import { FilterBar } from '@/features/drills/filter-bar';
import { useFilters } from '@/features/drills/use-filters';
import { BrowseTopics } from '@/features/topics/browse-topics';
import { MY_DRILLS_PATH } from '@/lib/own-drill-paths';
import { AddDrill } from '../drills/admin-tools';
import { DrillCardWithActions } from '../drills/drill-card-with-actions';

export default function LibraryRoute(): ReactNode {
  const filterState = useFilters();
  const isPro = useHasProAccess();
  return (
    <div className="page-width pt-3 sm:pt-10">
      <PageMeta {...libraryPage(filterState.filters)} />
      <div className="mb-2 flex flex-wrap items-center justify-between gap-x-3 sm:mb-6">
        <div>
          <h1 className="text-2xl sm:text-5xl">Drill Library</h1>
          <p className="mt-2 text-lg text-muted-foreground max-sm:hidden">
            Find the right drill for your players, watch it, and take the PDF to the field.
          </p>
        </div>
        <div className="flex items-center gap-2 sm:gap-4">
          <DownloadsLeft className="max-sm:text-xs" />
          {/* On a phone, the allowance takes its place, and the menu leads there. */}
          <ButtonLink
            to={MY_DRILLS_PATH}
            variant="outline"
            size="sm"
            className={isPro ? undefined : 'max-sm:hidden'}
          >
            My Drills
          </ButtonLink>
          <AddDrill />
        </div>
      </div>
      <FilterBar {...filterState} />
      <DrillResults {...filterState} Card={DrillCardWithActions} />
      <BrowseTopics />
    </div>
  );
}
