import { ExternalLink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { VIDEO_HOSTS, type VideoSource } from '@shared/media/video-links';
import type { Drill } from '@/api/drills';
import { Button } from '@/components/ui/button';
import { ClipPlayer } from './clip-player';
import { discClasses, PlayButton, pressClasses, VideoCover } from './video-cover';

// The play button is gone once pressed, and the player takes its place in the tab order.
function takeFocus(player: HTMLElement | null): void {
  player?.focus({ preventScroll: true });
}

/** Shows the thumbnail until play is pressed, so no video host hears of the visit before then. */
export function LinkedVideo({ drill, source }: { drill: Drill; source: VideoSource }): ReactNode {
  const [isStarted, setStarted] = useState(false);
  const newTab = { href: source.watchUrl, target: '_blank', rel: 'noreferrer' };
  if (source.kind === 'page') {
    return (
      <VideoCover picture={drill.thumbnail}>
        <a {...newTab} aria-label="Watch the video in a new tab" className={pressClasses}>
          <span className={discClasses}>
            <ExternalLink className="size-7" />
          </span>
        </a>
      </VideoCover>
    );
  }
  if (!isStarted) {
    const note = source.kind === 'file' ? null : `Loads from ${VIDEO_HOSTS[source.kind]}`;
    return (
      <VideoCover picture={drill.thumbnail}>
        <PlayButton note={note} onClick={() => setStarted(true)} />
      </VideoCover>
    );
  }
  if ('embedUrl' in source) {
    return (
      <div className="flex flex-col gap-1">
        <VideoCover picture="">
          <iframe
            ref={takeFocus}
            src={source.embedUrl}
            title={`Video: ${drill.title}`}
            allow="autoplay; fullscreen; picture-in-picture; encrypted-media"
            // YouTube refuses to play when it is not told which site embeds it.
            referrerPolicy="strict-origin-when-cross-origin"
            className="size-full"
          />
        </VideoCover>
        {/* The page can't tell whether Drive's player works in this browser. */}
        {source.kind === 'drive' && (
          <Button asChild variant="link" size="sm" className="self-end">
            <a {...newTab}>
              Open in Google Drive <ExternalLink />
            </a>
          </Button>
        )}
      </div>
    );
  }
  return (
    <ClipPlayer
      title={drill.title}
      clip={{ url: source.kind === 'dropbox' ? source.fileUrl : source.watchUrl }}
      help={
        <Button asChild variant="bib">
          <a {...newTab}>Open it in a new tab</a>
        </Button>
      }
    />
  );
}
