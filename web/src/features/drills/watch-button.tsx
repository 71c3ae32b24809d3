import { Play } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { isUploadKey } from '@shared/media/addresses';
import { parseVideo } from '@shared/media/video-links';
import type { Drill } from '@/api/drills';
import { Button } from '@/components/ui/button';

const WatchDialog = lazy(() => import('./watch-dialog'));

/** Undefined for a preview, which must end on the offer, and for an upload that can't be played. */
function addressOfWhole({ video, playback }: Drill): string | undefined {
  if (!isUploadKey(video)) return parseVideo(video)?.watchUrl;
  // The upload's own address never expires, and leads to the same file.
  return playback?.isPreview === false ? video : undefined;
}

/** Opens a whole video in a new tab, and a preview or the diagram in a dialog. */
export function WatchButton({ drill, titleId }: { drill: Drill; titleId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const address = addressOfWhole(drill);
  const look = {
    variant: 'outline',
    size: 'sm',
    // It takes the room that the button beside it leaves, and drops its word if that is too little.
    className: '@container min-w-11 flex-1 px-1 max-sm:gap-1.5',
    'aria-describedby': titleId,
  } as const;
  const label = (
    <>
      <Play /> <span className="@max-[4rem]:sr-only">Watch</span>
    </>
  );
  if (address) {
    return (
      <Button asChild {...look}>
        <a href={address} target="_blank" rel="noreferrer">
          {label}
        </a>
      </Button>
    );
  }
  return (
    <>
      <Button
        {...look}
        disabled={!drill.hasDiagram && !isUploadKey(drill.video)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      <Suspense>{open && <WatchDialog drill={drill} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
