import { useMutation } from '@tanstack/react-query';
import { CircleCheck, Film } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { KeptPlan } from '@shared/field/kept';
import { Button } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';
import { cn } from '@/lib/cn';
import { countOf, formatBytes } from '@/lib/format';
import { isOffline } from '../connection';
import { explainFailure } from '../keep-offline';
import { keepVideos } from './keep-videos';
import { bytesOf, type PlanVideo, videosOf } from './plan-videos';
import { deleteVideos, useStoredVideos } from './video-store';

export function describeVideos(videos: PlanVideo[]): string {
  return `${countOf(videos.length, 'video')}, ${formatBytes(bytesOf(videos))}`;
}

/** Says which of a kept plan's videos are on this device, and the size of the rest before fetching them. */
export function KeptVideos({ plan, className }: { plan: KeptPlan; className?: string }): ReactNode {
  const { data: stored } = useStoredVideos();
  const videos = videosOf(plan);
  const kept = videos.filter(({ key }) => stored?.has(key));
  const missing = videos.filter((video) => !kept.includes(video));
  const [percent, setPercent] = useState(0);
  const download = useRef(new AbortController());

  const keeping = useMutation({
    mutationFn: async () => {
      const { signal } = (download.current = new AbortController());
      setPercent(0);
      await keepVideos(missing, plan.memberId, signal, setPercent).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
    },
  });
  const removal = useMutation({ mutationFn: () => deleteVideos(kept.map(({ key }) => key)) });
  if (!stored || videos.length === 0) return null;

  const error = keeping.error ?? removal.error;
  // One button, so that the focus stays on it. Offline, a video removed by mistake would be gone.
  const action = keeping.isPending
    ? { label: 'Stop', run: () => download.current.abort() }
    : missing.length > 0
      ? { label: 'Keep videos', run: () => keeping.mutate() }
      : { label: 'Remove videos', run: () => removal.mutate() };
  return (
    <div className={cn('flex flex-col gap-2 rounded-xl bg-muted p-3', className)}>
      <div className="flex items-center gap-2.5">
        {missing.length > 0 ? (
          <Film className="size-5 shrink-0" />
        ) : (
          <CircleCheck className="size-5 shrink-0 text-primary" />
        )}
        <p role="status" className="min-w-0 flex-1 text-sm">
          {kept.length > 0 && <span className="block">Kept: {describeVideos(kept)}</span>}
          {missing.length > 0 && <span className="block">Not kept: {describeVideos(missing)}</span>}
        </p>
        {!isOffline() && (
          <Button variant="outline" size="sm" busy={removal.isPending} onClick={action.run}>
            {action.label}
          </Button>
        )}
      </div>
      {keeping.isPending && <Progress value={percent} aria-label="Downloading videos" />}
      {error && (
        <p role="alert" className="text-sm text-destructive">
          {explainFailure(error)}
        </p>
      )}
    </div>
  );
}
