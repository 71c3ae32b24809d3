import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { isUploadKey } from '@shared/media/addresses';
import { parseVideo } from '@shared/media/video-links';
import type { DrillValues } from '@/features/drill-form/form-values';
import { Note } from '@/features/drill-form/note';
import { countOf } from '@/lib/format';
import { settingsQuery } from '../../shared/queries';

/** Says how much of a Pro drill's video is open to those who don't pay. */
export function WhoWatches({ video }: { video: string }): ReactNode {
  const isPro = useWatch<DrillValues, 'isPro'>({ name: 'isPro' });
  const seconds = useQuery({ ...settingsQuery, enabled: isPro }).data?.proVideoPreviewSeconds;
  if (!isPro || seconds === undefined) return null;
  if (isUploadKey(video)) {
    return (
      <p className="text-sm text-muted-foreground">
        {seconds === null
          ? 'Everyone can watch all of it, though this is a Pro drill. Settings can limit that to a preview.'
          : `Without Pro, no more than the first ${countOf(seconds, 'second')} can be watched.`}
      </p>
    );
  }
  if (!parseVideo(video)) return null;
  return (
    <Note tone="warning">
      A linked video can’t be protected: everyone can watch all of it, with or without Pro. To give
      others only a preview, upload the file
      {seconds === null && ' and turn previews on in Settings'}.
    </Note>
  );
}
