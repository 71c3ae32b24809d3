import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap } from './client';
import { queryClient } from './query-client';
import { useUser } from './session';

/** A page's first data answers this, so that a member with no team loads and asks nothing more. */
export const hasTeamQuery = queryOptions({
  queryKey: ['team-day', 'has-team'],
  queryFn: async () => (await unwrap(api.GET('/api/teams'))).items.length > 0,
  staleTime: 5 * 60_000,
});

// Whichever page changes a team, what the home page and the device hold of it follows.
api.use({
  onResponse({ request, response, schemaPath }) {
    if (response.ok && request.method !== 'GET' && schemaPath.startsWith('/api/teams'))
      for (const key of ['team-day', 'matches'])
        void queryClient.invalidateQueries({ queryKey: [key] });
  },
});

/** Whether the viewer is a head coach or an assistant. Undefined while that is being asked. */
export function useHasTeam(): boolean | undefined {
  const isSignedIn = useUser() !== null;
  const { data, isError } = useQuery({ ...hasTeamQuery, enabled: isSignedIn });
  return isSignedIn && (data ?? (isError ? false : undefined));
}
