import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { NO_EDITS, type VideoEdits } from '@shared/media/videos';
import { SwitchRow } from '@/components/switch-row';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import type { DrillValues, VideoChanges } from '@/features/drill-form/form-values';
import { formatBytes } from '@/lib/format';
import { Loaded } from '../../shared/loaded';
import { videoQuery, type AdminVideo } from '../../video-api';
import { CaptionsRow } from './captions-row';
import { ClipPlayer } from './clip-player';
import { ConversionStatus } from './conversion-status';
import { PosterRow } from './poster-row';
import { TrimRow } from './trim-row';
import { changesTo } from './video-changes';
import { WithoutFfmpeg } from './without-ffmpeg';

/** Plays an uploaded video and edits it. The edits are form values, and are saved with the drill. */
export function VideoPanel({ uploadKey }: { uploadKey: string }): ReactNode {
  const query = useQuery(videoQuery(uploadKey));
  return (
    <div role="group" aria-label="Uploaded video" className="-mt-2 flex flex-col gap-3">
      <Loaded query={query} what="the video" skeleton={<Skeleton className="aspect-video" />}>
        {(video) => <Editing video={video} />}
      </Loaded>
    </div>
  );
}

function areSame(a: VideoEdits, b: VideoEdits): boolean {
  return (Object.keys(NO_EDITS) as (keyof VideoEdits)[]).every((name) => a[name] === b[name]);
}

function Editing({ video }: { video: AdminVideo }): ReactNode {
  const { field } = useController<DrillValues, 'videoChanges'>({ name: 'videoChanges' });
  const changes = changesTo(video.key, field.value);
  const { edits = video.edits, captions = video.captions } = changes;
  const player = useRef<HTMLVideoElement>(null);
  // Until there is a converted copy, this browser may well be able to play the original.
  const address = video.files?.untrimmed ?? video.original;
  const [unplayable, setUnplayable] = useState<string>();
  const [heard, setHeard] = useState<number>();
  const plays = unplayable !== address;
  const seconds = video.facts?.seconds ?? heard;
  const isLost = video.state === 'failed' && !video.facts;

  function change(part: Partial<VideoChanges>): void {
    const next = { ...changes, ...part };
    if (next.edits && areSame(next.edits, video.edits)) delete next.edits;
    if (next.captions === null && video.captions === null) delete next.captions;
    field.onChange(next.edits || next.captions !== undefined ? next : null);
  }
  const edit = (next: VideoEdits): void => change({ edits: next });

  return (
    <>
      {video.canConvert || video.state === 'failed' ? (
        <ConversionStatus video={video} isEdited={changes.edits !== undefined} />
      ) : (
        <WithoutFfmpeg video={video} playsHere={plays} />
      )}
      <div className="divide-y overflow-clip rounded-xl border *:px-3 *:py-2.5">
        {plays && (
          <ClipPlayer
            ref={player}
            address={address}
            edits={edits}
            captions={captions?.text}
            onLength={setHeard}
            onUnplayable={() => setUnplayable(address)}
          />
        )}
        {!plays && video.files && (
          <div className="flex items-center justify-between gap-3 text-sm">
            The video could not be loaded.
            <Button variant="outline" size="sm" onClick={() => setUnplayable(undefined)}>
              Retry
            </Button>
          </div>
        )}
        {video.canConvert && !isLost && (
          <>
            {seconds !== undefined && (
              <TrimRow {...{ edits, seconds }} player={plays ? player : null} onChange={edit} />
            )}
            {seconds !== undefined && plays && (
              <PosterRow {...{ video, address, edits, seconds, player }} onChange={edit} />
            )}
            {video.facts?.hasSound !== false && (
              <SwitchRow
                label="Mute"
                hint={
                  edits.isMuted
                    ? 'Members get the video with no sound in it.'
                    : 'Members hear the video’s sound.'
                }
                field={{ value: edits.isMuted, onChange: (isMuted) => edit({ ...edits, isMuted }) }}
              />
            )}
          </>
        )}
        {!isLost && (
          <CaptionsRow {...{ captions, seconds }} onChange={(next) => change({ captions: next })} />
        )}
        <div className="flex items-center justify-between gap-3 text-sm">
          <div>
            <p className="font-semibold">Original</p>
            <p className="text-muted-foreground">
              {formatBytes(video.bytes)}, as you uploaded it.
              {!video.playsOriginal && ' Only admins can get it.'}
            </p>
          </div>
          {/* A plain link, because `downloadFile` would hold gigabytes in memory. */}
          <Button asChild variant="outline" size="sm">
            <a href={video.original} download aria-label="Download the original">
              <Download /> Download
            </a>
          </Button>
        </div>
      </div>
    </>
  );
}
