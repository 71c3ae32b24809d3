import { useMutation, useQuery } from '@tanstack/react-query';
import { CalendarPlus, Link2, Link2Off } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { FormDialog } from '@/components/form-dialog';
import { LoadError } from '@/components/load-error';
import { Notice } from '@/components/notice';
import { ShareLink } from '@/components/share-link';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import { isHeadCoach, teamParams, teamQuery, type Team } from '../api';

export function CalendarDialog({ team, onClose }: { team: Team; onClose: () => void }): ReactNode {
  const [isEnding, setEnding] = useState(false);
  const params = teamParams(team.id);
  const address = teamQuery([team.id, 'calendar'], () =>
    unwrap(api.GET('/api/teams/{id}/calendar', params)),
  );
  const query = useQuery(address);
  const publish = useMutation({
    mutationFn: () => unwrap(api.PUT('/api/teams/{id}/calendar', params)),
    onSuccess: (feed) => void queryClient.setQueryData(address.queryKey, feed),
  });
  const url = query.data?.url;

  async function end(): Promise<void> {
    await unwrap(api.DELETE('/api/teams/{id}/calendar', params));
    queryClient.setQueryData(address.queryKey, { url: null });
  }

  return (
    <FormDialog
      title="The team’s calendar"
      description="One link for you and the parents. A calendar that subscribes to it follows every move and cancellation when it next checks. It names no player."
      onClose={onClose}
    >
      {!query.data ? (
        query.isError ? (
          <LoadError what="the calendar’s link" query={query} />
        ) : (
          <Skeleton className="h-13" />
        )
      ) : url ? (
        <>
          <ShareLink key={url} url={url} title={team.name} />
          <div className="flex flex-col gap-2">
            <Button asChild variant="secondary">
              <a href={url.replace(/^https?:/, 'webcal:')}>
                <CalendarPlus /> Subscribe on this device
              </a>
            </Button>
            <p className="text-sm text-muted-foreground">
              For Google Calendar, paste the link on its website, under Other calendars, From URL.
            </p>
          </div>
          {isHeadCoach(team) && (
            <Button
              variant="ghost"
              className="-mt-2 text-destructive"
              onClick={() => setEnding(true)}
            >
              <Link2Off /> End this link
            </Button>
          )}
        </>
      ) : isHeadCoach(team) ? (
        <>
          {publish.error && <Notice tone="error">{publish.error.message}</Notice>}
          <Button size="lg" busy={publish.isPending} onClick={() => publish.mutate()}>
            <Link2 /> Create the link
          </Button>
        </>
      ) : (
        <Notice>The team has no link yet. The head coach can create it here.</Notice>
      )}
      {isEnding && (
        <ConfirmDialog
          destructive
          title="End the calendar’s link?"
          description="Every calendar that subscribed to it stops getting changes. A new link will have another address."
          confirmLabel="End the link"
          onConfirm={end}
          onClose={() => setEnding(false)}
        />
      )}
    </FormDialog>
  );
}
