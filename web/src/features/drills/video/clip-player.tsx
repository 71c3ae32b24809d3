import { Captions, Repeat, RotateCcw, SignalMedium } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { PlayerToggle, SpeedChoice } from './player-controls';
import { type Clip, useRenewedClip } from './use-renewed-clip';
import { useSmallSize } from './use-small-size';

interface ClipPlayerProps {
  title: string;
  clip: Clip;
  /** Gives the same video with fresh links. */
  renew?: () => Promise<Clip | null>;
  /** Covers the picture when a preview has ended. */
  ending?: ReactNode;
  /** Follows the news that the video can't be played. */
  help?: ReactNode;
}

const coverClasses =
  'turf z-10 flex flex-col items-center justify-center gap-2 p-3 text-center text-base [grid-area:1/1]';

/** An iPhone shows a video on the whole screen in a player of its own, where the page can't be seen. */
function leaveFullScreen(video: HTMLVideoElement & { webkitExitFullscreen?: () => void }): void {
  if (document.fullscreenElement === video) void document.exitFullscreen();
  else if ('webkitDisplayingFullscreen' in video && video.webkitDisplayingFullscreen)
    video.webkitExitFullscreen?.();
}

/** Plays a video file at once, inline, with slow motion, a loop, captions and a small size. */
export function ClipPlayer(props: ClipPlayerProps): ReactNode {
  const { title, renew, ending, help } = props;
  const { clip, attempt, hasFailed, onError, retry } = useRenewedClip(props.clip, renew);
  const [speed, setSpeed] = useState(1);
  const [isLooping, setLooping] = useState(false);
  const [hasCaptions, setCaptions] = useState(true);
  const [isWaiting, setWaiting] = useState(false);
  const [hasEnded, setEnded] = useState(false);
  const [hasNoPicture, setNoPicture] = useState(false);
  const [isSmall, chooseSmall] = useSmallSize(isWaiting);
  const player = useRef<HTMLVideoElement>(null);
  const cover = useRef<HTMLDivElement>(null);
  /** Where to go on when another file takes this one's place. */
  const place = useRef({ time: 0, isPaused: false });
  const url = (isSmall && clip.small?.url) || clip.url;
  const isCovered = hasFailed || hasNoPicture || (hasEnded && clip.isPreview === true);

  useEffect(() => {
    const video = player.current;
    if (!video) return undefined;
    video.autoplay = !place.current.isPaused;
    video.src = url;
    return () => {
      if (video.readyState > 0)
        place.current = { time: video.currentTime, isPaused: video.paused && !video.error };
      // Without this, the browser goes on downloading.
      video.removeAttribute('src');
      if (video.networkState > 0) video.load();
    };
  }, [url, attempt]);

  useEffect(() => {
    const video = player.current;
    if (video) video.defaultPlaybackRate = video.playbackRate = speed;
  }, [speed]);

  // The play button is gone once pressed, and the player takes its place in the tab order.
  useEffect(
    () => (isCovered ? cover : player).current?.focus({ preventScroll: true }),
    [isCovered],
  );

  const replay = (): void => {
    setEnded(false);
    // It is refused if the viewer pauses first.
    player.current?.play().catch(() => undefined);
  };

  return (
    <div className="@container flex flex-col gap-2">
      <div className="grid grid-cols-1 overflow-hidden rounded-2xl bg-black shadow-card">
        <video
          ref={player}
          aria-label={`Video: ${title}`}
          controls={!isCovered}
          playsInline
          loop={isLooping && !clip.isPreview}
          className="aspect-[auto_16/9] max-h-[70svh] w-full -outline-offset-4 [grid-area:1/1] max-sm:[&::cue]:text-[1rem]"
          onLoadStart={() => setWaiting(!place.current.isPaused)}
          onLoadedMetadata={({ currentTarget: video }) => {
            if (place.current.time > 0) video.currentTime = place.current.time;
          }}
          onLoadedData={({ currentTarget: video }) => {
            // A browser that lacks the picture's codec plays the sound over a black picture.
            if (video.videoWidth > 0) return;
            video.autoplay = false;
            video.pause();
            setNoPicture(true);
          }}
          onWaiting={() => setWaiting(true)}
          onCanPlay={() => setWaiting(false)}
          onPlaying={() => {
            setWaiting(false);
            setEnded(false);
          }}
          onRateChange={({ currentTarget: video }) => setSpeed(video.playbackRate)}
          onEnded={({ currentTarget: video }) => {
            setEnded(true);
            if (clip.isPreview) leaveFullScreen(video);
          }}
          onError={({ target, currentTarget }) => {
            // React passes on the errors of the captions too.
            if (target !== currentTarget) return;
            setWaiting(false);
            onError();
          }}
        >
          {clip.captions && (
            <track
              key={clip.captions}
              ref={(element) => {
                if (element?.track) element.track.mode = hasCaptions ? 'showing' : 'hidden';
              }}
              kind="captions"
              label="Captions"
              src={clip.captions}
            />
          )}
        </video>
        {isCovered && (
          <div ref={cover} role="alert" tabIndex={-1} className={`${coverClasses} outline-none`}>
            {hasFailed || hasNoPicture ? (
              <>
                <p className="font-semibold">This video could not be played here.</p>
                {help}
                {hasFailed && (
                  <Button variant="outline" onClick={retry}>
                    <RotateCcw /> Try again
                  </Button>
                )}
              </>
            ) : (
              <>
                {ending}
                <Button variant="link" size="sm" className="text-inherit" onClick={replay}>
                  <RotateCcw /> Watch the preview again
                </Button>
              </>
            )}
          </div>
        )}
      </div>
      <div className="flex flex-wrap gap-1 @md:gap-2">
        <SpeedChoice value={speed} onChange={setSpeed} />
        {!clip.isPreview && (
          <PlayerToggle icon={Repeat} label="Loop" isOn={isLooping} onChange={setLooping} />
        )}
        {clip.captions && (
          <PlayerToggle
            icon={Captions}
            label="Captions"
            isOn={hasCaptions}
            onChange={setCaptions}
          />
        )}
        {clip.small && (
          <PlayerToggle
            icon={SignalMedium}
            label="Less data"
            isOn={isSmall}
            onChange={chooseSmall}
          />
        )}
      </div>
    </div>
  );
}
