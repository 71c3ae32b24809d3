import { useState, type ReactNode, type Ref } from 'react';
import { ConversionStatus } from '../editor/video/conversion-status';
import { WithoutFfmpeg } from '../editor/video/without-ffmpeg';
import { type AdminVideo, isUnderWay } from '../video-api';

interface ClipViewProps {
  ref: Ref<HTMLVideoElement>;
  video: AdminVideo;
}

/** Plays the converted clip or, until there is one, the uploaded file if this browser can. */
export function ClipView({ ref, video }: ClipViewProps): ReactNode {
  const address = video.files?.full ?? video.original;
  const [unplayable, setUnplayable] = useState<string | null>(null);
  const isBroken = video.state === 'failed' && !video.files;
  const plays = unplayable !== address && !isBroken;
  const isComing = video.canConvert && !video.files && !isBroken;

  return (
    <>
      {plays && (
        <video
          key={address}
          ref={ref}
          src={address}
          poster={video.files?.poster}
          aria-label="The clip"
          autoPlay={!matchMedia('(prefers-reduced-motion: reduce)').matches}
          controls
          loop
          muted
          playsInline
          className="aspect-video w-full rounded-2xl bg-black"
          onError={() => setUnplayable(address)}
          // A browser that can't decode the picture plays the sound over black, with no error.
          onLoadedMetadata={({ currentTarget }) =>
            currentTarget.videoWidth === 0 && setUnplayable(address)
          }
        />
      )}
      {!plays && !isBroken && (
        <p className="grid aspect-video place-items-center rounded-2xl bg-muted p-6 text-center text-balance text-muted-foreground">
          {isComing
            ? 'This browser can’t play the clip as it was filmed. It appears here once it is converted.'
            : 'This browser could not play the clip.'}
        </p>
      )}
      {!video.canConvert && !video.files && !isBroken && (
        <WithoutFfmpeg video={video} playsHere={plays} />
      )}
      {(video.state === 'failed' || (video.canConvert && isUnderWay(video))) && (
        <ConversionStatus video={video} isEdited={false} />
      )}
    </>
  );
}
