import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { IMAGE_SIZES } from '@shared/media/addresses';
import { Thumbnail } from '@/components/thumbnail';

export const pressClasses =
  'group absolute inset-0 grid size-full place-items-center -outline-offset-4';
export const discClasses =
  'grid size-18 place-items-center rounded-full bg-white text-pitch shadow-xl transition-transform group-hover:scale-105';

/** What stands in a video's place until it plays. */
export function VideoCover({
  picture,
  children,
}: {
  picture: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="turf relative aspect-video overflow-hidden rounded-2xl shadow-card">
      {picture && <Thumbnail src={picture} sizes={IMAGE_SIZES.player} />}
      {children}
    </div>
  );
}

export function PlayButton({
  note,
  onClick,
}: {
  note: string | null;
  onClick: () => void;
}): ReactNode {
  return (
    <button type="button" className={pressClasses} onClick={onClick}>
      <span className={discClasses}>
        <Play className="ml-1 size-7 fill-current" />
      </span>
      <span className="sr-only">Play video</span>{' '}
      {note && (
        <span className="absolute bottom-3 left-3 rounded-full bg-pitch px-3 py-1 text-sm">
          {note}
        </span>
      )}
    </button>
  );
}
