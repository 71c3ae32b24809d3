import { useMutation } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { toast } from 'sonner';
import { api, unwrap, type Schemas } from '@/api/client';
import { Button } from '@/components/ui/button';
import { TableCell, TableRow } from '@/components/ui/table';
import { countOf } from '@/lib/format';
import { reportFailure } from '../report-failure';
import { MailStatusBadge } from '../shared/mail-status-badge';
import { refreshAdminData } from '../shared/queries';
import { useSiteTime } from '../shared/use-site-time';

export function MailRow({ mail }: { mail: Schemas['MailLogPage']['items'][number] }): ReactNode {
  const time = useSiteTime();
  const at = mail.sentAt ?? mail.createdAt;
  const retry = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/api/admin/mail/log/{id}/retry', { params: { path: { id: mail.id } } })),
    onSuccess: () => toast.success('Email queued again'),
    onError: (error) => reportFailure('Failed to retry', error),
    onSettled: refreshAdminData,
  });
  return (
    <TableRow className="grid-cols-[minmax(0,1fr)_auto] items-center gap-y-1.5 @max-2xl/table:py-3">
      <TableCell className="wrap-anywhere">
        <p className="font-semibold">{mail.subject ?? mail.kindLabel}</p>
        {mail.subject && <p className="text-muted-foreground">{mail.kindLabel}</p>}
        {mail.error && mail.status !== 'sent' && (
          <p className="mt-1 text-destructive">
            After {countOf(mail.attempts, 'attempt')}: {mail.error}
          </p>
        )}
        {mail.status === 'skipped' && (
          <p className="mt-1 text-muted-foreground">It was no longer needed when its turn came.</p>
        )}
      </TableCell>
      <TableCell className="@2xl/table:min-w-44 @4xl/table:min-w-80 wrap-anywhere">
        <Link to={`/admin/users/${mail.userId}`} className="inline-block py-0.5 hover:underline">
          {mail.recipient}
        </Link>
      </TableCell>
      <TableCell className="col-span-1 text-muted-foreground @2xl/table:min-w-28">
        <time dateTime={at}>{time.dateTime(at)}</time>
      </TableCell>
      <TableCell className="col-span-1 whitespace-nowrap">
        <div className="flex items-center gap-2">
          <MailStatusBadge status={mail.status} />
          {mail.status === 'failed' && (
            <Button
              variant="outline"
              size="sm"
              aria-label={`Retry the email to ${mail.recipient}`}
              busy={retry.isPending}
              onClick={() => retry.mutate()}
            >
              <RotateCw /> Retry
            </Button>
          )}
        </div>
      </TableCell>
    </TableRow>
  );
}
