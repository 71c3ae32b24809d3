import { Injectable } from '@nestjs/common';
import { AppError, nothingHere } from '../../../kernel/errors';
import { hasProAccess, isAdmin, type Viewer } from '../../../kernel/viewer';
import { originalKey, POSTER_PREFIX } from '../../../shared/media/addresses';
import { VIDEO_PREFIX } from '../../../shared/media/videos';
import { captionsOfCut } from '../domain/captions-of-cut';
import { type Cut, cutWithFile, playableOf } from '../domain/playable';
import { audienceOf, cutWithin } from '../domain/policy';
import type { Video } from '../domain/video';
import { MediaUses } from './media-uses';
import { CAPTIONS_ENDING, Playbacks } from './playbacks';
import { VideoLinks } from './video-links';
import { Videos } from './videos';

/** What to send for an address, and whether everyone who asks now is sent the same. */
type VideoAnswer = ({ file: string } | { captions: string }) & { isForEveryone: boolean };

interface Asker {
  viewer: Viewer;
  /** Of a signed link. */
  token?: string;
}

/** Decides each request for a video's file from its drill as it is now, never from the address alone. */
@Injectable()
export class VideoAccess {
  constructor(
    private readonly videos: Videos,
    private readonly playbacks: Playbacks,
    private readonly links: VideoLinks,
    private readonly uses: MediaUses,
  ) {}

  /** For the address of an uploaded video, a clip, a poster or captions. */
  async open(address: string, asker: Asker): Promise<VideoAnswer> {
    const isCaptions = address.endsWith(CAPTIONS_ENDING);
    const key = isCaptions ? address.slice(0, -CAPTIONS_ENDING.length) : address;
    const isUpload = key.startsWith(VIDEO_PREFIX);
    const video = await (isUpload ? this.videos.find(key) : this.videos.byFile(originalKey(key)));
    if (!video) throw nothingHere();
    const isPublic = await this.uses.showPublicly(video.key);
    if (!audienceOf({ kind: 'video', isPublic }, asker.viewer)) throw nothingHere();

    if (address.startsWith(POSTER_PREFIX)) {
      if (originalKey(address) !== video.files?.poster) throw nothingHere();
      return { file: address, isForEveryone: isPublic };
    }
    // Programs read an upload back as soon as they have sent it, and an admin may have the original.
    const canPlay = playableOf(video, this.videos.canConvert) !== null;
    if (!canPlay && address === video.key && isAdmin(asker.viewer))
      return { file: video.key, isForEveryone: false };
    const { cut, isOpen } = await this.cutAt(key, video, asker);
    const isForEveryone = isPublic && isOpen;
    if (!isCaptions) return { file: isUpload ? cut.key : key, isForEveryone };
    if (!video.captions) throw nothingHere();
    return { captions: captionsOfCut(video.captions.text, cut), isForEveryone };
  }

  /** The upload's address leads to the most that the asker may have, and a clip's to that clip. */
  private async cutAt(
    key: string,
    video: Video,
    { viewer, token }: Asker,
  ): Promise<{ cut: Cut; isOpen: boolean }> {
    const isUpload = key === video.key;
    const playable = playableOf(video, this.videos.canConvert);
    if (!playable) throw new AppError('not_found', 'This video is not ready to play.');
    const wanted = isUpload ? playable.whole : cutWithFile(playable, key);
    if (!wanted) throw nothingHere();

    const previewSeconds = await this.playbacks.previewSeconds();
    const isSold = previewSeconds !== null && (await this.uses.keepForPro(video.key));
    const forAnyone = cutWithin(isSold ? previewSeconds : null, playable);
    if (forAnyone === wanted || forAnyone === playable.whole) return { cut: wanted, isOpen: true };
    if (hasProAccess(viewer) || (token && (await this.links.opens(video.key, token))))
      return { cut: wanted, isOpen: false };
    if (isUpload && forAnyone) return { cut: forAnyone, isOpen: false };
    throw token
      ? new AppError('link_expired', 'This link to the video has expired. Open the drill again.')
      : new AppError('pro_required', 'The whole video is for Pro members.');
  }
}
