import type { ReactNode } from 'react';
import { useQuery } from '@tanstack/react-query';
import { allowanceQuery } from '@/api/membership';
import { useUser } from '@/api/session';
import { cn } from '@/lib/cn';
import { countOf, formatDate } from '@/lib/format';

/** What remains of a free member's allowance. Shows nothing to anyone who has no limit. */
export function DownloadsLeft({
  detailed,
  className,
}: {
  detailed?: boolean;
  className?: string;
}): ReactNode {
  const signedIn = useUser() !== null;
  const { data } = useQuery({ ...allowanceQuery, enabled: signedIn });
  if (!signedIn || !data || data.limit === null || data.remaining === null) return null;
  const { limit, remaining, nextFreeAt } = data;
  return (
    <p className={cn('text-sm text-muted-foreground', className)}>
      <span className="font-semibold text-foreground">
        {remaining} of {countOf(limit, 'free download')} left
      </span>
      {detailed && limit > 0 && (
        <span className="block">
          Downloading a drill again uses none.
          {nextFreeAt && ` You get one back on ${formatDate(nextFreeAt)}.`}
        </span>
      )}
    </p>
  );
}
