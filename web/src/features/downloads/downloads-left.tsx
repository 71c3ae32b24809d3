import type { ReactNode } from 'react';
import { LocalDate } from '@/components/local-date';
import { cn } from '@/lib/cn';
import { countOf } from '@/lib/format';
import { useFreeAllowance, useRepeatDownloads } from './allowance';

interface DownloadsLeftProps {
  detailed?: boolean;
  /** The drill whose page this is on. */
  drillId?: string;
  className?: string;
}

/** What remains of a free member's allowance. Shows nothing to anyone who has no limit. */
export function DownloadsLeft({ detailed, drillId, className }: DownloadsLeftProps): ReactNode {
  const allowance = useFreeAllowance();
  const repeat = useRepeatDownloads().find(({ id }) => id === drillId);
  if (!allowance) return null;
  const { limit, remaining, nextFreeAt } = allowance;
  return (
    <p className={cn('text-sm text-muted-foreground', className)}>
      <span className="font-semibold text-foreground">
        {limit
          ? `${remaining ?? 0} of ${countOf(limit, 'free download')} left`
          : 'PDF downloads come with Pro'}
      </span>
      {repeat && (
        <span className="block">
          Downloading this drill again uses none until <LocalDate iso={repeat.until} />.
        </span>
      )}
      {detailed && !repeat && !!limit && (
        <span className="block">
          Downloading a drill again within 30 days uses none.
          {nextFreeAt && (
            <>
              {' '}
              You get one back on <LocalDate iso={nextFreeAt} />.
            </>
          )}
        </span>
      )}
    </p>
  );
}
