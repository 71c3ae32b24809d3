import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { Button } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';
import { Note } from '@/features/drill-form/note';
import { reportFailure } from '../../report-failure';
import { isUnderWay, videoParams, videoQueryKey, type AdminVideo } from '../../video-api';

interface ConversionStatusProps {
  video: AdminVideo;
  /** Whether the form has edits that are not saved. */
  isEdited: boolean;
}

function whatMembersGet({ files, playsOriginal }: AdminVideo): string {
  if (files) return 'members get the version from before your last edit';
  return playsOriginal
    ? 'members get the file as you uploaded it, which can tell where it was filmed'
    : 'members can’t watch it';
}

export function ConversionStatus({ video, isEdited }: ConversionStatusProps): ReactNode {
  const { state, progress } = video;
  return (
    <div role="status" className="text-sm">
      {state === 'failed' && <Failure video={video} />}
      {isUnderWay(video) && (
        <div className="flex flex-col gap-1.5 rounded-xl bg-muted px-3 py-2.5">
          <p className="flex justify-between font-semibold">
            {state === 'waiting' ? 'Waiting to be converted' : 'Converting'}
            {/* Hidden, or a screen reader would read out every step. */}
            {state === 'converting' && (
              <span aria-hidden className="tabular-nums">
                {progress}%
              </span>
            )}
          </p>
          <Progress value={progress} aria-label="Conversion" className="h-1.5" />
          <p className="text-muted-foreground">
            You can save and leave. Until it is done, {whatMembersGet(video)}.
          </p>
        </div>
      )}
      {state === 'ready' && (
        <Note tone="success">
          {isEdited
            ? 'When you save, the video is converted again. Members get it without these edits until that is done.'
            : 'Ready. It is converted for phones and browsers, and has no metadata left, such as where it was filmed.'}
        </Note>
      )}
    </div>
  );
}

function Failure({ video }: { video: AdminVideo }): ReactNode {
  const queryClient = useQueryClient();
  const retry = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/api/admin/videos/{name}/retry', { params: videoParams(video.key) })),
    onSuccess: (queued) => queryClient.setQueryData(videoQueryKey(video.key), queued),
    onError: (error) => reportFailure('Failed to try again', error),
  });
  return (
    <Note tone="error">
      <p className="font-semibold">This video could not be converted.</p>
      <p className="wrap-anywhere">
        {video.problem} For now, {whatMembersGet(video)}.
      </p>
      {video.canConvert && (
        <Button
          variant="outline"
          size="sm"
          className="mt-2"
          busy={retry.isPending}
          onClick={() => retry.mutate()}
        >
          Try again
        </Button>
      )}
    </Note>
  );
}
