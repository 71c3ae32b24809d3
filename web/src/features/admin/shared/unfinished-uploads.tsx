import { useReducer, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import { countOf } from '@/lib/format';
import { resumePoints } from '../resume-points';
import { discardVideo } from '../send-video';

/** A page can't open a file by itself after a reload, so the owner is told which one to choose. */
export function UnfinishedUploads({ className }: { className?: string }): ReactNode {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const points = [...resumePoints()].sort(([, a], [, b]) => b.savedAt - a.savedAt);
  const latest = points[0]?.[1];
  if (!latest) return null;
  const others = points.length > 1 ? ` So will ${countOf(points.length - 1, 'other')}.` : '';

  function discard(): void {
    for (const [fingerprint, { url }] of points) discardVideo(fingerprint, url);
    refresh();
  }

  return (
    <div className={cn('flex items-center gap-2 text-sm text-muted-foreground', className)}>
      <p className="min-w-0 flex-1 wrap-anywhere">
        “{latest.fileName}” stopped at {latest.percent}%. Choose it again, and it will go on from
        there.{others}
      </p>
      <Button variant="ghost" aria-label="Discard unfinished uploads" onClick={discard}>
        Discard
      </Button>
    </div>
  );
}
