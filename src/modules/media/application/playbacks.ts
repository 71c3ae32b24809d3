import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { hasProAccess } from '../../../kernel/viewer';
import { VIDEO_PREFIX } from '../../../shared/media/videos';
import { Settings } from '../../settings';
import { type Cut, type Playable, playableOf } from '../domain/playable';
import { cutWithin } from '../domain/policy';
import { VideoStore } from '../domain/video';
import { VideoLinks, type Watcher } from './video-links';
import { Videos } from './videos';

/** Follows the key of a cut's file, to name the captions of that cut. */
export const CAPTIONS_ENDING = '.vtt';
const VIDEOS_KEPT = 10_000;

/** How one viewer plays an uploaded video. */
export interface Playback {
  url: string;
  seconds: number | null;
  isPreview: boolean;
  wholeSeconds: number | null;
  small: { url: string; bytes: number } | null;
  poster: string | null;
  captions: string | null;
  planId?: string;
}

interface Shown {
  /** An upload's key, a link or nothing. */
  video: string;
  isPro: boolean;
}

/** What a drill gets from its video. */
interface VideoView {
  playback: Playback | null;
  /** It is there even for a viewer who has nothing to play. */
  poster: string | null;
}

/** Says what each viewer gets of uploaded videos. Lists ask for many at once, so it answers from memory. */
@Injectable()
export class Playbacks {
  private known?: { revision: string; kept: LRUCache<string, { playable: Playable | null }> };
  /** So that what anyone gets stays the same object, and its JSON is written once. */
  private readonly unsigned = new WeakMap<Cut, Playback>();

  constructor(
    private readonly store: VideoStore,
    private readonly videos: Videos,
    private readonly links: VideoLinks,
    private readonly settings: Settings,
  ) {}

  /** Changes whenever what any tier gets of any video does. */
  async revision(): Promise<string> {
    return `${await this.store.revision()} ${await this.previewSeconds()} ${this.videos.canConvert}`;
  }

  /** Whether this viewer is given signed links, which no shared answer may hold. */
  async areSignedFor(watcher: Watcher | null): Promise<boolean> {
    return hasProAccess(watcher) && (await this.previewSeconds()) !== null;
  }

  async previewSeconds(): Promise<number | null> {
    return (await this.settings.get()).proVideoPreviewSeconds;
  }

  /** In the order given. Undefined where the video is not an upload. */
  async of(shown: readonly Shown[], watcher: Watcher | null): Promise<(VideoView | undefined)[]> {
    const keys = shown.map(({ video }) => video).filter((key) => key.startsWith(VIDEO_PREFIX));
    if (keys.length === 0) return [];
    const playables = await this.playables(keys);
    const previewSeconds = await this.previewSeconds();
    return shown.map(({ video, isPro }) => {
      const playable = playables.get(video);
      if (playable === undefined) return undefined;
      const limit = isPro ? previewSeconds : null;
      return {
        playback: playable && this.playbackOf(video, playable, limit, watcher),
        poster: playable?.poster ?? null,
      };
    });
  }

  /** `limit` is the seconds that those without Pro get. */
  private playbackOf(
    video: string,
    playable: Playable,
    limit: number | null,
    watcher: Watcher | null,
  ): Playback | null {
    const forAnyone = cutWithin(limit, playable);
    const cut = hasProAccess(watcher) ? playable.whole : forAnyone;
    if (!cut) return null;
    if (watcher && (cut !== forAnyone || watcher.planId)) {
      const query = cut === forAnyone ? '' : this.links.query(video, watcher);
      return {
        ...playbackWith(cut, playable, query),
        ...(watcher.planId && { planId: watcher.planId }),
      };
    }
    let playback = this.unsigned.get(cut);
    if (!playback) this.unsigned.set(cut, (playback = playbackWith(cut, playable, '')));
    return playback;
  }

  private async playables(keys: string[]): Promise<Map<string, Playable | null>> {
    const { canConvert } = this.videos;
    // Read first: a change in between then causes a reread, never a stale answer.
    const revision = `${await this.store.revision()} ${canConvert}`;
    if (revision !== this.known?.revision)
      this.known = { revision, kept: new LRUCache({ max: VIDEOS_KEPT }) };
    const { kept } = this.known;
    const found = new Map<string, Playable | null>();
    const missing: string[] = [];
    for (const key of keys) {
      const known = kept.get(key);
      if (known) found.set(key, known.playable);
      else missing.push(key);
    }
    if (missing.length === 0) return found;
    const videos = await this.videos.byKeys(missing);
    for (const key of missing) {
      const video = videos.get(key);
      const playable = video ? playableOf(video, canConvert) : null;
      kept.set(key, { playable });
      found.set(key, playable);
    }
    return found;
  }
}

function playbackWith(cut: Cut, playable: Playable, query: string): Playback {
  return {
    url: cut.key + query,
    seconds: cut.seconds,
    isPreview: cut.isPreview,
    wholeSeconds: playable.whole.seconds,
    small: cut.small && { url: cut.small.key + query, bytes: cut.small.bytes },
    poster: playable.poster,
    captions: playable.hasCaptions ? cut.key + CAPTIONS_ENDING + query : null,
  };
}
