import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { VideoEdits } from '@shared/media/videos';

interface ClipPlayerProps {
  ref: RefObject<HTMLVideoElement | null>;
  /** Of the uncut video. */
  address: string;
  edits: VideoEdits;
  /** WebVTT. */
  captions: string | undefined;
  onLength: (seconds: number) => void;
  onUnplayable: () => void;
}

/** Plays the video as the edits will leave it. While it is paused, any frame can be looked at. */
export function ClipPlayer({
  ref,
  address,
  edits: { start, end, isMuted },
  captions,
  onLength,
  onUnplayable,
}: ClipPlayerProps): ReactNode {
  useEffect(() => {
    const video = ref.current;
    if (!video || end === null) return undefined;
    let frame = 0;
    // `timeupdate` comes only four times a second, which would show some of what is cut.
    const watch = (): void => {
      cancelAnimationFrame(frame);
      if (video.paused) return;
      if (video.currentTime < end) frame = requestAnimationFrame(watch);
      else {
        video.pause();
        video.currentTime = end;
      }
    };
    frame = requestAnimationFrame(watch);
    video.addEventListener('playing', watch);
    return () => {
      cancelAnimationFrame(frame);
      video.removeEventListener('playing', watch);
    };
  }, [ref, end]);

  return (
    <video
      ref={ref}
      // Without a time, Safari on a phone shows no frame until play is pressed.
      src={`${address}#t=0.001`}
      aria-label="The video, as it will play"
      controls
      playsInline
      preload="metadata"
      muted={isMuted}
      className="aspect-video max-h-80 w-full bg-black p-0!"
      onError={onUnplayable}
      onLoadedMetadata={({ currentTarget: video }) => {
        // A browser that can't decode the picture plays the sound over black, with no error.
        if (video.videoWidth === 0) onUnplayable();
        else if (Number.isFinite(video.duration)) onLength(video.duration);
        if (start > 0) video.currentTime = start;
      }}
      onPlay={({ currentTarget: video }) => {
        const isOutside = video.currentTime < start || video.currentTime > (end ?? Infinity) - 0.05;
        if (isOutside) video.currentTime = start;
      }}
    >
      {captions && <CaptionsTrack key={captions} text={captions} />}
    </video>
  );
}

function CaptionsTrack({ text }: { text: string }): ReactNode {
  const element = useRef<HTMLTrackElement>(null);
  useEffect(() => {
    const address = URL.createObjectURL(new Blob([text], { type: 'text/vtt' }));
    element.current?.setAttribute('src', address);
    // `default` counts only for a track that was there when the video loaded.
    if (element.current?.track) element.current.track.mode = 'showing';
    return () => URL.revokeObjectURL(address);
  }, [text]);
  return <track ref={element} kind="captions" label="Captions" />;
}
