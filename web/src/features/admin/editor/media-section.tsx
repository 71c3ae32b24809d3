import { UPLOAD_LIMITS } from '@shared/input/limits';
import { parseWebLink } from '@shared/input/links';
import { isUploadKey } from '@shared/media/addresses';
import { completeVideoLink, parseVideo, VIDEO_HOSTS } from '@shared/media/video-links';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { DrillValues } from '@/features/drill-form/form-values';
import { Note } from '@/features/drill-form/note';
import { linkOrUpload } from '@/features/drill-form/rules';
import { useDebounced } from '@/lib/use-debounced';
import type { Drill } from '../admin-api';
import { MediaField } from './media-field';
import { Section } from './section';
import { VideoPanel } from './video/video-panel';
import { WhoWatches } from './video/who-watches';

const PREVIEW_DELAY_MS = 500;

export function MediaSection({ saved }: { saved: Drill | undefined }): ReactNode {
  const video = useWatch<DrillValues, 'video'>({ name: 'video' });
  return (
    <Section
      title="Media"
      description="Everyone sees the thumbnail, on a Pro drill too. An uploaded PDF is private."
    >
      <MediaField
        kind="thumbnail"
        label="Thumbnail"
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif,image/heic,.heic,.heif,image/svg+xml"
        hint={`An image, shown at 16:9. Up to ${UPLOAD_LIMITS.thumbnail.label}. Left empty, one is made from the diagram or the uploaded video.`}
        rule={linkOrUpload}
        saved={saved}
      >
        {thumbnailNote}
      </MediaField>
      <MediaField
        kind="pdf"
        label="PDF"
        accept="application/pdf,.pdf"
        hint={`What members download. Up to ${UPLOAD_LIMITS.pdf.label}. Left empty, a printable card is generated from the steps and the diagram.`}
        rule={linkOrUpload}
        saved={saved}
      >
        {pdfNote}
      </MediaField>
      <MediaField
        kind="video"
        label="Video"
        accept="video/*,.m4v,.3gp,.mkv,.avi,.mts,.m2ts"
        hint={`A YouTube, Vimeo, Google Drive, Dropbox or direct link, or a clip from your phone or camera of up to ${UPLOAD_LIMITS.video.label}.`}
        rule={(text) => linkOrUpload(completeVideoLink(text.trim()))}
        saved={saved}
      >
        {(value) => (
          <>
            {videoNote(value)}
            <WhoWatches video={value} />
          </>
        )}
      </MediaField>
      {isUploadKey(video) && <VideoPanel key={video} uploadKey={video} />}
    </Section>
  );
}

function thumbnailNote(value: string): ReactNode {
  if (isUploadKey(value)) return <ThumbnailPreview key={value} address={value} />;
  const link = parseWebLink(value);
  if (!link) return null;
  if (link.protocol === 'http:') return insecureNote('image');
  return (
    <>
      <Note tone="warning">
        Visitors’ browsers load this image from {link.hostname}, so that site sees their visits and
        can change or remove it. Upload the image to avoid that.
      </Note>
      <ThumbnailPreview address={link.href} />
    </>
  );
}

function ThumbnailPreview({ address }: { address: string }): ReactNode {
  const settled = useDebounced(address, PREVIEW_DELAY_MS);
  const [broken, setBroken] = useState<string>();
  if (broken === settled) return <Note tone="error">No image could be loaded from here.</Note>;
  return (
    <img
      src={settled}
      alt="Thumbnail preview"
      referrerPolicy="no-referrer"
      className="aspect-video w-56 rounded-xl border bg-muted object-cover"
      onError={() => setBroken(settled)}
    />
  );
}

function pdfNote(value: string): ReactNode {
  if (!parseWebLink(value)) return null;
  return (
    <Note tone="warning">
      An outside link can’t be protected: anyone it is passed to can open the PDF without an
      account. Upload the file to keep it private.
    </Note>
  );
}

function videoNote(value: string): ReactNode {
  const source = isUploadKey(value) ? null : parseVideo(value);
  if (!source) return null;
  if (source.kind === 'page') {
    return (
      <Note tone="warning">
        This is not one video on YouTube, Vimeo or Google Drive, or an MP4, MOV or WebM file. It
        will open in a new tab instead of playing on the drill’s page.
      </Note>
    );
  }
  if (source.watchUrl.startsWith('http:')) return insecureNote('video');
  const name = source.kind === 'file' ? 'Video file' : `${VIDEO_HOSTS[source.kind]} video`;
  return (
    <Note tone="success">
      {name}. The drill’s page shows it in a player, if the link is open to everyone.
      {source.kind === 'dropbox' &&
        ' It plays as it was recorded, which not every browser can do with an iPhone clip. An upload is converted.'}
    </Note>
  );
}

function insecureNote(thing: string): ReactNode {
  return (
    <Note tone="warning">
      Browsers won’t show this {thing} on your site from an http:// link. Use an https:// link, or
      upload the file.
    </Note>
  );
}
