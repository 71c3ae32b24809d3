import { type QueryClient, queryOptions } from '@tanstack/react-query';
import { api, hasCode, unwrap, type Schemas } from '@/api/client';
import { insightsQuery } from './queries';

export type Synonym = Schemas['Synonym'];
export type SynonymInput = Schemas['SynonymInput'];

export const synonymsQuery = queryOptions({
  // Saving or deleting a drill refreshes keys that start with 'drills', and may change the counts.
  queryKey: ['drills', 'synonyms'],
  queryFn: async () => (await unwrap(api.GET('/api/admin/synonyms'))).items,
  staleTime: 0,
});

export function saveSynonym({ words, meaning }: SynonymInput): Promise<Synonym> {
  return unwrap(api.PUT('/api/admin/synonyms', { body: { words, meaning } }));
}

export async function removeSynonym({ id }: Synonym): Promise<void> {
  try {
    await unwrap(api.DELETE('/api/admin/synonyms/{id}', { params: { path: { id } } }));
  } catch (error) {
    // Someone else removed it first, which is the result that was asked for.
    if (!hasCode(error, 'not_found')) throw error;
  }
}

/** A synonym changes what searches find, and may answer some that had failed. */
export async function refreshSearches(queryClient: QueryClient): Promise<void> {
  await Promise.all([
    queryClient.invalidateQueries({ queryKey: ['drills'] }),
    queryClient.invalidateQueries(insightsQuery),
  ]);
}
