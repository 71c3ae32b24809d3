import type { ReactNode } from 'react';
import { Note } from '@/features/drill-form/note';
import type { AdminVideo } from '../../video-api';

interface WithoutFfmpegProps {
  video: AdminVideo;
  playsHere: boolean;
}

export function WithoutFfmpeg({ video: { asUploaded }, playsHere }: WithoutFfmpegProps): ReactNode {
  const format = asUploaded?.unplayableFormat;
  return (
    <div role="status" className="flex flex-col gap-2">
      {asUploaded && (format || !playsHere) && (
        <Note tone="error">
          {format
            ? `This video is ${format}, which many browsers can’t play: they show a black picture or nothing.`
            : 'This browser could not play the video, and members’ browsers may not either.'}{' '}
          Export it as an H.264 MP4.
          {format === 'HEVC' &&
            ' An iPhone films that with Settings, Camera, Formats, Most Compatible.'}
        </Note>
      )}
      <Note tone="warning">
        {asUploaded && (
          <p className="mb-1.5">
            Members get this file as you uploaded it, with its metadata.{' '}
            {asUploaded.hasPlace ? (
              <strong>That includes the place where it was filmed.</strong>
            ) : (
              'That can include where and when it was filmed.'
            )}
          </p>
        )}
        <p>
          To convert, clean and trim videos, install ffmpeg on the server and restart the site. On
          Debian or Ubuntu:{' '}
          <code className="font-semibold whitespace-nowrap">apt-get install ffmpeg</code>
        </p>
      </Note>
    </div>
  );
}
