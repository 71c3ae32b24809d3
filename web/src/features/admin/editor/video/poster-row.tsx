import { ImageIcon } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { useWatch } from 'react-hook-form';
import type { VideoEdits } from '@shared/media/videos';
import { Button } from '@/components/ui/button';
import type { DrillValues } from '@/features/drill-form/form-values';
import type { AdminVideo } from '../../video-api';
import { formatMoment, posterAt } from './trim';

interface PosterRowProps {
  video: AdminVideo;
  /** Of the uncut video. */
  address: string;
  edits: VideoEdits;
  seconds: number;
  player: RefObject<HTMLVideoElement | null>;
  onChange: (edits: VideoEdits) => void;
}

const frameClasses = 'aspect-video w-24 shrink-0 rounded-lg bg-muted object-cover';

export function PosterRow({
  video,
  address,
  edits,
  seconds,
  player,
  onChange,
}: PosterRowProps): ReactNode {
  const hasThumbnail = useWatch<DrillValues, 'thumbnail'>({ name: 'thumbnail' }).trim() !== '';
  const isMade =
    video.state === 'ready' &&
    (['start', 'end', 'posterAt'] as const).every((name) => edits[name] === video.edits[name]);
  return (
    <div
      role="group"
      aria-label="Poster"
      className="flex flex-wrap items-center gap-x-3 gap-y-2 text-sm"
    >
      {isMade && video.files ? (
        <img src={video.files.poster} alt="The poster" className={frameClasses} />
      ) : edits.posterAt === null ? (
        <span className={`${frameClasses} grid place-items-center`}>
          <ImageIcon className="size-5 text-muted-foreground" />
        </span>
      ) : (
        <video
          key={edits.posterAt}
          src={`${address}#t=${edits.posterAt || 0.001}`}
          aria-hidden
          muted
          playsInline
          preload="metadata"
          className={frameClasses}
        />
      )}
      <div className="min-w-0 flex-1 basis-40">
        <p className="font-semibold">Poster</p>
        <p aria-live="polite" className="text-muted-foreground">
          {edits.posterAt === null
            ? 'The site picks a frame.'
            : `The frame at ${formatMoment(edits.posterAt)}.`}{' '}
          {hasThumbnail
            ? 'The thumbnail is shown in its place.'
            : 'It shows until play is pressed.'}
        </p>
      </div>
      <div className="flex gap-2">
        <Button
          variant="outline"
          size="sm"
          onClick={() => onChange(posterAt(edits, player.current?.currentTime ?? 0, seconds))}
        >
          Use this frame
        </Button>
        <Button
          variant="ghost"
          size="sm"
          aria-disabled={edits.posterAt === null || undefined}
          onClick={() => onChange({ ...edits, posterAt: null })}
        >
          Automatic
        </Button>
      </div>
    </div>
  );
}
