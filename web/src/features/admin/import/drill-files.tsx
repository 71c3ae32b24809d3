import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { Loaded, RowsSkeleton } from '../shared/loaded';
import { FileDrop } from './file-drop';
import { MissingFiles } from './missing-files';

export function DrillFiles(): ReactNode {
  const status = useQuery({
    queryKey: ['admin', 'import', 'files'],
    queryFn: () => unwrap(api.GET('/api/admin/imports/files')),
    staleTime: 0,
  });
  return (
    <div className="flex flex-col gap-4">
      <FileDrop />
      <Loaded query={status} what="the missing files" skeleton={<RowsSkeleton rows={1} />}>
        {(waiting) => <MissingFiles open {...waiting} />}
      </Loaded>
    </div>
  );
}
