import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { coverOf } from '@shared/media/addresses';
import { type Drill, fetchPlayback } from '@/api/drills';
import { useSite } from '@/api/site';
import { ClipPlayer } from './clip-player';
import { PlayButton, VideoCover } from './video-cover';
import { describeLength } from './video-length';
import { VideoOffer } from './video-offer';

const ASK_AGAIN_MS = 10_000;

export function UploadedVideo({ drill, autoPlay }: { drill: Drill; autoPlay: boolean }): ReactNode {
  const [isStarted, setStarted] = useState(autoPlay);
  const isSold = useSite().proVideoPreviewSeconds !== null && drill.locked;
  const awaited = useQuery({
    queryKey: ['drills', 'playback', drill.id, drill.video],
    queryFn: () => fetchPlayback(drill.id),
    enabled: !drill.playback,
    refetchInterval: ({ state }) => (state.data ? false : ASK_AGAIN_MS),
    gcTime: 0,
  });
  const playback = drill.playback ?? awaited.data;

  if (playback && isStarted) {
    return (
      <ClipPlayer
        key={String(playback.isPreview)}
        title={drill.title}
        clip={playback}
        renew={() => fetchPlayback(drill.id, playback.planId)}
        ending={<VideoOffer drill={drill} cause="video-preview" />}
      />
    );
  }
  return (
    <VideoCover picture={coverOf({ thumbnail: drill.thumbnail, playback })}>
      {playback ? (
        <PlayButton note={describeLength(playback)} onClick={() => setStarted(true)} />
      ) : (
        <div className="absolute inset-0 flex flex-col items-center justify-center gap-2 bg-pitch/85 p-3 text-center">
          {isSold ? (
            <VideoOffer drill={drill} cause="locked-drill" />
          ) : (
            <p role="status" className="font-semibold">
              This video is not ready to play yet.
            </p>
          )}
        </div>
      )}
    </VideoCover>
  );
}
