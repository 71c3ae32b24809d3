import { queryOptions, useMutation, useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { LoadError } from '@/components/load-error';
import { Card, CardTitle } from '@/components/ui/card';
import { Skeleton } from '@/components/ui/skeleton';
import { Switch } from '@/components/ui/switch';

const preferencesQuery = queryOptions({
  queryKey: ['mail-preferences'],
  queryFn: () => unwrap(api.GET('/api/mail/preferences')),
  staleTime: 0,
});

export function MailCard(): ReactNode {
  const id = useId();
  const query = useQuery(preferencesQuery);
  const save = useMutation({
    scope: { id: 'mail-preferences' },
    mutationFn: (weeklyDigest: boolean) =>
      unwrap(api.PUT('/api/mail/preferences', { body: { weeklyDigest } })),
    onSuccess: (_, weeklyDigest) => {
      queryClient.setQueryData(preferencesQuery.queryKey, { weeklyDigest });
      toast.success(weeklyDigest ? 'Weekly digest turned on' : 'Weekly digest turned off');
    },
    onError: (error) => toast.error('Could not save your choice', { description: error.message }),
  });

  if (!query.data && query.isError)
    return <LoadError what="your email preferences" query={query} />;
  return (
    <Card>
      <CardTitle>Email Preferences</CardTitle>
      <div className="mt-4 flex items-center justify-between gap-6">
        <div>
          <label htmlFor={id} className="font-semibold">
            Weekly digest
          </label>
          <p id={`${id}-hint`} className="text-[0.9375rem] text-muted-foreground">
            One email a week, and only when there are new drills.
          </p>
        </div>
        {query.data ? (
          <Switch
            id={id}
            aria-describedby={`${id}-hint`}
            checked={save.isPending ? save.variables : query.data.weeklyDigest}
            onCheckedChange={(checked) => save.mutate(checked)}
          />
        ) : (
          <Skeleton className="h-7 w-12 shrink-0" />
        )}
      </div>
    </Card>
  );
}
