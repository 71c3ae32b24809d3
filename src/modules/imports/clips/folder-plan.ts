import { MB, UPLOAD_LIMITS, type UploadKind } from '../../../shared/input/limits';
import { type FileMatch, FileMatcher, NO_MATCH } from '../files/file-matcher';
import { comparable, fileNameOf, kindOfFile, stemOf } from '../files/file-names';
import { type MatchedDrill, matchedDrill, type NotedDrill } from '../files/file-notes';
import type { ClipRecord } from './clip-records';
import { clipTitle, FreeTitles, isDeviceName } from './clip-title';

/** A Live Photo's three seconds of film take a few megabytes. */
const LIVE_PHOTO_BYTES = 8 * MB;

export const FILE_ACTIONS = ['attach', 'draft', 'live-photo', 'known', 'skip'] as const;
export type FileAction = (typeof FILE_ACTIONS)[number];

export interface DroppedFile {
  path: string;
  bytes: number;
  /** Of a video. */
  fingerprint?: string;
}

export interface PlannedFile {
  kind: UploadKind | null;
  action: FileAction;
  /** Those that it goes to, or that have it already. */
  drills: MatchedDrill[];
  /** Of the draft that it would become. */
  title: string | null;
  reason: string | null;
}

/** `clip` is null unless the drill's present video came from a folder. */
export type ClipDrill = NotedDrill & { clip: ClipRecord | null };

export function titleOfClip(path: string): string {
  return clipTitle(stemOf(fileNameOf(path)));
}

function planned(
  action: FileAction,
  { path }: DroppedFile,
  rest: Partial<PlannedFile>,
): PlannedFile {
  return { kind: kindOfFile(path), action, drills: [], title: null, reason: null, ...rest };
}

function sizeFault({ path, bytes }: DroppedFile): string | null {
  const kind = kindOfFile(path);
  if (!kind) return null;
  if (bytes === 0) return 'The file is empty.';
  const limit = UPLOAD_LIMITS[kind];
  return bytes > limit.bytes ? `It is over the limit of ${limit.label}.` : null;
}

function attaching(file: DroppedFile, { kind, drills, reason }: FileMatch): PlannedFile {
  if (!kind || reason) return planned('skip', file, { reason });
  return planned('attach', file, { drills: drills.map((it) => matchedDrill(it, kind)) });
}

/** Pairs each file with its match. */
function matched(
  files: DroppedFile[],
  drills: NotedDrill[],
  nameOf: (path: string) => string,
): [DroppedFile, FileMatch][] {
  const matches = new FileMatcher(drills).match(files.map(({ path }) => nameOf(path)));
  return files.flatMap((file, at) => (matches[at] ? [[file, matches[at]]] : []));
}

/**
 * Two phones both have an IMG_0412.MOV, and two folders a rondo.mov. The second must not take the
 * place of the first only because the first one's drill is named after it.
 */
function keepsItsClip({ clip, title }: ClipDrill, dropped: Set<string | undefined>): boolean {
  if (!clip) return false;
  const isNamedAfterDevice = isDeviceName(title) || /^Clip of /.test(title);
  return clip.awaitsReview || dropped.has(clip.fingerprint) || isNamedAfterDevice;
}

class ClipPlanner {
  private readonly titles: FreeTitles;
  private readonly holders = new Map<string | undefined, ClipDrill[]>();
  /** The first file of this drop with each fingerprint. */
  private readonly firsts = new Map<string | undefined, DroppedFile>();
  private readonly photos: Set<string>;

  constructor(
    private readonly drills: ClipDrill[],
    files: DroppedFile[],
  ) {
    this.titles = new FreeTitles(drills.map(({ title }) => title));
    for (const drill of drills) {
      const fingerprint = drill.clip?.fingerprint;
      if (fingerprint) this.holders.set(fingerprint, [...this.holdersOf({ fingerprint }), drill]);
    }
    const photos = files.filter(({ path }) => /\.(hei[cf]|jpe?g)$/i.test(path));
    this.photos = new Set(photos.map(({ path }) => comparable(stemOf(path))));
  }

  *plan(clips: DroppedFile[]): Generator<[DroppedFile, PlannedFile]> {
    // Two copies under one name would each keep the other from its drill.
    const copyKey = (it: DroppedFile): string =>
      `${it.fingerprint ?? it.path}/${fileNameOf(it.path)}`;
    const distinct = [...new Map(clips.toReversed().map((it) => [copyKey(it), it])).values()];
    const dropped = new Set(clips.map(({ fingerprint }) => fingerprint));
    const open = this.drills.filter((drill) => !keepsItsClip(drill, dropped));
    const matches = new Map(matched(distinct, open, (path) => path));

    const rest: DroppedFile[] = [];
    for (const clip of clips) {
      const match = matches.get(clip);
      if (match?.reason !== null) rest.push(clip);
      else {
        this.remember(clip);
        yield [clip, attaching(clip, match)];
      }
    }
    // Of "IMG_0412 (1).MOV" and "IMG_0412.MOV", the shorter name is the original's.
    for (const clip of rest.toSorted((a, b) => a.path.length - b.path.length)) this.remember(clip);
    for (const clip of rest) yield [clip, this.unmatched(clip, matches.get(clip)?.reason ?? null)];
  }

  private remember(clip: DroppedFile): void {
    if (clip.fingerprint && !this.firsts.has(clip.fingerprint))
      this.firsts.set(clip.fingerprint, clip);
  }

  private holdersOf({ fingerprint }: Pick<DroppedFile, 'fingerprint'>): ClipDrill[] {
    return this.holders.get(fingerprint) ?? [];
  }

  private unmatched(clip: DroppedFile, reason: string | null): PlannedFile {
    const drills = this.holdersOf(clip).map(({ id, title }) => ({ id, title, replaces: false }));
    if (drills.length > 0) return planned('known', clip, { drills });
    const first = this.firsts.get(clip.fingerprint) ?? clip;
    if (first !== clip)
      return planned('skip', clip, { reason: `It is a copy of "${first.path}".` });
    return planned(this.isLivePhoto(clip) ? 'live-photo' : 'draft', clip, {
      title: this.titles.take(titleOfClip(clip.path)),
      reason: reason === NO_MATCH ? null : reason,
    });
  }

  private isLivePhoto({ path, bytes }: DroppedFile): boolean {
    const hasPhoto = this.photos.has(comparable(stemOf(path)));
    return hasPhoto && bytes <= LIVE_PHOTO_BYTES && isDeviceName(stemOf(fileNameOf(path)));
  }
}

/** What would become of each dropped file, in their order. */
export function planFolder(files: DroppedFile[], drills: ClipDrill[]): PlannedFile[] {
  const fitting = files.filter((file) => !sizeFault(file));
  const isClip = ({ path }: DroppedFile): boolean => kindOfFile(path) === 'video';
  const plans = new Map(new ClipPlanner(drills, files).plan(fitting.filter(isClip)));
  // The route that takes these knows only their names.
  const others = fitting.filter((file) => !isClip(file));
  for (const [file, match] of matched(others, drills, fileNameOf))
    plans.set(file, attaching(file, match));
  return files.map((file) => plans.get(file) ?? planned('skip', file, { reason: sizeFault(file) }));
}
