import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { HAS_WORKERS, storeAppFiles } from './app-files';

/** Whether the app would start with no network. A browser may drop its files and leave the copies. */
export function useAppFiles(enabled: boolean): UseQueryResult<boolean> {
  return useQuery({
    queryKey: ['shelf', 'app', 'files'],
    queryFn: async () => HAS_WORKERS && (await storeAppFiles()) === 'stored',
    enabled,
  });
}
