import type { QueryClient } from '@tanstack/react-query';
import type { DrillFilters } from '@shared/drills/filters';
import type { Units } from '@shared/format/units';
import type { Schemas } from '@/api/client';
import { drillQueries } from '@/api/drills';
import { hasTeamQuery } from '@/api/has-team';
import { allowanceQuery, membershipQuery } from '@/api/membership';
import { sessionQuery } from '@/api/session';
import { siteQuery } from '@/api/site';
import { topicQuery } from '@/api/topics';
import { favoriteQueries } from '@/features/favorites/queries';

/** As src/modules/site/first-data.ts writes it. */
export interface FirstAnswers {
  units: Units;
  site: Schemas['Site'];
  session: Schemas['Session'];
  membership?: Schemas['Membership'];
  hasTeam?: boolean;
  favoriteIds?: Schemas['DrillIds'];
  allowance?: Schemas['Allowance'];
  library?: Schemas['Library'];
  list?: { filters: DrillFilters; page: Schemas['DrillPage'] };
  topic?: Schemas['Topic'];
  drill?: Schemas['Drill'];
  related?: Schemas['DrillList'];
}

/** Puts the answers that came with the page into the cache, so that nothing asks for them again. */
export function fillCache(queryClient: QueryClient, answers: FirstAnswers): void {
  const { list, topic, drill, ...data } = answers;

  // Setting a query to undefined does nothing.
  queryClient.setQueryData(siteQuery.queryKey, data.site);
  queryClient.setQueryData(sessionQuery.queryKey, data.session);
  queryClient.setQueryData(membershipQuery.queryKey, data.membership);
  queryClient.setQueryData(hasTeamQuery.queryKey, data.hasTeam);
  queryClient.setQueryData(favoriteQueries.ids.queryKey, data.favoriteIds);
  queryClient.setQueryData(allowanceQuery.queryKey, data.allowance);
  queryClient.setQueryData(drillQueries.library.queryKey, data.library);
  if (list) {
    const firstPage = { pages: [list.page], pageParams: [undefined] };
    queryClient.setQueryData(drillQueries.list(list.filters).queryKey, firstPage);
  }
  if (topic) queryClient.setQueryData(topicQuery(topic.id).queryKey, topic);
  if (drill) {
    queryClient.setQueryData(drillQueries.one(drill.id).queryKey, drill);
    queryClient.setQueryData(drillQueries.related(drill.id).queryKey, data.related);
  }
}
