import { Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { KeptDrill, KeptPlayback } from '@shared/field/kept';
import { fetchPlayback } from '@/api/drills';
import { Button } from '@/components/ui/button';
import { ClipPlayer } from '@/features/drills/video/clip-player';
import type { Clip } from '@/features/drills/video/use-renewed-clip';
import { describeLength } from '@/features/drills/video/video-length';
import { useStoredVideos, videoKey } from '@/features/offline/videos/video-store';

interface FieldVideoProps {
  drill: KeptDrill;
  playback: KeptPlayback;
}

/** A drill's video at the field: from this device if it is kept, and otherwise from the site. */
export function FieldVideo({ drill, playback }: FieldVideoProps): ReactNode {
  const stored = useStoredVideos().data?.get(videoKey(drill.id, playback));
  const [clip, setClip] = useState<Clip | null>(null);
  const isStored = clip?.url.startsWith('blob:') ?? false;
  useEffect(
    () => () => {
      if (isStored)
        for (const url of [clip?.url, clip?.captions]) if (url) URL.revokeObjectURL(url);
    },
    [clip, isStored],
  );

  const start = (): void =>
    setClip(
      stored
        ? {
            url: URL.createObjectURL(stored.file),
            captions: stored.captions && URL.createObjectURL(stored.captions),
            isPreview: playback.isPreview,
          }
        : playback,
    );

  if (!clip) {
    const facts = [describeLength(playback), stored ? 'on this device' : 'needs a connection'];
    return (
      <Button
        variant="outline"
        className="min-h-14 justify-start gap-3 rounded-2xl"
        onClick={start}
      >
        <Play className="size-6! fill-current text-primary" />
        <span className="text-left">
          <span className="block font-heading text-xl font-bold">Watch the video</span>{' '}
          <span className="text-base font-normal">{facts.filter(Boolean).join(' · ')}</span>
        </span>
      </Button>
    );
  }
  return (
    <ClipPlayer
      title={drill.title}
      clip={clip}
      renew={() => fetchPlayback(drill.id, playback.planId)}
      ending={<p className="font-semibold">That was a preview. The whole video needs Pro.</p>}
      help={!isStored && <p>It is not kept on this device, so it needs a connection.</p>}
    />
  );
}
