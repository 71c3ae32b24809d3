import type { ReactNode } from 'react';
import { isUploadKey } from '@shared/media/addresses';
import { parseVideo } from '@shared/media/video-links';
import type { Drill } from '@/api/drills';
import { LinkedVideo } from './video/linked-video';
import { UploadedVideo } from './video/uploaded-video';
import { VideoCover } from './video/video-cover';

interface VideoPlayerProps {
  drill: Drill;
  /** Starts an uploaded video without its play button. A linked one always waits for that. */
  autoPlay?: boolean;
}

/** A drill's video, or its thumbnail alone if it has none. */
export function VideoPlayer({ drill, autoPlay = false }: VideoPlayerProps): ReactNode {
  const { video, thumbnail } = drill;
  if (isUploadKey(video)) return <UploadedVideo key={video} drill={drill} autoPlay={autoPlay} />;
  const source = parseVideo(video);
  if (source) return <LinkedVideo key={video} drill={drill} source={source} />;
  return thumbnail ? <VideoCover picture={thumbnail} /> : null;
}
