import type { ReactNode } from 'react';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { drillPath } from '@shared/site/pages';
import { hasCode } from '@/api/client';
import { drillQueries } from '@/api/drills';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { MessagePage } from '@/components/message-page';
import { PageMeta } from '@/components/page-meta';
import { Skeleton } from '@/components/ui/skeleton';
import { DownloadPrompt } from '@/features/downloads/download-prompt';
import { DrillDetails } from '@/features/drills/drill-details';
import { RelatedDrills } from '@/features/drills/related-drills';
import { useBackToLibrary } from '@/features/drills/use-back-to-library';
import { DrillCardWithActions } from '../drills/drill-card-with-actions';
import { DrillPageActions } from '../drills/drill-page-actions';

export default function DrillRoute(): ReactNode {
  const { id = '' } = useParams();
  const { search } = useLocation();
  const query = useQuery(drillQueries.one(id));
  const drill = query.data;
  const visit = useBackToLibrary();

  if (hasCode(query.error, 'not_found', 'validation_failed')) {
    return (
      <MessagePage
        icon={SearchX}
        title="Drill not found."
        text="It may have been removed, or the address may be mistyped."
      >
        <PageMeta title="Drill Not Found" />
        <ButtonLink to="/drills">Browse Drills</ButtonLink>
      </MessagePage>
    );
  }
  if (!drill) {
    return (
      <div className="page-width pt-14">
        {query.isError ? <LoadError what="this drill" query={query} /> : <DrillSkeleton />}
      </div>
    );
  }
  // An old address redirects to the drill's current one. Wait for a fresh answer first: the drill
  // may have been renamed back since the cached one.
  if (drill.id !== id && !query.isFetching)
    return <Navigate to={drillPath(drill.id) + search} state={visit} replace />;
  return (
    <div className="page-width pt-2 sm:pt-5">
      <PageMeta
        title={drill.title}
        description={drill.description}
        image={drill.thumbnail}
        indexed={drill.published}
      />
      <DownloadPrompt drill={drill} />
      <DrillDetails key={drill.id} drill={drill} actions={<DrillPageActions drill={drill} />} />
      <RelatedDrills id={drill.id} Card={DrillCardWithActions} />
    </div>
  );
}

function DrillSkeleton(): ReactNode {
  return (
    <div role="status" className="grid gap-x-8 gap-y-6 lg:grid-cols-[1fr_21rem]">
      <span className="sr-only">Loading drill...</span>
      <Skeleton className="col-span-full h-12 w-2/3" />
      <Skeleton className="aspect-video" />
      <Skeleton className="min-h-72" />
    </div>
  );
}
