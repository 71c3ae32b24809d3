import type { DrillFilters } from '@shared/drills/filters';
import { FIRST_DATA_ID } from '@shared/site/pages';
import type { Schemas } from '@/api/client';
import { drillQueries } from '@/api/drills';
import { hasTeamQuery } from '@/api/has-team';
import { allowanceQuery, membershipQuery } from '@/api/membership';
import { queryClient } from '@/api/query-client';
import { isSignOutPending, sessionQuery } from '@/api/session';
import { siteQuery } from '@/api/site';
import { favoriteQueries } from '@/features/favorites/queries';
import { loadType } from './first-page-load';

/** As src/modules/site/first-data.ts writes it. */
interface FirstAnswers {
  site: Schemas['Site'];
  session: Schemas['Session'];
  membership?: Schemas['Membership'];
  hasTeam?: boolean;
  favoriteIds?: Schemas['DrillIds'];
  allowance?: Schemas['Allowance'];
  library?: Schemas['Library'];
  list?: { filters: DrillFilters; page: Schemas['DrillPage'] };
  drill?: Schemas['Drill'];
  related?: Schemas['DrillList'];
}

/** Puts the answers that came with the page into the cache, so that nothing asks for them again. */
export function takeFirstData(): void {
  const element = document.getElementById(FIRST_DATA_ID);
  element?.remove();
  // Going back, or restoring a tab, shows the browser's old copy, which may be another member's.
  if (!element?.textContent || loadType() === 'back_forward') return;
  // After a sign-out with no network, the server still took the visitor for that member.
  if (isSignOutPending()) return;
  const { list, drill, ...data } = JSON.parse(element.textContent) as FirstAnswers;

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
  if (drill) {
    queryClient.setQueryData(drillQueries.one(drill.id).queryKey, drill);
    queryClient.setQueryData(drillQueries.related(drill.id).queryKey, data.related);
  }
}
