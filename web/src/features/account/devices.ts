import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';

export const devicesQuery = queryOptions({
  queryKey: ['account', 'devices'],
  queryFn: () => unwrap(api.GET('/api/account/devices')),
  staleTime: 0,
});

export function reloadDevices(): Promise<void> {
  return queryClient.invalidateQueries(devicesQuery);
}
