import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Badge } from '@/components/ui/badge';
import { useUnfinishedVideos, type VideoStatus } from '../video-api';
import type { ReviewedClip } from './use-review';

interface ClipListProps {
  clips: ReviewedClip[];
  current?: ReviewedClip;
  /** Without it, each clip is a link to the review screen. */
  onOpen?: (clip: ReviewedClip) => void;
}

const ROW =
  'flex min-h-11 w-full items-center gap-2 px-3 py-1.5 text-left -outline-offset-2 hover:bg-muted aria-[current=true]:bg-muted';

function VideoBadge({ status }: { status: VideoStatus | undefined }): ReactNode {
  if (!status) return null;
  if (status.state === 'failed')
    return (
      <Badge variant="warning" className="shrink-0">
        Failed
      </Badge>
    );
  return (
    <Badge variant="secondary" className="shrink-0">
      {status.state === 'converting' ? `Converting ${status.progress}%` : 'To convert'}
    </Badge>
  );
}

export function ClipList({ clips, current, onOpen }: ClipListProps): ReactNode {
  const unfinished = useUnfinishedVideos();
  const states = clips.map(({ video }) => unfinished.get(video)?.state);
  const failed = states.filter((state) => state === 'failed').length;
  const converting = states.filter(Boolean).length - failed;
  const summary = [
    failed > 0 && `${failed} failed`,
    converting > 0 && `${converting} still to be converted`,
  ];

  return (
    <div className="flex flex-col gap-2">
      <p className="text-sm font-semibold empty:hidden">{summary.filter(Boolean).join(', ')}</p>
      <ol
        aria-label="Clips"
        className="max-h-96 divide-y overflow-y-auto rounded-xl border text-sm"
      >
        {/* Those that failed come first, since they need the owner most. */}
        {clips
          .toSorted(
            (a, b) =>
              Number(unfinished.get(b.video)?.state === 'failed') -
              Number(unfinished.get(a.video)?.state === 'failed'),
          )
          .map((clip) => {
            const row = (
              <>
                <span className="min-w-0 flex-1">
                  <span className="block truncate font-semibold">{clip.title}</span>
                  <span className="block truncate text-xs text-muted-foreground">{clip.path}</span>
                </span>
                <VideoBadge status={unfinished.get(clip.video)} />
                {clip.verdict && (
                  <Badge className="shrink-0">
                    {clip.verdict === 'published' ? 'Published' : 'Kept as draft'}
                  </Badge>
                )}
              </>
            );
            return (
              <li key={clip.uid}>
                {onOpen ? (
                  <button
                    type="button"
                    className={ROW}
                    aria-current={clip === current}
                    onClick={() => onOpen(clip)}
                  >
                    {row}
                  </button>
                ) : (
                  <Link className={ROW} to={`/admin/clips/review?clip=${clip.uid}`}>
                    {row}
                  </Link>
                )}
              </li>
            );
          })}
      </ol>
    </div>
  );
}
