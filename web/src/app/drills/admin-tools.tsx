import { lazy, type ReactNode } from 'react';
import type { Drill } from '@/api/drills';
import { useIsAdmin } from '@/api/session';
import { BrowserOnly } from '@/components/browser-only';
import { LocalDate } from '@/components/local-date';
import { Badge } from '@/components/ui/badge';
import { Skeleton } from '@/components/ui/skeleton';
import { useIsHydrated } from '@/lib/browser-value';
import { formatAge } from '@/lib/format';

const AddDrillButton = lazy(() => import('@/features/admin/add-drill-button'));
const DrillActions = lazy(() => import('@/features/admin/drill-actions'));

/** Nothing here shows for anyone but an admin, and only an admin's browser loads the editor. */
export function AddDrill(): ReactNode {
  return (
    useIsAdmin() && (
      <BrowserOnly fallback={<div className="h-11" />}>
        <AddDrillButton />
      </BrowserOnly>
    )
  );
}

function Age({ iso }: { iso: string }): ReactNode {
  return useIsHydrated() && ` · ${formatAge(iso)}`;
}

export function DrillAdminTools({ drill }: { drill: Drill }): ReactNode {
  if (!useIsAdmin() || drill.own) return null;
  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <p className="flex flex-wrap items-center gap-2 text-sm text-muted-foreground">
        {!drill.published && (
          <Badge variant="warning">
            {drill.publishAt ? (
              <span>
                Scheduled for <LocalDate iso={drill.publishAt} />
              </span>
            ) : (
              'Unpublished'
            )}
          </Badge>
        )}
        <span>
          Created{' '}
          <time dateTime={drill.createdAt}>
            <LocalDate iso={drill.createdAt} />
          </time>
          <Age iso={drill.createdAt} />
        </span>
      </p>
      <BrowserOnly fallback={<Skeleton className="h-11" />}>
        <DrillActions drill={drill} />
      </BrowserOnly>
    </div>
  );
}
