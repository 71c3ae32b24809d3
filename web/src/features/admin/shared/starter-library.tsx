import { queryOptions, useMutation, useQuery } from '@tanstack/react-query';
import { LibraryBig } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { Button } from '@/components/ui/button';
import { countOf } from '@/lib/format';
import { reportFailure } from '../report-failure';
import { refreshDrills } from './queries';

// The key starts with 'drills', which is refreshed after every change to one.
export const starterQuery = queryOptions({
  queryKey: ['drills', 'starter-library'],
  queryFn: () => unwrap(api.GET('/api/admin/starter-library')),
  staleTime: 0,
});

async function addStarters(): Promise<void> {
  const { added, updated } = await unwrap(api.POST('/api/admin/starter-library'));
  await refreshDrills();
  const update = `${countOf(updated, 'starter drill')} brought up to date`;
  if (added === 0 && updated > 0) toast.success(update);
  else
    toast.success(`${countOf(added, 'starter drill')} added`, {
      description: updated > 0 ? `${update}.` : undefined,
    });
}

export async function removeStarters(): Promise<void> {
  const { removed } = await unwrap(api.DELETE('/api/admin/starter-library'));
  await refreshDrills();
  toast.success(`${countOf(removed, 'starter drill')} removed`);
}

/** Shows only while there is something to add or to update. */
export function AddStartersButton({ className }: { className?: string }): ReactNode {
  const { toAdd = 0, toUpdate = 0 } = useQuery(starterQuery).data ?? {};
  const add = useMutation({
    mutationFn: addStarters,
    onError: (error) => reportFailure('Failed to add the starter drills', error),
  });
  if (toAdd + toUpdate === 0) return null;
  return (
    <Button
      variant="outline"
      className={className}
      busy={add.isPending}
      onClick={() => add.mutate()}
    >
      <LibraryBig />
      {toAdd > 0
        ? `Add ${countOf(toAdd, 'starter drill')}`
        : `Update ${countOf(toUpdate, 'starter drill')}`}
    </Button>
  );
}
