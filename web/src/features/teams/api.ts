import type { UseQueryOptions } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from '@/api/client';
import { queryClient } from '@/api/query-client';

export type Team = Schemas['Team'];
export type Season = Schemas['Season'];
export type Practice = Schemas['Practice'];
export type Week = Schemas['SeasonWeek'];

/** It starts with 'drills', because what a team shows changes with Pro. */
const KEY = ['drills', 'teams'];

/** Nothing stays fresh: another coach, a plan's editor or the clock may have changed it. */
export function teamQuery<Data>(
  key: string[],
  queryFn: () => Promise<Data>,
): UseQueryOptions<Data> {
  return { queryKey: [...KEY, ...key], queryFn, staleTime: 0 };
}

export const teamQueries = {
  list: teamQuery(['list'], () => unwrap(api.GET('/api/teams'))),

  one: (id: string): UseQueryOptions<Team> =>
    teamQuery([id], () => unwrap(api.GET('/api/teams/{id}', teamParams(id)))),

  seasons: (id: string): UseQueryOptions<Schemas['SeasonList']> =>
    teamQuery([id, 'seasons'], () => unwrap(api.GET('/api/teams/{id}/seasons', teamParams(id)))),

  season: (id: string, seasonId: string): UseQueryOptions<Season> =>
    teamQuery([id, 'season', seasonId], () =>
      unwrap(api.GET('/api/teams/{id}/seasons/{seasonId}', { params: { path: { id, seasonId } } })),
    ),
};

export function teamParams(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

export function isHeadCoach({ role }: Team): boolean {
  return role === 'head-coach';
}

function put<Data>({ queryKey }: UseQueryOptions<Data>, data: Data): void {
  // A request that is still in flight would overwrite this with what was there before.
  void queryClient.cancelQueries({ queryKey, exact: true });
  queryClient.setQueryData(queryKey, data);
}

/** Any change may refit the coming practices, so no plan opens from the cache after one. */
export function forgetRefittedPlans(): void {
  void queryClient.resetQueries({ queryKey: ['drills', 'plans', 'one'] });
}

/** Puts a team that the server has just changed into the query cache. */
export function cacheTeam(team: Team): Team {
  put(teamQueries.one(team.id), team);
  queryClient.removeQueries({ queryKey: teamQueries.list.queryKey, type: 'inactive' });
  queryClient.removeQueries({ queryKey: [...KEY, team.id, 'season'], type: 'inactive' });
  forgetRefittedPlans();
  return team;
}

export function cacheSeason(teamId: string, season: Season): Season {
  put(teamQueries.season(teamId, season.id), season);
  forgetRefittedPlans();
  return season;
}

export function reloadTeam(id: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [...KEY, id] });
}

/** After a season was made or deleted. */
export function forgetSeasonList(id: string): Promise<void> {
  return queryClient.resetQueries({ queryKey: teamQueries.seasons(id).queryKey });
}

/** For a team that was deleted or left. */
export function forgetTeam(id: string): void {
  for (const key of [id, 'list']) queryClient.removeQueries({ queryKey: [...KEY, key] });
  forgetRefittedPlans();
}

export async function updateTeam(id: string, body: Schemas['TeamUpdate']): Promise<Team> {
  return cacheTeam(await unwrap(api.PUT('/api/teams/{id}', { ...teamParams(id), body })));
}
