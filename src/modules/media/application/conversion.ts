import type { FileStorage } from '../../../kernel/file-storage';
import { NO_EDITS, VIDEO_LIMITS, type VideoEdits } from '../../../shared/media/videos';
import { type ClipSize, FULL, planClips, SMALL, type VideoSource } from '../domain/clip-plan';
import {
  type Clip,
  isSameCut,
  type Video,
  type VideoFacts,
  type VideoFiles,
  type VideoPreview,
} from '../domain/video';
import { type Scratch, VideoProblem } from '../domain/video-converter';
import type { VideoFileStore } from './video-file-store';

type Clips = Pick<VideoFiles, 'seconds' | 'full' | 'small' | 'untrimmed'>;

interface Surroundings {
  scratch: Scratch;
  storage: FileStorage;
  store: VideoFileStore;
  onFacts: (facts: VideoFacts) => Promise<unknown>;
  onProgress: (share: number) => void;
}

/** Makes the files that one video lacks, and keeps those that are still right. */
export class Conversion {
  /** The stored files that are on this machine too. */
  private readonly paths = new Map<string, string>();

  constructor(
    private readonly video: Video,
    private readonly at: Surroundings,
  ) {}

  async make(edits: VideoEdits, previewSeconds: number | null): Promise<VideoFiles> {
    const { files } = this.video;
    const kept = files && isSameCut(files.edits, edits) ? files : null;
    const { seconds, full, small, untrimmed } = kept ?? (await this.makeClips(edits));
    const clips = { seconds, full, small, untrimmed };
    const poster =
      kept?.edits.posterAt === edits.posterAt ? kept.poster : await this.makePoster(clips, edits);
    const preview =
      kept?.preview?.seconds === previewSeconds
        ? kept.preview
        : await this.makePreview(clips, previewSeconds);
    return { edits, ...clips, poster, preview };
  }

  private async makeClips(edits: VideoEdits): Promise<Clips> {
    const { scratch, onProgress } = this.at;
    const source = await this.probe(edits);
    const kept = this.video.files?.untrimmed;
    const readings = kept || isSameCut(edits, NO_EDITS) ? 1 : 2;
    const [full, small] = await this.convert(source, edits, [FULL, SMALL], (share) =>
      onProgress(share / readings),
    );
    const [whole] =
      readings === 2
        ? await this.convert(source, NO_EDITS, [SMALL], (share) => onProgress((1 + share) / 2))
        : [];
    if (!full || !small) throw new Error('A planned clip was not made');
    const { seconds } = await scratch.probe(await this.pathOf(full.key));
    return { seconds, full, small, untrimmed: kept ?? whole ?? small };
  }

  private async probe({ start }: VideoEdits): Promise<VideoSource> {
    const source = await this.at.scratch.probe(await this.pathOf(this.video.key));
    const { seconds, width, height, codec, framesPerSecond, isHdr, hasSound } = source;
    await this.at.onFacts({ seconds, width, height, codec, framesPerSecond, isHdr, hasSound });
    if (seconds > VIDEO_LIMITS.minutes * 60) {
      throw new VideoProblem(
        `The video is ${Math.ceil(seconds / 60)} minutes long. The limit is ${VIDEO_LIMITS.minutes} minutes: shorten it, and upload it again.`,
      );
    }
    // The trim may have been saved before the length was known.
    if (start > 0 && seconds - start < VIDEO_LIMITS.shortestSeconds - 0.001) {
      throw new VideoProblem(
        `The trim leaves nothing, because the video is only ${seconds.toFixed(1)} seconds long.`,
      );
    }
    return source;
  }

  private async convert(
    source: VideoSource,
    edits: VideoEdits,
    sizes: ClipSize[],
    onProgress: (share: number) => void,
  ): Promise<Clip[]> {
    const plan = planClips(source, edits, sizes);
    const paths = await this.at.scratch.convert(
      await this.pathOf(this.video.key),
      plan,
      onProgress,
    );
    const clips: Clip[] = [];
    for (const [at, planned] of plan.clips.entries())
      clips.push(await this.keep(paths[at] ?? '', planned));
    return clips;
  }

  private async makePoster({ full, seconds }: Clips, edits: VideoEdits): Promise<string> {
    // By a third of the way in, the camera has settled and the players have begun.
    const at = edits.posterAt === null ? seconds / 3 : edits.posterAt - edits.start;
    const path = await this.pathOf(full.key);
    const frame = await this.at.scratch.frame(path, Math.min(at, seconds), edits.posterAt === null);
    return this.at.store.addPoster(this.video.key, frame);
  }

  private async makePreview(clips: Clips, seconds: number | null): Promise<VideoPreview | null> {
    if (seconds === null || clips.seconds <= seconds) return null;
    const cut = async (clip: Clip): Promise<Clip> =>
      this.keep(await this.at.scratch.cut(await this.pathOf(clip.key), seconds), clip);
    return { seconds, full: await cut(clips.full), small: await cut(clips.small) };
  }

  private async keep(
    path: string,
    { width, height }: Pick<Clip, 'width' | 'height'>,
  ): Promise<Clip> {
    const { bytes, read } = await this.at.scratch.open(path);
    const key = await this.at.store.addClip(this.video.key, bytes, read);
    this.paths.set(key, path);
    return { key, bytes, width, height };
  }

  private async pathOf(key: string): Promise<string> {
    const known = this.paths.get(key);
    if (known) return known;
    const { scratch, storage } = this.at;
    if ((await storage.size(key)) === null)
      throw new VideoProblem(
        'Its file is missing from the storage. Put it back, or upload it again.',
      );
    const path = await scratch.save(await storage.read(key));
    this.paths.set(key, path);
    return path;
  }
}
