import { useMutation } from '@tanstack/react-query';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { cacheSeason, type Practice } from '../api';
import { formatDay } from '../format';
import { isRefittable } from './weeks';

/** Cancels a practice or puts it back. It doesn't ask first, because it can be undone. */
export function useCancelling(teamId: string): (practice: Practice, isCancelled: boolean) => void {
  const { mutate } = useMutation({
    // In turn, so that the last answer is the season as it stands.
    scope: { id: `season of ${teamId}` },
    mutationFn: ({ practice, isCancelled }: { practice: Practice; isCancelled: boolean }) =>
      unwrap(
        api.PATCH('/api/teams/{id}/practices/{practiceId}', {
          params: { path: { id: teamId, practiceId: practice.id } },
          body: { isCancelled },
        }),
      ),
    onMutate: ({ practice, isCancelled }) =>
      void toast.loading(isCancelled ? 'Cancelling...' : 'Putting it back...', {
        id: practice.id,
        description: undefined,
        action: undefined,
      }),
    onSuccess: (season, { practice, isCancelled }) => {
      cacheSeason(teamId, season);
      const { id, date } = practice;
      if (!isCancelled) return void toast.success(`${formatDay(date)} is back on`, { id });
      const othersFollow = season.practices.some((it) => it.date > date && isRefittable(it));
      toast.success(`${formatDay(date)} is cancelled`, {
        id,
        description: othersFollow && 'Its topic moves to the next practice, and the rest follow.',
        action: {
          label: 'Undo',
          onClick: (event) => {
            // The toast stays, to say how that went.
            event.preventDefault();
            mutate({ practice, isCancelled: false });
          },
        },
      });
    },
    onError: ({ message }, { practice }) =>
      toast.error('Could not change the practice', { id: practice.id, description: message }),
  });
  return (practice, isCancelled) => mutate({ practice, isCancelled });
}
