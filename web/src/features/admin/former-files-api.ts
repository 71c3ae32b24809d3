import { queryOptions } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from '@/api/client';

export type FormerFile = Schemas['FormerFile'];

export const formerFilesQuery = queryOptions({
  // Saving or deleting a drill refreshes keys that start with 'drills'.
  queryKey: ['drills', 'former-files'],
  queryFn: async () => (await unwrap(api.GET('/api/admin/former-files'))).items,
  staleTime: 0,
});
