import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '@/components/notice';
import { formatBytes } from '@/lib/format';
import { STATS_REFETCH_MS, systemQuery } from '../shared/queries';
import { useSiteTime } from '../shared/use-site-time';

const PLACES = {
  disk: 'The server’s disk',
  database: 'The database’s disk',
  bucket: 'The file store',
};

export function FullDiskWarning(): ReactNode {
  const space = useQuery({ ...systemQuery, refetchInterval: STATS_REFETCH_MS }).data?.space;
  const time = useSiteTime();
  if (!space) return null;
  const { freeBytes, isLow, ranOutAt, ranOutIn } = space;
  const free = `The disk that holds DATA_DIR has ${formatBytes(freeBytes)} free.`;
  const advice = 'Uploads, imports and new cards need room: delete other files or add space.';
  if (!ranOutAt || !ranOutIn) {
    return (
      isLow && (
        <Notice tone="warning" title="The server’s disk is nearly full">
          {free} {advice}
        </Notice>
      )
    );
  }
  return (
    <Notice tone={isLow ? 'error' : 'warning'} title={`${PLACES[ranOutIn]} ran out of space`}>
      A request last failed for that reason on {time.dateTime(ranOutAt)}.{' '}
      {ranOutIn === 'disk' && free}{' '}
      {isLow || ranOutIn !== 'disk' ? advice : 'This notice goes a day after that.'}
    </Notice>
  );
}
